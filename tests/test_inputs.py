import inspect

import numpy as np
import pandas as pd
import pytest

import linreg_helpers as lh
from linreg_helpers.maths.inputs import validated

MATRIX, VECTOR = np.ones((3, 2)), np.ones(3)


@validated
def accept(
    X=None,
    y=None,
    y_hat=None,
    w=None,
    X_train=None,
    y_train=None,
    X_test=None,
    X_new=None,
    learning_rate=None,
    penalty=None,
    epochs=None,
    steps=None,
    degree=None,
    label=None,
    row=None,
    prices=None,
    areas=None,
    column=None,
    start=None,
    tolerance=None,
):
    """Return the arguments as they arrive."""
    return locals()


def refusal(**arguments):
    with pytest.raises(ValueError) as error:
        accept(**arguments)
    return str(error.value)


@pytest.mark.parametrize("X", [[["a", 1]], [[1, 2], [3]], pd.DataFrame({"sex": ["male"]}), {"area": 1}])
def test_text_or_ragged_rows(X):
    assert refusal(X=X) == "X must hold only numbers, in rows of equal length. Encode or drop any text first."


@pytest.mark.parametrize("X", [[], np.ones((0, 2)), np.ones((2, 0))])
def test_empty(X):
    assert refusal(X=X) == "X is empty. It needs at least one value."


def test_a_vector_in_place_of_a_matrix():
    assert refusal(X_train=VECTOR) == (
        "X_train must be a matrix with one row per example, but its shape is (3,). "
        "For a single feature, use X_train.reshape(-1, 1)."
    )


def test_a_column_in_place_of_a_vector():
    assert refusal(y=np.ones((3, 1))) == (
        "y must be a flat vector, but its shape is (3, 1). Flatten a column with y.ravel()."
    )


def test_a_number_in_place_of_a_vector():
    assert refusal(areas=30) == "areas must be a flat vector, but it is a single number. Put it in square brackets."


@pytest.mark.parametrize("gap", [np.nan, np.inf, -np.inf, None])
def test_the_first_row_that_is_not_finite(gap):
    assert refusal(X=[[1, 2], [3, 4], [5, gap], [gap, 6]]) == (
        "X holds NaN or infinity, first in row 2. Fill in or drop those values first."
    )


@pytest.mark.parametrize(
    ("a", "first", "b"),
    [("X", MATRIX, "y"), ("y", VECTOR, "y_hat"), ("X_train", MATRIX, "y_train"), ("prices", VECTOR, "areas")],
)
def test_unequal_rows(a, first, b):
    assert refusal(**{a: first, b: np.ones(4)}) == f"{a} has 3 rows but {b} has 4. Both need one row per example."


@pytest.mark.parametrize(
    ("a", "b", "second"),
    [("X", "w", [1]), ("X", "X_new", [[1]]), ("X_train", "X_test", [[1]]), ("X_train", "X_new", [[1]])],
)
def test_unequal_columns(a, b, second):
    assert refusal(**{a: MATRIX, b: second}) == (
        f"{a} has 2 columns, so {b} needs 2 too, but has 1. Is the column of ones missing?"
    )


@pytest.mark.parametrize("name", ["learning_rate", "penalty", "tolerance"])
@pytest.mark.parametrize("value", [-0.1, np.nan, np.inf, "0.1", None])
def test_a_bad_rate_or_penalty(name, value):
    assert (
        refusal(**{name: value}) == f"{name} must be a number that is not negative, such as 0.1, but it is {value!r}."
    )


@pytest.mark.parametrize("name", ["epochs", "steps", "degree"])
@pytest.mark.parametrize("value", [-1, 2.5, "10"])
def test_a_bad_count(name, value):
    assert refusal(**{name: value}) == f"{name} must be a whole number that is not negative, but it is {value!r}."


@pytest.mark.parametrize("value", [np.nan, -np.inf, "2", None, [1, 2]])
def test_a_bad_start(value):
    assert refusal(start=value) == f"start must be one finite number, but it is {value!r}."


def twice(x):
    return 2 * x


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("price_per_square_metre", ([np.nan], [1]), "prices holds NaN"),
        ("price_per_square_metre", ([1], []), "areas is empty"),
        ("price_per_square_metre", ([1, 2], [3, 0]), "above zero, but the one in row 1 is not"),
        ("weighted_sum", ([1, np.nan], [1, 2]), "row holds NaN"),
        ("weighted_sum", ([1], [1, 2]), "row has 1 columns, so w needs 1 too, but has 2"),
        ("price_houses", ([[30], [40]], [1, 2]), "areas must be a flat vector"),
        ("price_houses", ([30], [1, 2, 3]), "w must hold two weights, .* but it has 3"),
        ("loss_from_column", ([1, 2], [[1], [np.inf]]), "column holds NaN or infinity"),
        ("loss_from_column", ([1, 2], [[1]]), "y has 2 rows but column has 1"),
        ("loss_from_column", ([1, 2], [[1, 2], [3, 4]]), r"column must have shape \(N, 1\)"),
        ("step_downhill", (twice, np.nan, 0.1), "x must be one finite number"),
        ("step_downhill", (twice(2), 2, 0.1), "derivative must be a function, but it is 4"),
        ("descent_path", (twice, 2.0, 10, 1000), "the descent has diverged"),
        ("descend_until_flat", (twice, np.nan, 0.1, 0.001, 10), "start must be one finite number"),
        ("descend_until_flat", (4, 2, 0.1, 0.001, 10), "derivative must be a function"),
        ("plot_line_parts", (100, np.nan), "w1 must be one finite number"),
        ("plot_residuals", ([100, 7, 1],), "w must hold two weights"),
        ("plot_broadcast", ([1, 2], [1]), "y has 2 rows but y_hat has 1"),
    ],
)
def test_the_first_lessons_refuse_bad_input(name, arguments, message):
    with pytest.raises(ValueError, match=message):
        getattr(lh, name)(*arguments)


def test_x_may_be_a_vector_where_it_is_a_feature():
    assert lh.polynomial_features([2, 3], 1).tolist() == [[1, 2], [1, 3]]


def test_zero_and_numpy_numbers_are_good_settings():
    settings = {"learning_rate": np.float32(0.5), "penalty": 0, "epochs": np.int64(3), "degree": 0}
    assert settings.items() <= accept(**settings).items()


def test_tables_and_lists_arrive_as_float_arrays_and_the_rest_untouched():
    given = accept(pd.DataFrame({"smoker": [True, False], "age": [19, 18]}), [1, 2], label=["a"])
    assert given["X"].tolist() == [[1, 19], [0, 18]]
    assert given["X"].dtype == given["y"].dtype == np.float64
    assert given["label"] == ["a"]


def test_a_float_array_is_not_copied():
    assert accept(MATRIX)["X"] is MATRIX


def test_the_signature_and_docstring_survive():
    assert list(inspect.signature(accept).parameters)[:2] == ["X", "y"]
    assert accept.__doc__ == "Return the arguments as they arrive."
