"""One lesson source as one notebook: in a language, solved or not."""

import hashlib
import posixpath
import re
import textwrap
import tomllib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import jupytext
from babel.lists import format_list
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from lessons.tools.cloud import buttons, setup_code
from linreg_helpers.copies import fingerprint
from linreg_helpers.exercises.definitions import Code
from linreg_helpers.exercises.registry import find
from linreg_helpers.exercises.source import solved_source, starter_source
from linreg_helpers.language import LANGUAGES, _, speaking

ROOT = Path(__file__).parents[2]
REPOSITORY = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["linreg"]["repository"]
SOURCES = sorted((ROOT / "lessons").glob("[0-9][0-9]_*.py"))

TWIN_PROSE = re.compile(r"^--- vi ---$", re.M)
TWIN_WORDS = re.compile(r"«([^«»|]*)\|([^«»|]*)»")
EXERCISE = re.compile(r"(\w+) = \.\.\.  # exercise")


def source_cells(source: Path) -> list[NotebookNode]:
    return jupytext.reads(source.read_text(encoding="utf-8"), "py:percent").cells


@dataclass(frozen=True)
class Edition:
    source: Path
    language: str
    solved: bool

    @property
    def lesson(self) -> int:
        return int(self.source.name[:2])

    @property
    def folder(self) -> str:
        return ("" if self.language == "en" else f"{self.language}/") + "solutions/" * self.solved

    @property
    def name(self) -> str:
        """Its path from the top of the repository."""
        return f"notebooks/{self.folder}{self.source.stem}.ipynb"

    @property
    def path(self) -> Path:
        return ROOT / self.name

    def link_to(self, language: str, solved: bool) -> str:
        other = Edition(self.source, language, solved)
        return posixpath.relpath(other.name, posixpath.dirname(self.name))

    def prose(self, text: str) -> str:
        twins = TWIN_PROSE.split(text)
        if len(twins) != len(LANGUAGES):
            raise ValueError(f"{self.source.name}: this cell needs one '--- vi ---' line:\n{text[:200]}")
        return twins[LANGUAGES.index(self.language)].strip()

    def code(self, text: str) -> str:
        return TWIN_WORDS.sub(lambda twins: twins[1 + LANGUAGES.index(self.language)], text)

    def exercise_cells(self, name: str) -> Iterator[NotebookNode]:
        exercise = find(name)
        answer = solved_source(exercise) if self.solved else starter_source(exercise)
        if isinstance(exercise, Code):
            calls = format_list(exercise.banned, "or", locale=self.language)
            rule = _("Work it out yourself: this answer may not use {calls}.").format(calls=calls)
            answer = textwrap.fill(rule, 100, initial_indent="# ", subsequent_indent="# ") + "\n" + answer
        yield new_code_cell(answer, id=f"answer-{name}")
        stuck = "" if self.solved else "\n# " + _('Stuck? Run lh.hint("{name}")').format(name=name)
        yield new_code_cell(f'lh.check("{name}", {name}){stuck}', id=f"check-{name}")

    def opening_cells(self) -> Iterator[NotebookNode]:
        """What follows the title of every lesson."""
        twin = (
            f"[Tiếng Việt]({self.link_to('vi', self.solved)})"
            if self.language == "en"
            else f"[English]({self.link_to('en', self.solved)})"
        )
        other = _("Exercises to do yourself") if self.solved else _("Solutions")
        links = [twin, f"[{other}]({self.link_to(self.language, not self.solved)})", *buttons(REPOSITORY, self.name)]
        yield new_markdown_cell(" · ".join(links), id="links")
        collapsed = {"cellView": "form", "jupyter": {"source_hidden": True}}  # for Colab, and for JupyterLab
        yield new_code_cell(setup_code(REPOSITORY), id="setup", metadata=collapsed)
        if not self.solved:
            comment = _("Handing this in? Type your name between the quotes.")
            yield new_code_cell(f'student_name = ""  # {comment}', id="student-name")

    def cells(self) -> Iterator[NotebookNode]:
        seen: Counter[str] = Counter()
        for position, cell in enumerate(source_cells(self.source)):
            # An id made from the text stays put when other cells are added.
            digest = hashlib.sha256(cell.source.encode()).hexdigest()[:8]
            seen[digest] += 1
            cell_id = f"{digest}-{seen[digest]}"
            if cell.cell_type == "markdown":
                yield new_markdown_cell(self.prose(cell.source), id=cell_id)
            elif exercise := EXERCISE.fullmatch(cell.source):
                yield from self.exercise_cells(exercise[1])
            else:
                code = self.code(cell.source)
                if self.language != "en" and "import linreg_helpers as lh" in code:
                    code += f'\n\nlh.set_language("{self.language}")'
                tags = {"tags": cell.metadata.tags} if "tags" in cell.metadata else {}
                yield new_code_cell(code, id=cell_id, metadata=tags)
            if position == 0:
                yield from self.opening_cells()

    def notebook(self) -> NotebookNode:
        with speaking(self.language):
            notebook = new_notebook(cells=list(self.cells()))
        notebook.metadata = {
            "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
            "language_info": {"name": "python"},
            "linreg": {"fingerprint": fingerprint(notebook)},
        }
        return notebook


EDITIONS = [
    Edition(source, language, solved) for source in SOURCES for language in LANGUAGES for solved in (False, True)
]
