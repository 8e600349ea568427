"""From a table to numbers that a model can use: encoding categories and scaling columns."""

from collections.abc import Sequence

import numpy as np

from linreg_helpers.maths.inputs import validated

__all__ = ["min_max_scale", "one_hot", "standardize"]


@validated
def one_hot(values: Sequence[str], levels: Sequence[str]) -> np.ndarray:
    """Return one row per value and one column per level, in the order given: 1 where they match, else 0."""
    encoded = np.zeros((len(values), len(levels)))
    for j, level in enumerate(levels):
        encoded[:, j] = [value == level for value in values]
    return encoded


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
