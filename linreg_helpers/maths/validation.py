"""Scoring a way of modelling on rows that it has not seen."""

from collections.abc import Callable

import numpy as np

from linreg_helpers.language import _
from linreg_helpers.maths.inputs import as_numbers, validated
from linreg_helpers.maths.refusals import requires

Model = Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray]


def a_fold_for_each_row(y: np.ndarray, folds: np.ndarray) -> None:
    numbers = as_numbers("folds", folds, 1)
    if len(numbers) != len(y) or numbers.min() == numbers.max():
        message = _("folds must give each of the {n} rows a fold number, and use at least two different numbers.")
        raise ValueError(message.format(n=len(y)))


@validated
@requires(a_fold_for_each_row)
def cross_validate(X: np.ndarray, y: np.ndarray, folds: np.ndarray, model: Model) -> float:
    """Predict each fold from all the other rows, and return one RMSE over all N predictions.

    folds, shape (N,), holds each row's fold number. model(X_train, y_train, X_new) returns predictions.
    """
    y_hat = np.zeros(len(y))
    for fold in np.unique(folds):
        held_out = folds == fold
        y_hat[held_out] = model(X[~held_out], y[~held_out], X[held_out])
    return float(np.sqrt(np.mean((y_hat - y) ** 2)))
