"""Filling the gaps in a table, with what the training rows say."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import numpy as np

from linreg_helpers.language import _
from linreg_helpers.maths.inputs import as_numbers, check_sizes

Filler = Callable[[np.ndarray, np.ndarray], np.ndarray]


def with_gaps(name: str, value: Any) -> np.ndarray:
    """`value` as a float matrix that passes the usual checks, except that it may hold NaN."""
    try:
        array = np.asarray(value, dtype=float)
    except (TypeError, ValueError):
        return as_numbers(name, value, 2)  # which says what is wrong
    as_numbers(name, np.nan_to_num(array), 2)
    if (infinite := np.isinf(array).any(axis=0)).any():
        message = _("Column {column} holds infinity. Did you divide by zero, or take np.log of zero? Try np.log1p.")
        raise ValueError(message.format(column=infinite.argmax()))
    return array


def validated_with_gaps(function: Filler) -> Filler:
    @wraps(function)
    def checked(X_train: np.ndarray, X_new: np.ndarray) -> np.ndarray:
        given = {"X_train": with_gaps("X_train", X_train), "X_new": with_gaps("X_new", X_new)}
        check_sizes(given)
        if (empty := np.isnan(given["X_train"]).all(axis=0)).any():
            message = _("Column {column} of X_train is all NaN, so it has no median. Drop that column first.")
            raise ValueError(message.format(column=empty.argmax()))
        return function(*given.values())

    return checked


@validated_with_gaps
def impute_median(X_train: np.ndarray, X_new: np.ndarray) -> np.ndarray:
    """Return a copy of X_new with each NaN replaced by that column's median in X_train.

    X_train is (N, d). X_new and the result are (M, d).
    """
    medians = np.nanmedian(X_train, axis=0)
    return np.where(np.isnan(X_new), medians, X_new)
