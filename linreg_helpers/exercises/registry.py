"""Find exercises. Module `lesson04` lists those of lesson 04 as EXERCISES, in the lesson's order."""

import difflib
import importlib
import pkgutil
from functools import cache
from pathlib import Path

from linreg_helpers.exercises.definitions import Exercise
from linreg_helpers.language import _

LESSONS = sorted(
    int(module.name.removeprefix("lesson"))
    for module in pkgutil.iter_modules([str(Path(__file__).parent)])
    if module.name.removeprefix("lesson").isdigit()
)


def exercises_of(lesson: int) -> list[Exercise]:
    if lesson not in LESSONS:
        message = _("There is no lesson {lesson!r}. Give a number from 0 to {last}.")
        raise ValueError(message.format(lesson=lesson, last=LESSONS[-1]))
    return importlib.import_module(f"linreg_helpers.exercises.lesson{lesson:02}").EXERCISES


def all_exercises() -> list[Exercise]:
    return [exercise for lesson in LESSONS for exercise in exercises_of(lesson)]


@cache
def locate(name: str) -> tuple[int, Exercise]:
    """The exercise with this id, and its lesson."""
    for lesson in LESSONS:
        for exercise in exercises_of(lesson):
            if exercise.id == name:
                return lesson, exercise
    (nearest,) = difflib.get_close_matches(name, [e.id for e in all_exercises()], n=1, cutoff=0)
    message = _("There is no exercise called {name!r}. Did you mean {nearest!r}?")
    raise ValueError(message.format(name=name, nearest=nearest))


def find(name: str) -> Exercise:
    if not isinstance(name, str):
        raise TypeError(_('The name of the exercise comes first, in quotes: lh.check("predict", predict).'))
    return locate(name)[1]


def lesson_of(exercise: Exercise) -> int:
    return locate(exercise.id)[0]


def earlier_in_lesson(exercise: Exercise) -> list[Exercise]:
    siblings = exercises_of(lesson_of(exercise))
    return siblings[: siblings.index(exercise)]
