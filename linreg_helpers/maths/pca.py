"""Principal component analysis, through the singular value decomposition."""

from collections.abc import Callable
from functools import wraps
from numbers import Integral

import numpy as np

from linreg_helpers.language import _
from linreg_helpers.maths.inputs import validated

__all__ = ["principal_directions"]

Finder = Callable[[np.ndarray, int], np.ndarray]


def within_the_shape(function: Finder) -> Finder:
    @wraps(function)
    def checked(X: np.ndarray, k: int) -> np.ndarray:
        if not (isinstance(k, Integral) and 1 <= k <= min(X.shape)):
            message = _("k must be a whole number from 1 to {most}, since X has shape {shape}, but it is {value!r}.")
            raise ValueError(message.format(most=min(X.shape), shape=X.shape, value=k))
        return function(X, k)

    return checked


@validated
@within_the_shape
def principal_directions(X: np.ndarray, k: int) -> np.ndarray:
    """Return the first k principal directions of X as rows of length 1, widest first.

    X is (N, d) and the result is (k, d).
    """
    centred = X - X.mean(axis=0)
    U, s, Vt = np.linalg.svd(centred, full_matrices=False)
    return Vt[:k]
