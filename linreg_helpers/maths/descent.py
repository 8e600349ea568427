"""Gradient descent on a function of one variable."""

from collections.abc import Callable

from linreg_helpers.maths.inputs import one_position, validated
from linreg_helpers.maths.refusals import requires

Derivative = Callable[[float], float]


@validated
@requires(one_position)
def step_downhill(derivative: Derivative, x: float, learning_rate: float) -> float:
    """Return the position after one step from x, one number. derivative(x) gives the slope at x."""
    return x - learning_rate * derivative(x)


@validated
def descent_path(derivative: Derivative, start: float, learning_rate: float, epochs: int) -> list[float]:
    """Return a list of epochs + 1 positions: the start, then the position after each step."""
    path = [start]
    for _ in range(epochs):
        path.append(step_downhill(derivative, path[-1], learning_rate))
    return path


@validated
def descend_until_flat(
    derivative: Derivative, start: float, learning_rate: float, tolerance: float, epochs: int
) -> tuple[float, int]:
    """Step until the slope is within tolerance of 0, at most epochs times. Return (x, steps)."""
    x, steps = start, 0
    while abs(derivative(x)) > tolerance and steps < epochs:
        x = x - learning_rate * derivative(x)
        steps += 1
    return x, steps
