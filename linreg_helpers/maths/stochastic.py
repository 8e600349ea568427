"""Gradient descent on a few rows at a time, with a falling rate and momentum."""

import inspect
from numbers import Integral, Real

import numpy as np

from linreg_helpers.language import _
from linreg_helpers.maths.inputs import validated
from linreg_helpers.maths.refusals import requires
from linreg_helpers.maths.training import RUNAWAY, Run, gradient


def whole_batch_size(batch_size: int) -> None:
    if not (isinstance(batch_size, Integral) and int(batch_size) >= 1):
        message = _("{name} must be a whole number of rows, at least 1, but it is {value!r}.")
        raise ValueError(message.format(name="batch_size", value=batch_size))


def momentum_below_one(momentum: float) -> None:
    if not (isinstance(momentum, Real) and 0 <= float(momentum) < 1):
        message = _("{name} must be at least 0 and below 1, such as 0.9, but it is {value!r}.")
        raise ValueError(message.format(name="momentum", value=momentum))


def decay_not_negative(decay: float) -> None:
    if not (isinstance(decay, Real) and 0 <= float(decay) < np.inf):
        message = _("{name} must be a number that is not negative, such as 0.1, but it is {value!r}.")
        raise ValueError(message.format(name="decay", value=decay))


@validated
@requires(whole_batch_size)
def make_batches(order: np.ndarray, batch_size: int) -> list[np.ndarray]:
    """Return order cut into a list of pieces of batch_size. The last piece may be shorter."""
    return [order[start : start + batch_size] for start in range(0, len(order), batch_size)]


@validated
@requires(whole_batch_size)
def sgd_epoch(
    X: np.ndarray, y: np.ndarray, w: np.ndarray, order: np.ndarray, batch_size: int, learning_rate: float
) -> np.ndarray:
    """Take the rows in the given order, step once per batch, and return the new weights, shape (d,)."""
    X_shuffled = X[order]
    y_shuffled = y[order]
    for start in range(0, len(y), batch_size):
        X_batch = X_shuffled[start : start + batch_size]
        y_batch = y_shuffled[start : start + batch_size]
        w = w - learning_rate * X_batch.T @ (X_batch @ w - y_batch) / len(y_batch)
    return w


@validated
@requires(decay_not_negative)
def falling_rate(learning_rate: float, decay: float, epoch: int) -> float:
    """Return the rate to use in this epoch, one number. Epoch 0 uses learning_rate itself."""
    return learning_rate / (1 + decay * epoch)


@validated
@requires(momentum_below_one)
def momentum_step(
    w: np.ndarray, velocity: np.ndarray, slopes: np.ndarray, learning_rate: float, momentum: float
) -> tuple[np.ndarray, np.ndarray]:
    """Return (new weights, new velocity), each of shape (d,). slopes is the gradient at w."""
    velocity = momentum * velocity + slopes
    return w - learning_rate * velocity, velocity


class NoisyRun(Run):
    """A descent whose loss may rise now and then although all is well."""

    @property
    def diverged(self) -> bool:
        """One step uphill proves nothing here, so this asks whether the run ended above its start."""
        return not self.losses[-1] <= self.losses[0]


@validated
@requires(whole_batch_size, momentum_below_one, decay_not_negative)
def stochastic_descent(
    X: np.ndarray,
    y: np.ndarray,
    learning_rate: float = 0.01,
    epochs: int = 20,
    batch_size: int = 32,
    *,
    momentum: float = 0.0,
    decay: float = 0.0,
    seed: int = 0,
) -> Run:
    """Descend from zero weights, shuffling afresh in each epoch, and record the end of every epoch."""
    slopes, step = inspect.unwrap(gradient), inspect.unwrap(momentum_step)  # checked once, not once per batch
    rng, w, velocity = np.random.default_rng(seed), np.zeros(X.shape[1]), np.zeros(X.shape[1])
    path, losses = [w], [np.mean(y**2) / 2]
    with np.errstate(all="ignore"):
        while len(path) <= epochs and losses[-1] <= RUNAWAY * losses[0]:
            rate = falling_rate(learning_rate, decay, len(path) - 1)
            for rows in make_batches(rng.permutation(len(y)), batch_size):
                w, velocity = step(w, velocity, slopes(X[rows], y[rows], w), rate, momentum)
            path.append(w)
            losses.append(np.mean((X @ w - y) ** 2) / 2)
    return NoisyRun(np.array(path), np.array(losses))
