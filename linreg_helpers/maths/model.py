"""The hypothesis: a weighted sum of the features."""

import numpy as np

from linreg_helpers.language import _
from linreg_helpers.maths.inputs import validated
from linreg_helpers.maths.refusals import requires


def two_weights(w: np.ndarray) -> None:
    if len(w) != 2:
        raise ValueError(
            _("w must hold two weights, the intercept and then the slope, but it has {n}.").format(n=len(w))
        )


@validated
def weighted_sum(row: np.ndarray, w: np.ndarray) -> float:
    """Return one house's prediction, a number. row and w are (d,), and row starts with its 1."""
    return np.sum(row * w)


@validated
def add_ones(X: np.ndarray) -> np.ndarray:
    """Return X with a column of ones in front: shape (N, k) becomes (N, k + 1)."""
    return np.column_stack([np.ones(len(X)), X])


@validated
def predict(X: np.ndarray, w: np.ndarray) -> np.ndarray:
    """Return one prediction per row of X, shape (N,). X is (N, d), ones included, and w is (d,)."""
    return X @ w


@validated
@requires(two_weights)
def price_houses(areas: np.ndarray, w: np.ndarray) -> np.ndarray:
    """Return a price for each of N areas, shape (N,). w holds the intercept, then the slope."""
    ones = np.ones(len(areas))
    X = np.column_stack([ones, areas])
    return X @ w
