"""How far a fit and its predictions would move with other data: standard errors, leverage and intervals."""

from numbers import Real

import numpy as np

from linreg_helpers.language import _
from linreg_helpers.maths.inputs import as_numbers, validated
from linreg_helpers.maths.normal import normal_equation
from linreg_helpers.maths.refusals import requires


def no_spare_column(X: np.ndarray) -> None:
    normal_equation(X, np.zeros(len(X)))  # refuses a singular design, and says why


def rows_to_spare(X: np.ndarray) -> None:
    if len(X) <= X.shape[1]:
        message = _("X has {n} rows for {d} weights. Measuring the noise needs more rows than weights.")
        raise ValueError(message.format(n=len(X), d=X.shape[1]))


def row_numbers(X: np.ndarray, samples: np.ndarray) -> None:
    as_numbers("samples", samples, 2)
    rows = np.asarray(samples)
    if rows.dtype.kind not in "iu" or rows.min() < 0 or rows.max() >= len(X):
        raise ValueError(_("samples must hold row numbers: integers from 0 to {last}.").format(last=len(X) - 1))


def positive_multiplier(multiplier: float) -> None:
    if not (isinstance(multiplier, Real) and 0 < float(multiplier) < np.inf):
        raise ValueError(_("multiplier must be a positive number, such as lh.t_multiplier(N - d)."))


@validated
@requires(row_numbers)
def bootstrap_weights(X: np.ndarray, y: np.ndarray, samples: np.ndarray) -> np.ndarray:
    """Fit each resample and return all the weights, shape (B, d).

    Each of the B rows of samples lists the row numbers of one resample.
    """
    fits = []
    for rows in np.asarray(samples):
        fits.append(np.linalg.lstsq(X[rows], y[rows])[0])
    return np.array(fits)


@validated
@requires(rows_to_spare, no_spare_column)
def standard_errors(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return each weight's standard error, shape (d,). X is (N, d) with N > d, and y is (N,)."""
    N, d = X.shape
    residuals = X @ np.linalg.solve(X.T @ X, X.T @ y) - y
    s = np.sqrt(np.sum(residuals**2) / (N - d))
    C = np.linalg.inv(X.T @ X)
    return s * np.sqrt(np.diag(C))


@validated
@requires(no_spare_column)
def leverage(X: np.ndarray, X_new: np.ndarray) -> np.ndarray:
    """Return the leverage of each row of X_new, shape (M,).

    X is the training matrix, (N, d), and X_new is (M, d).
    """
    C = np.linalg.inv(X.T @ X)
    return np.sum((X_new @ C) * X_new, axis=1)


@validated
@requires(rows_to_spare, positive_multiplier)
def interval_margins(
    X: np.ndarray, y: np.ndarray, X_new: np.ndarray, multiplier: float
) -> tuple[np.ndarray, np.ndarray]:
    """Return (confidence, prediction): how far each interval reaches on either side of the fit.

    X is (N, d) with N > d, y is (N,) and X_new is (M, d). Both results have shape (M,).
    """
    N, d = X.shape
    h = leverage(X, X_new)
    residuals = X @ np.linalg.solve(X.T @ X, X.T @ y) - y
    s = np.sqrt(np.sum(residuals**2) / (N - d))
    return multiplier * s * np.sqrt(h), multiplier * s * np.sqrt(1 + h)


def t_multiplier(degrees_of_freedom: float, level: float = 0.95) -> float:
    """How many standard errors either way hold this share of Student's t distribution. For a fit, pass N − d."""
    if not (isinstance(degrees_of_freedom, Real) and 1 <= float(degrees_of_freedom) < np.inf):
        raise ValueError(_("The degrees of freedom, N − d, must be at least 1. Use more rows or fewer weights."))
    if not (isinstance(level, Real) and 0 < float(level) <= 0.9999):
        raise ValueError(_("level must be a share above 0 and at most 0.9999, such as 0.95."))
    # With t = √ν tan(angle), the density is cos(angle)^(ν − 1), which is spent by 12 / √ν.
    root = np.sqrt(degrees_of_freedom)
    angles = np.linspace(0, min(np.pi / 2, 12 / root), 8001)
    shares = np.append(0, np.cumsum(np.cos((angles[1:] + angles[:-1]) / 2) ** (degrees_of_freedom - 1)))
    return float(root * np.tan(np.interp(level, shares / shares[-1], angles)))
