"""A first calculation on whole arrays."""

import numpy as np

from linreg_helpers.maths.inputs import validated

__all__ = ["price_per_square_metre"]


@validated
def price_per_square_metre(prices: np.ndarray, areas: np.ndarray) -> np.ndarray:
    """Return an array: what one square metre cost in each house, unrounded."""
    return prices / areas
