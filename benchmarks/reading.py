"""lh.read_table beside pandas.read_csv, each in a fresh process: python -m benchmarks.reading"""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import psutil

# pandas is told the format, which read_table has to find out.
FORMATS = {
    "commas": {},
    "semicolons, decimal commas": {"sep": ";", "decimal": ","},
    "spaces": {"sep": " "},
}
CHILD = """
import sys, time, pandas as pd, linreg_helpers as lh
path = sys.argv[1]
start = time.perf_counter()
table = {call}
print(time.perf_counter() - start, len(table), table.price.mean())
"""


def houses(rows: int) -> pd.DataFrame:
    """Ten columns: a date, a district, a count and seven measurements."""
    rng = np.random.default_rng(0)
    table = pd.DataFrame(rng.uniform(0, 5000, (rows, 7)).round(2), columns=[*"abcdef", "price"])
    return table.assign(
        sold=np.datetime64("2015-01-01") + rng.integers(0, 3650, rows),
        district=rng.choice(["Hà Đông", "Cầu Giấy", "Tây Hồ"], rows),
        rooms=rng.integers(1, 7, rows),
    )


def measure(call: str, path: Path, table: pd.DataFrame) -> str:
    """Seconds for the call, and the whole process's peak megabytes, sampled every 5 ms."""
    child = psutil.Popen([sys.executable, "-c", CHILD.format(call=call), path], stdout=subprocess.PIPE)
    peak = 0
    while child.poll() is None:
        peak = max(peak, child.memory_info().rss)
        time.sleep(0.005)
    seconds, rows, mean = map(float, child.communicate()[0].split())
    assert rows == len(table) and np.isclose(mean, table.price.mean())
    return f"{seconds:.2f} | {peak / 1e6:.0f}"


def main() -> None:
    print("| Rows | Format | File, MB | read_table, s | Peak, MB | pandas.read_csv, s | Peak, MB |")
    print("|--:|---|--:|--:|--:|--:|--:|")
    with TemporaryDirectory() as folder:
        path = Path(folder) / "houses.csv"
        for rows in (1_000, 1_000_000):
            table = houses(rows)
            for name, options in FORMATS.items():
                table.to_csv(path, index=False, **options)
                ours = measure("lh.read_table(path)", path, table)
                theirs = measure(f"pd.read_csv(path, parse_dates=['sold'], **{options})", path, table)
                print(f"| {rows:,} | {name} | {path.stat().st_size / 1e6:.1f} | {ours} | {theirs} |", flush=True)


if __name__ == "__main__":
    main()
