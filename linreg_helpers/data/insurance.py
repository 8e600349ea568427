"""The insurance table made ready for a model, by the steps that lesson 07 takes one at a time."""

from typing import NamedTuple

import numpy as np

from linreg_helpers.data.bundled import load_insurance
from linreg_helpers.maths.preprocessing import one_hot, standardize

TRAINING_ROWS = 1070
NUMBERS = ["age", "bmi", "children"]
# Each category's first level (female, no, northeast) is its baseline, and gets no column.
LEVELS = {"sex": ["male"], "smoker": ["yes"], "region": ["northwest", "southeast", "southwest"]}


class Split(NamedTuple):
    """Training and test rows. A value of y is `y * y_std + y_mean` dollars."""

    X_train: np.ndarray  # shape (1070, 9), ones first
    y_train: np.ndarray
    X_test: np.ndarray  # shape (268, 9)
    y_test: np.ndarray
    names: list[str]  # one for each column of X
    y_mean: float
    y_std: float


def insurance_split(scaled: bool = True) -> Split:
    """The first 1,070 people to train on and the last 268 to test on.

    The eight features and the charges are standardised by the training rows. With `scaled=False` they
    keep their own units: years, zeros and ones, dollars.
    """
    table = load_insurance()
    names = ["ones", *NUMBERS, *(f"{name}_{level}" for name in LEVELS for level in LEVELS[name])]
    features = np.column_stack([table[NUMBERS], *(one_hot(list(table[name]), LEVELS[name]) for name in LEVELS)])
    y = table["charges"].to_numpy()
    train, test = slice(TRAINING_ROWS), slice(TRAINING_ROWS, None)
    mean, std = 0.0, 1.0
    if scaled:
        features = standardize(features[train], features)
        mean, std = float(y[train].mean()), float(y[train].std())
    X, y = np.column_stack([np.ones(len(y)), features]), (y - mean) / std
    return Split(X[train], y[train], X[test], y[test], names, mean, std)
