"""Small steps between a fit and an honest report of it."""

import numpy as np

from linreg_helpers.maths.inputs import validated

__all__ = ["baseline_rmse", "latest_periods", "original_units", "outside_training_range"]


@validated
def latest_periods(times: np.ndarray, k: int) -> np.ndarray:
    """Return True for each row whose time is one of the k latest different times, else False, shape (N,).

    times is (N,), in any order, with repeats and gaps. k is from 1 to the number of different times.
    """
    cutoff = np.unique(times)[-k]
    return times >= cutoff


@validated
def baseline_rmse(y_train: np.ndarray, y: np.ndarray) -> float:
    """Return the RMSE, on the held-out targets y, of a model that always predicts the training mean."""
    guess = np.mean(y_train)
    residuals = guess - y
    return np.sqrt(np.mean(residuals**2))


@validated
def original_units(w: np.ndarray, means: np.ndarray, spreads: np.ndarray) -> np.ndarray:
    """Return the weights that make the same predictions from unscaled columns, shape (d,), intercept first.

    w is (d,), fitted on standardised columns. means and spreads are (d - 1,): the column of ones has neither.
    """
    slopes = w[1:] / spreads
    intercept = w[0] - slopes @ means
    return np.concatenate([[intercept], slopes])


@validated
def outside_training_range(X_train: np.ndarray, X_new: np.ndarray) -> np.ndarray:
    """Return True for each row of X_new with any value outside its column's training range, shape (M,).

    X_train is (N, d) and X_new is (M, d). A column's smallest and largest training values count as inside.
    """
    outside = (X_new < X_train.min(axis=0)) | (X_new > X_train.max(axis=0))
    return outside.any(axis=1)
