"""The notebook build keeps its promises."""

import nbformat
import pytest

from lessons.tools import build, editions

SOURCE = editions.ROOT / "lessons/04_training.py"


@pytest.fixture(autouse=True)
def scratch_root(tmp_path, monkeypatch):
    monkeypatch.setattr(editions, "ROOT", tmp_path)


def test_a_rebuild_makes_no_diff():
    edition = editions.Edition(SOURCE, "en", solved=True)
    build.build(edition)
    first = edition.path.read_bytes()
    assert build.build(edition) and edition.path.read_bytes() == first


def test_a_learners_edits_are_left_alone(capsys):
    edition = editions.Edition(SOURCE, "vi", solved=False)
    build.build(edition)
    notebook = nbformat.read(edition.path, 4)
    notebook.cells.append(nbformat.v4.new_code_cell("mine = 1"))
    nbformat.write(notebook, edition.path)
    assert not build.build(edition)
    assert "mine = 1" in edition.path.read_text(encoding="utf-8") and "left alone" in capsys.readouterr().out


def test_a_paragraph_with_no_twin_stops_the_build():
    with pytest.raises(ValueError, match="needs one '--- vi ---' line"):
        editions.Edition(SOURCE, "en", solved=False).prose("English only")
