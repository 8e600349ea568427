"""Helpers for the linear regression course. Notebooks use `import linreg_helpers as lh`."""

import ast
import importlib
import re
from pathlib import Path
from typing import Any


def __getattr__(name: str) -> Any:
    """Import on first use whichever module lists `name` in its `__all__`."""
    root = Path(__file__).parent
    for path in sorted(root.rglob("*.py")):
        listed = re.search(r"^__all__ = (\[.*?\])", path.read_text("utf-8"), re.M | re.S)
        if listed and name in ast.literal_eval(listed[1]):
            module = ".".join(path.relative_to(root.parent).with_suffix("").parts)
            globals()[name] = getattr(importlib.import_module(module), name)
            return globals()[name]
    raise AttributeError(f"module 'linreg_helpers' has no attribute {name!r}")
