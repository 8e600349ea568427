"""The text of an exercise's cell, solved or not, made from the one definition in the package."""

import ast
import inspect
import re
import textwrap

from linreg_helpers.exercises.definitions import Code, Exercise, Function, Question
from linreg_helpers.language import _

COMMENT = re.compile(r"(?<=# ).+")


def parse(function: Function) -> tuple[list[str], ast.FunctionDef]:
    text = textwrap.dedent(inspect.getsource(function))
    definition = ast.parse(text).body[0]
    if not isinstance(definition, ast.FunctionDef):
        raise TypeError("not a def")
    return text.splitlines(), definition


def statements(function: Function) -> list[str]:
    """What a function does, whatever its comments, docstring and spacing."""
    definition = parse(function)[1]
    return [ast.unparse(node) for node in definition.body[bool(ast.get_docstring(definition)) :]]


def body(function: Function) -> str:
    """The lines under the docstring, which every reference and every broken starter has."""
    lines, definition = parse(function)
    return "\n".join(lines[definition.body[0].end_lineno :])


def docstring(exercise: Code) -> str:
    return inspect.getdoc(exercise.reference) or ""


def cell(exercise: Code, code: str) -> str:
    """A def for a beginner: no decorator and no annotations, since the docstring gives the shapes."""
    parameters = inspect.signature(exercise.reference).parameters.values()
    signature = inspect.Signature([p.replace(annotation=p.empty) for p in parameters])
    text = _(docstring(exercise))
    quoted = f'"""{text}\n"""' if "\n" in text else f'"""{text}"""'
    return f"def {exercise.id}{signature}:\n{textwrap.indent(quoted, '    ')}\n{code}"


def translated_body(function: Function) -> str:
    return COMMENT.sub(lambda comment: _(comment[0]), body(function))


def solved_source(exercise: Exercise) -> str:
    if isinstance(exercise, Code):
        return cell(exercise, translated_body(exercise.reference))
    answer = exercise.answer
    if isinstance(answer, str):
        return f'{exercise.id} = "{answer}"'
    return f"{exercise.id} = {answer:.6g}" if isinstance(answer, float) else f"{exercise.id} = {answer}"


def starter_source(exercise: Exercise) -> str:
    if isinstance(exercise, Question):
        if isinstance(exercise.answer, str):
            return f"{exercise.id} = ...  # " + _('Replace ... with a letter in quotes, such as "a".')
        return f"{exercise.id} = ...  # " + _("Replace ... with your answer.")
    if exercise.broken:
        return cell(exercise, translated_body(exercise.broken))
    return cell(exercise, "    # " + _("Write your code here, and replace ... with the result.") + "\n    return ...")
