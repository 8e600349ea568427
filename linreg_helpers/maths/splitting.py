"""Holding out whole groups of rows, so that no group stands on both sides of a split."""

from collections.abc import Callable
from functools import wraps
from numbers import Integral

import numpy as np

from linreg_helpers.language import _

Splitter = Callable[[np.ndarray, int, int], np.ndarray]


def leaving_both_sides(function: Splitter) -> Splitter:
    @wraps(function)
    def checked(countries: np.ndarray, n_test: int, seed: int) -> np.ndarray:
        countries = np.asarray(countries, dtype=str)
        if countries.ndim != 1:
            raise ValueError(_("countries must be a flat list, with one name for each row."))
        if not (isinstance(n_test, Integral) and 0 < n_test < len(set(countries))):
            message = _("n_test must be a whole number above 0 and below the {n} countries, but it is {value!r}.")
            raise ValueError(message.format(n=len(set(countries)), value=n_test))
        return function(countries, n_test, seed)

    return checked


@leaving_both_sides
def hold_out_countries(countries: np.ndarray, n_test: int, seed: int) -> np.ndarray:
    """Pick n_test different countries at random; the same seed must pick the same ones.

    countries names the country of each of N rows. Return N booleans, True for the picked ones.
    """
    rng = np.random.default_rng(seed)
    picked = rng.choice(np.unique(countries), n_test, replace=False)
    return np.isin(countries, picked)
