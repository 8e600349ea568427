"""A first calculation on whole arrays."""

import numpy as np

from linreg_helpers.language import _
from linreg_helpers.maths.inputs import validated
from linreg_helpers.maths.refusals import requires


def some_floor(areas: np.ndarray) -> None:
    if (areas <= 0).any():
        message = _("Every area must be above zero, but the one in row {row} is not. Correct or drop that house.")
        raise ValueError(message.format(row=np.argmax(areas <= 0)))


@validated
@requires(some_floor)
def price_per_square_metre(prices: np.ndarray, areas: np.ndarray) -> np.ndarray:
    """Return an array: what one square metre cost in each house, unrounded."""
    return prices / areas
