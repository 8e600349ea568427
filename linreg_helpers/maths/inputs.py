"""Plain errors for bad input, kept out of the formulas so that a learner can read those whole."""

import inspect
from collections.abc import Callable
from functools import wraps
from numbers import Integral, Real
from typing import Any, ParamSpec, TypeVar

import numpy as np

from linreg_helpers.language import _

P = ParamSpec("P")
R = TypeVar("R")

# The course has one notation, so a parameter's name says what it must hold.
# `x` is left to its functions: it is one position in lesson 03, but a vector in lesson 11.
MATRICES = ("X", "X_train", "X_test", "X_new", "column", "U", "Vt")
VECTORS = ("s", "y", "y_hat", "y_train", "w", "row", "prices", "areas")
DIMENSIONS = dict.fromkeys(MATRICES, 2) | dict.fromkeys(VECTORS, 1)
AS_MANY_ROWS = (("X", "y"), ("y", "y_hat"), ("y", "column"), ("X_train", "y_train"), ("prices", "areas"))
AS_MANY_COLUMNS = (("X", "w"), ("row", "w"), ("X", "X_new"), ("X_train", "X_test"), ("X_train", "X_new"))


def as_numbers(name: str, value: Any, dimensions: int) -> np.ndarray:
    """`value` as a float array with that many dimensions, not empty and all finite."""
    try:
        array = np.asarray(value, dtype=float)
    except (TypeError, ValueError):
        message = _("{name} must hold only numbers, in rows of equal length. Encode or drop any text first.")
        raise ValueError(message.format(name=name)) from None
    if array.size == 0:
        raise ValueError(_("{name} is empty. It needs at least one value.").format(name=name))
    if array.ndim != dimensions:
        if dimensions == 2:
            message = _(
                "{name} must be a matrix with one row per example, but its shape is {shape}. "
                "For a single feature, use {name}.reshape(-1, 1)."
            )
        elif array.ndim == 0:
            message = _("{name} must be a flat vector, but it is a single number. Put it in square brackets.")
        else:
            message = _("{name} must be a flat vector, but its shape is {shape}. Flatten a column with {name}.ravel().")
        raise ValueError(message.format(name=name, shape=array.shape))
    # The extremes reveal any NaN or infinity without a temporary as large as the data.
    if not (np.isfinite(array.min()) and np.isfinite(array.max())):
        message = _("{name} holds NaN or infinity, first in row {row}. Fill in or drop those values first.")
        raise ValueError(message.format(name=name, row=np.argwhere(~np.isfinite(array))[0][0]))
    return array


def check_number(name: str, value: Any) -> None:
    if not (isinstance(value, Integral) or isinstance(value, Real) and np.isfinite(float(value))):
        raise ValueError(_("{name} must be one finite number, but it is {value!r}.").format(name=name, value=value))


def one_position(x: float) -> None:
    if isinstance(x, float) and np.isinf(x):
        raise ValueError(_("x has grown to infinity, so the descent has diverged. Try a smaller learning rate."))
    check_number("x", x)


def check_sizes(given: dict[str, Any]) -> None:
    for a, b in AS_MANY_ROWS:
        if a in given and b in given and len(given[a]) != len(given[b]):
            message = _("{a} has {m} rows but {b} has {n}. Both need one row per example.")
            raise ValueError(message.format(a=a, b=b, m=len(given[a]), n=len(given[b])))
    for a, b in AS_MANY_COLUMNS:
        if a in given and b in given and given[a].shape[-1] != given[b].shape[-1]:
            message = _("{a} has {m} columns, so {b} needs {m} too, but has {n}. Is the column of ones missing?")
            raise ValueError(message.format(a=a, b=b, m=given[a].shape[-1], n=given[b].shape[-1]))


def check_settings(given: dict[str, Any]) -> None:
    if "derivative" in given and not callable(given["derivative"]):
        message = _("derivative must be a function, but it is {value!r}. Give its name with no brackets after it.")
        raise ValueError(message.format(value=given["derivative"]))
    if "start" in given:
        check_number("start", given["start"])
    for name in given.keys() & {"learning_rate", "penalty", "tolerance"}:
        if not (isinstance(given[name], Real) and 0 <= float(given[name]) < np.inf):
            message = _("{name} must be a number that is not negative, such as 0.1, but it is {value!r}.")
            raise ValueError(message.format(name=name, value=given[name]))
    for name in given.keys() & {"epochs", "steps", "degree"}:
        if not (isinstance(given[name], Integral) and given[name] >= 0):
            message = _("{name} must be a whole number that is not negative, but it is {value!r}.")
            raise ValueError(message.format(name=name, value=given[name]))


def validated(function: Callable[P, R]) -> Callable[P, R]:
    """Check a function's arguments by their names, and hand it arrays of floats."""
    signature = inspect.signature(function)

    @wraps(function)
    def checked(*args: P.args, **kwargs: P.kwargs) -> R:
        bound = signature.bind(*args, **kwargs)
        given = bound.arguments
        for name in given:
            if name in DIMENSIONS:
                given[name] = as_numbers(name, given[name], DIMENSIONS[name])
        check_sizes(given)
        check_settings(given)
        return function(*bound.args, **bound.kwargs)

    return checked
