"""How wrong a model is, as one number."""

import numpy as np

from linreg_helpers.language import _
from linreg_helpers.maths.inputs import validated
from linreg_helpers.maths.refusals import requires


def one_column(column: np.ndarray) -> None:
    if column.shape[1] != 1:
        message = _("column must have shape (N, 1), one prediction per row, but its shape is {shape}.")
        raise ValueError(message.format(shape=column.shape))


@validated
def l1_loss(y: np.ndarray, y_hat: np.ndarray) -> float:
    """Return the mean absolute residual, one number. y and y_hat both have shape (N,)."""
    return np.mean(np.abs(y_hat - y))


@validated
def l2_loss(y: np.ndarray, y_hat: np.ndarray) -> float:
    """Return half the mean squared residual, one number. y and y_hat both have shape (N,)."""
    return np.sum((y_hat - y) ** 2) / (2 * len(y))


@validated
@requires(one_column)
def loss_from_column(y: np.ndarray, column: np.ndarray) -> float:
    """Return the L2 loss, one number. y is (N,), but the column of predictions is (N, 1)."""
    residuals = column.ravel() - y
    return np.mean(residuals**2) / 2
