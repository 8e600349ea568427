"""The hypothesis: a weighted sum of the features."""

import numpy as np

from linreg_helpers.maths.inputs import validated

__all__ = ["add_ones", "predict"]


@validated
def add_ones(X: np.ndarray) -> np.ndarray:
    """Return X with a column of ones in front: shape (N, k) becomes (N, k + 1)."""
    return np.column_stack([np.ones(len(X)), X])


@validated
def predict(X: np.ndarray, w: np.ndarray) -> np.ndarray:
    """Return one prediction per row of X, shape (N,). X is (N, d), ones included, and w is (d,)."""
    return X @ w
