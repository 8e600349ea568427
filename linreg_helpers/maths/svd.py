"""Least squares through the singular value decomposition."""

from numbers import Real

import numpy as np

from linreg_helpers.language import _
from linreg_helpers.maths.inputs import validated
from linreg_helpers.maths.refusals import requires


def factors_fit(U: np.ndarray, s: np.ndarray, Vt: np.ndarray) -> None:
    if not U.shape[1] == len(s) == len(Vt):
        message = _("The shapes {U}, {s} and {Vt} do not fit. Use np.linalg.svd(X, full_matrices=False).")
        raise ValueError(message.format(U=U.shape, s=s.shape, Vt=Vt.shape))


def cutoff_is_a_share(cutoff: float) -> None:
    if not (isinstance(cutoff, Real) and 0 <= float(cutoff) <= 1):
        message = _("cutoff must be a number from 0 to 1, such as 1e-12, but it is {value!r}.")
        raise ValueError(message.format(value=cutoff))


@validated
@requires(factors_fit)
def rebuild_matrix(U: np.ndarray, s: np.ndarray, Vt: np.ndarray) -> np.ndarray:
    """Return the (N, d) matrix with this thin SVD. U is (N, d), s is (d,), Vt is (d, d)."""
    return U @ np.diag(s) @ Vt


@validated
@requires(cutoff_is_a_share)
def invert_singular_values(s: np.ndarray, cutoff: float) -> np.ndarray:
    """Return 1 / s, in the same shape, but 0 wherever s is at most cutoff * max(s)."""
    inverted = np.zeros(len(s))
    keep = s > cutoff * np.max(s)
    inverted[keep] = 1 / s[keep]
    return inverted


@validated
def svd_solve(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return the shortest weights, shape (d,), among those with the smallest loss."""
    U, s, Vt = np.linalg.svd(X, full_matrices=False)
    cutoff = max(X.shape) * np.finfo(float).eps  # just above rounding error
    keep = s > cutoff * s[0]
    c = U[:, keep].T @ y
    z = c / s[keep]
    return Vt[keep].T @ z
