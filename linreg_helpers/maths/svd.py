"""Least squares through the singular value decomposition."""

import numpy as np

from linreg_helpers.maths.inputs import validated

__all__ = ["svd_solve"]


@validated
def svd_solve(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return the shortest weights, shape (d,), among those with the smallest loss."""
    U, s, Vt = np.linalg.svd(X, full_matrices=False)
    keep = s > s[0] * max(X.shape) * np.finfo(float).eps
    return Vt[keep].T @ (U[:, keep].T @ y / s[keep])
