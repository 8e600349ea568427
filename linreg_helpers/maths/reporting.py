"""Small steps between a fit and an honest report of it."""

import numpy as np

from linreg_helpers.maths.inputs import validated


@validated
def latest_periods(times: np.ndarray, k: int) -> np.ndarray:
    """Return True or False for each row, shape (N,): is its time one of the k latest?

    times is (N,), in any order, with gaps and repeats. A repeated time counts once.
    k is from 1 to the number of different times.
    """
    cutoff = np.unique(times)[-k]
    return times >= cutoff


@validated
def baseline_rmse(y_train: np.ndarray, y: np.ndarray) -> float:
    """Return the RMSE on the held-out targets y of always predicting the training mean."""
    guess = np.mean(y_train)
    residuals = guess - y
    return np.sqrt(np.mean(residuals**2))


@validated
def original_units(w: np.ndarray, means: np.ndarray, spreads: np.ndarray) -> np.ndarray:
    """Return the weights for the unscaled columns, shape (d,), intercept first.

    w is (d,), fitted on standardised columns. means and spreads are (d - 1,).
    """
    slopes = w[1:] / spreads
    intercept = w[0] - slopes @ means
    return np.concatenate([[intercept], slopes])


@validated
def outside_training_range(X_train: np.ndarray, X_new: np.ndarray) -> np.ndarray:
    """Return True or False for each new row, shape (M,): is any value out of range?

    X_train is (N, d) and X_new is (M, d). Each column has its own range in X_train,
    and the two ends count as inside.
    """
    outside = (X_new < X_train.min(axis=0)) | (X_new > X_train.max(axis=0))
    return outside.any(axis=1)
