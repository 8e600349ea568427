"""Every explorer in the course, in the lessons' order, for the tests and the benchmark."""

import linreg_helpers as lh

EXPLORERS = sorted((getattr(lh, name) for name in dir(lh) if name.startswith("explore_")), key=lambda f: f.__module__)
