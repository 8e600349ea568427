"""The first code cell of every notebook, and the buttons that open it in the cloud."""

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell


def buttons(notebook: str) -> list[str]:
    return []


def setup_cell() -> NotebookNode:
    return new_code_cell("", id="setup")
