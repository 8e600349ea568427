"""Run every benchmark, each in a process of its own."""

import subprocess
import sys

for name in ("lessons", "checks", "explorers", "solver", "reading", "own_data", "grading"):
    print(f"\n## {name}\n", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
