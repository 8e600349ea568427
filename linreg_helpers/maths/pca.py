"""Principal component analysis, through the singular value decomposition."""

from numbers import Integral

import numpy as np

from linreg_helpers.language import _
from linreg_helpers.maths.inputs import validated
from linreg_helpers.maths.refusals import requires


def within_the_shape(X: np.ndarray, k: int) -> None:
    if not (isinstance(k, Integral) and 1 <= k <= min(X.shape)):
        message = _("k must be a whole number from 1 to {most}, since X has shape {shape}, but it is {value!r}.")
        raise ValueError(message.format(most=min(X.shape), shape=X.shape, value=k))


@validated
@requires(within_the_shape)
def principal_directions(X: np.ndarray, k: int) -> np.ndarray:
    """Return the first k principal directions of X as rows of length 1, widest first.

    X is (N, d) and the result is (k, d).
    """
    centred = X - X.mean(axis=0)
    U, s, Vt = np.linalg.svd(centred, full_matrices=False)
    return Vt[:k]
