"""Gradient descent on the least-squares loss."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from linreg_helpers.maths.inputs import validated

RUNAWAY = 1e30  # a loss this many times its start is past saving, and still far from overflow


@validated
def gradient(X: np.ndarray, y: np.ndarray, w: np.ndarray) -> np.ndarray:
    """Return the gradient of the loss at w, shape (d,). X is (N, d), y is (N,) and w is (d,)."""
    return X.T @ (X @ w - y) / len(y)


@validated
def numerical_gradient(loss: Callable[[np.ndarray], float], w: np.ndarray, h: float) -> np.ndarray:
    """Return the slope of loss(w) along each weight, shape (d,), from nudges of h up and h down."""
    slopes = np.zeros(len(w))
    for j in range(len(w)):
        nudge = np.zeros(len(w))
        nudge[j] = h
        slopes[j] = (loss(w + nudge) - loss(w - nudge)) / (2 * h)
    return slopes


@validated
def training_step(X: np.ndarray, y: np.ndarray, w: np.ndarray, learning_rate: float) -> np.ndarray:
    """Return the weights after one step downhill from w, shape (d,)."""
    residuals = X @ w - y
    shares = X * residuals[:, np.newaxis]  # shape (N, d): row i is house i's share of the gradient
    slopes = np.sum(shares, axis=0) / len(y)
    return w - learning_rate * slopes


@validated
def train(X: np.ndarray, y: np.ndarray, learning_rate: float, epochs: int) -> np.ndarray:
    """Return the weights, shape (d,), after `epochs` steps that start from all zeros."""
    w = np.zeros(X.shape[1])
    for _ in range(epochs):
        w = w - learning_rate * gradient(X, y, w)
    return w


@validated
def curvatures(X: np.ndarray) -> np.ndarray:
    """Return how sharply the loss bowl bends along each of its axes, flattest first, shape (d,)."""
    return np.linalg.eigvalsh(X.T @ X / len(X))


@dataclass(frozen=True)
class Run:
    """A descent. Row k of `path` and `losses[k]` are the weights and the loss after k epochs."""

    path: np.ndarray
    losses: np.ndarray

    @property
    def weights(self) -> np.ndarray:
        return self.path[-1]

    @property
    def diverged(self) -> bool:
        """On a bowl a stable descent never climbs, so a last step uphill means that it is running away."""
        rise = np.diff(self.losses[-2:]).sum()
        return not rise <= 1e-9 * self.losses[0]

    def __repr__(self) -> str:
        return f"Run(epochs={len(self.losses) - 1}, loss={self.losses[-1]:.6g}, diverged={self.diverged})"


@validated
def gradient_descent(
    X: np.ndarray,
    y: np.ndarray,
    learning_rate: float = 0.1,
    epochs: int = 100,
    *,
    gradient: Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray] = gradient.__wrapped__,  # type: ignore[attr-defined]
) -> Run:
    """Descend from zero weights and record every epoch. A run that blows up stops early."""
    path, losses = [np.zeros(X.shape[1])], [y @ y / (2 * len(y))]
    with np.errstate(all="ignore"):
        while len(path) <= epochs and losses[-1] <= RUNAWAY * losses[0]:
            path.append(path[-1] - learning_rate * gradient(X, y, path[-1]))
            residuals = X @ path[-1] - y
            losses.append(residuals @ residuals / (2 * len(y)))
    return Run(np.array(path), np.array(losses))
