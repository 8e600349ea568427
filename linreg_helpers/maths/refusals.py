"""Refusals that belong to one function, kept out of the body that a learner reads."""

import inspect
from collections.abc import Callable
from functools import wraps

from linreg_helpers.maths.inputs import P, R


def requires(*checks: Callable[..., object]) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Before the function, call each check with those of its arguments that the check names."""

    def decorate(function: Callable[P, R]) -> Callable[P, R]:
        signature = inspect.signature(function)
        wanted = [list(inspect.signature(check).parameters) for check in checks]

        @wraps(function)
        def checked(*args: P.args, **kwargs: P.kwargs) -> R:
            given = signature.bind(*args, **kwargs)
            given.apply_defaults()
            for check, names in zip(checks, wanted):
                check(*(given.arguments[name] for name in names))
            return function(*args, **kwargs)

        return checked

    return decorate
