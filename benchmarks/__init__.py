"""Timings, side by side in one run. `python -m benchmarks` runs them all; each module also runs alone."""
