"""The shape of the project: what imports what, and what gets installed."""

import ast
import re
import subprocess
import sys
import tomllib

import pytest
import yaml
from packaging.requirements import Requirement

import linreg_helpers as lh
from lessons.tools.editions import ROOT
from linreg_helpers.data.files import PACKAGE
from linreg_helpers.exercises.registry import all_exercises

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = {name: needs for name, needs in PROJECT["optional-dependencies"].items() if name != "dev"}
NEEDS = [Requirement(need) for needs in (PROJECT["dependencies"], *EXTRAS.values()) for need in needs]

BASE = {"language", "guard", "markup"}
SUBJECT = BASE | {"maths", "data", "project", "own_data"}
MAY_IMPORT = {
    **dict.fromkeys(BASE, set()),
    "maths": BASE,
    "data": BASE | {"maths"},
    "project": SUBJECT,
    "own_data": SUBJECT,
    "explorers": SUBJECT,
    "exercises": SUBJECT,
    "copies": SUBJECT,
    "grading": SUBJECT | {"exercises"},
    "cli": BASE | {"grading", "copies"},
    "__main__": {"cli"},
    "__init__": set(),
}


def parts_imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0), "imports are absolute"
            names = [f"{getattr(node, 'module', '')}.{alias.name}".strip(".") for alias in node.names]
            yield from (name.split(".")[1] for name in names if name.startswith("linreg_helpers."))


def test_imports_run_one_way():
    for path in PACKAGE.rglob("*.py"):
        part = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        assert set(parts_imported(path)) <= MAY_IMPORT[part] | {part}, path


def test_using_the_package_loads_nothing_heavy_and_changes_no_setting():
    script = """
import sys, matplotlib
import linreg_helpers as lh
before = dict(dict.items(matplotlib.rcParams))
for name in lh.__all__:
    getattr(lh, name)
lh.progress(13); lh.progress(9); lh.explore_training()
assert dict(dict.items(matplotlib.rcParams)) == before
assert not {"torch", "matplotlib.pyplot", "duckdb", "openpyxl", "sklearn", "linreg_helpers.grading"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-X", "utf8", "-c", script], check=True)


def test_the_three_lists_of_requirements_are_in_step():
    lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    assert [line for line in lines if not line.startswith("#")] == ["torch==2.13.0", f"-e .[{','.join(EXTRAS)}]"]
    *conda, pip = yaml.safe_load((ROOT / "environment.yml").read_text(encoding="utf-8"))["dependencies"]
    conda_names = {"matplotlib": "matplotlib-base", "duckdb": "python-duckdb", "torch": "pytorch-cpu"}
    wanted = {f"{conda_names.get(n.name, n.name)}{n.specifier}" for n in NEEDS if not n.marker}
    assert set(conda) - {"python=3.13", "pip"} == wanted
    assert pip == {"pip": ["-e .[grading]"]}  # brings the requirements that are for Linux only


def test_no_requirement_upgrades_colab():
    colab = dict(re.findall(r"^(.+)==(.+)$", (ROOT / ".ci/colab.txt").read_text(encoding="utf-8"), re.M))
    assert {Requirement(need).name for need in PROJECT["dependencies"]} <= colab.keys()
    assert [need for need in NEEDS if need.name in colab and colab[need.name] not in need.specifier] == []


@pytest.mark.parametrize("page", [*ROOT.glob("*.md"), *sorted(ROOT.glob("d*/*.md"))], ids=lambda page: page.name)
def test_links_in_the_docs_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?://)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_reference_names_only_what_exists_and_its_example_runs(capsys):
    page = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
    named = set(re.findall(r"`([a-z_0-9]+)\(", page)) | set(re.findall(r"`(explore_\w+)", page))
    assert named - set(dir(lh)) == {"help", "model"}
    assert {name for name in dir(lh) if name.startswith("explore_")} <= named
    example = re.search(r"```python\n(.*?)```", page, re.S)[1]
    exec(example, {})
    assert capsys.readouterr().out.strip() == example.rpartition("# ")[2].strip()


def test_the_readme_counts_the_exercises():
    assert f"each of the {len(all_exercises())} exercises" in (ROOT / "README.md").read_text(encoding="utf-8")
