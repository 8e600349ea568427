"""Least squares by setting the gradient to zero."""

import numpy as np

from linreg_helpers.language import _
from linreg_helpers.maths.inputs import validated
from linreg_helpers.maths.refusals import requires

FLATTEST = 1e-12  # of the steepest curvature; a flatter bowl leaves the weights under four correct digits


def not_singular(X: np.ndarray) -> None:
    """Stop at a design whose XᵀX has no usable inverse. NumPy itself often answers those with garbage."""
    with np.errstate(all="ignore"):
        products = X.T @ X
        lengths = np.sqrt(np.diag(products))
        cosines = np.nan_to_num(products / lengths / lengths[:, np.newaxis])  # so that units play no part
    if not np.isfinite(products).all():
        raise ValueError(_("X holds values too large to square. Rescale it, or use lh.least_squares(X, y)."))
    bends = np.linalg.eigvalsh(cosines)
    if bends[0] <= FLATTEST * bends[-1]:
        raise ValueError(
            _(
                "XᵀX is singular, or too nearly so to solve: a column of X can be made from the others, "
                "so many different weights fit equally well. Look for a repeated or constant column, a full "
                "set of one-hot columns beside the ones, or fewer rows than columns. Drop the spare "
                "column, or use lh.svd_solve(X, y) or lh.least_squares(X, y), which cope with it."
            )
        )


@validated
@requires(not_singular)
def normal_equation(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return the weights with the smallest loss, shape (d,). X is (N, d) and y is (N,)."""
    return np.linalg.solve(X.T @ X, X.T @ y)


@validated
@requires(not_singular)
def project_onto_columns(X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return y's shadow y_hat, then the residuals y_hat - y. Each has shape (N,)."""
    y_hat = X @ normal_equation(X, y)
    return y_hat, y_hat - y


@validated
def design_with_total(X: np.ndarray) -> np.ndarray:
    """Return a design matrix with no spare column. X is (N, k): the areas of k floors.

    It holds the ones, then the total area, then enough floors that no information is lost.
    """
    ones = np.ones(len(X))
    total = np.sum(X, axis=1)
    return np.column_stack([ones, total, X[:, 1:]])
