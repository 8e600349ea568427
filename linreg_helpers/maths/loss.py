"""How wrong a model is, as one number."""

import numpy as np

from linreg_helpers.maths.inputs import validated

__all__ = ["l2_loss"]


@validated
def l2_loss(y: np.ndarray, y_hat: np.ndarray) -> float:
    """Return half the mean squared residual, one number. y and y_hat both have shape (N,)."""
    return np.sum((y_hat - y) ** 2) / (2 * len(y))
