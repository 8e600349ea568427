"""Every explorer in the course, for the tests and the benchmark."""

import importlib
from collections.abc import Callable

from lessons.tools.editions import SOURCES
from linreg_helpers.explorers.explorer import Explorer

MODULES = [importlib.import_module(f"linreg_helpers.explorers.lesson{source.name[:2]}") for source in SOURCES]
EXPLORERS: list[Callable[..., Explorer]] = [
    getattr(module, name) for module in MODULES for name in module.__all__ if name.startswith("explore_")
]
