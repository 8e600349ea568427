"""From a table to numbers that a model can use: encoding categories and scaling columns."""

from collections.abc import Sequence

import numpy as np

from linreg_helpers.language import _
from linreg_helpers.maths.inputs import validated
from linreg_helpers.maths.refusals import requires


@validated
def one_hot(values: Sequence[str], levels: Sequence[str]) -> np.ndarray:
    """Return one row per value and one column per level: 1 where they match, else 0."""
    encoded = np.zeros((len(values), len(levels)))
    for j, level in enumerate(levels):
        encoded[:, j] = [value == level for value in values]
    return encoded


@validated
def encode_new_rows(train_values: Sequence[str], new_values: Sequence[str]) -> np.ndarray:
    """Return new_values one-hot encoded, in the columns that a model trained on train_values expects.

    The levels are in alphabetical order. The first is the baseline, and gets no column.
    """
    levels = sorted(set(train_values))
    return one_hot(new_values, levels[1:])


@validated
def min_max_scale(X: np.ndarray) -> np.ndarray:
    """Return X, shape (N, d), with each column scaled to run from 0 to 1. A constant column becomes 0."""
    low = X.min(axis=0)
    span = X.max(axis=0) - low
    return (X - low) / np.where(span == 0, 1, span)


@validated
def standardize(X_train: np.ndarray, X_new: np.ndarray) -> np.ndarray:
    """Return X_new as z-scores, by the mean and standard deviation of each column of X_train.

    A column that is constant in X_train has its mean subtracted and is not divided.
    """
    constant = X_train.min(axis=0) == X_train.max(axis=0)
    deviation = np.where(constant, 1, X_train.std(axis=0))
    return (X_new - X_train.mean(axis=0)) / deviation


def ones_then_features(X: np.ndarray) -> None:
    if (X[:, 0] != 1).any() or (np.ptp(X[:, 1:], axis=0) == 0).any():
        message = _(
            "X must start with a column of ones, and no other column may be constant. "
            "For any other matrix, use lh.standardize."
        )
        raise ValueError(message)


@validated
@requires(ones_then_features)
def scale_design(X: np.ndarray) -> np.ndarray:
    """Return X, shape (N, d), with its column of ones kept and every other column standardised."""
    features = X[:, 1:]
    z_scores = (features - features.mean(axis=0)) / features.std(axis=0)
    return np.column_stack([X[:, 0], z_scores])
