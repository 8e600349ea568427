"""Scores that say how good a set of predictions is."""

import numpy as np

from linreg_helpers.language import _
from linreg_helpers.maths.inputs import validated
from linreg_helpers.maths.refusals import requires


def varying_target(y: np.ndarray) -> None:
    if y.min() == y.max():
        message = _(
            "Every value of y is the same, so there is no variation to explain and R² is undefined. "
            "Score rows whose targets differ, or use lh.rmse."
        )
        raise ValueError(message)


@validated
def rmse(y: np.ndarray, y_hat: np.ndarray) -> float:
    """Return the root of the mean squared residual. y and y_hat both have shape (N,)."""
    return float(np.sqrt(np.mean((y_hat - y) ** 2)))


@validated
@requires(varying_target)
def r2_score(y: np.ndarray, y_hat: np.ndarray) -> float:
    """Return R² of the predictions y_hat for the true values y. Both have shape (N,)."""
    ss_res = np.sum((y_hat - y) ** 2)
    ss_tot = np.sum((y - y.mean()) ** 2)
    return float(1 - ss_res / ss_tot)
