"""Make life_expectancy.csv from its two sources. README.md, beside this file, says where to get them.

python data/make_life_expectancy.py INDICATORS_CSV DSLABS_DATA_FOLDER
"""

import re
import sys
import zlib
from pathlib import Path

import pandas as pd
import rdata

GAPMINDER_NAMES = {
    "Bolivia (Plurinational State of)": "Bolivia",
    "Brunei Darussalam": "Brunei",
    "Cabo Verde": "Cape Verde",
    "Congo": "Congo, Rep.",
    "Côte d'Ivoire": "Cote d'Ivoire",
    "Czechia": "Czech Republic",
    "Democratic Republic of the Congo": "Congo, Dem. Rep.",
    "Iran (Islamic Republic of)": "Iran",
    "Kyrgyzstan": "Kyrgyz Republic",
    "Lao People's Democratic Republic": "Lao",
    "Micronesia (Federated States of)": "Micronesia, Fed. Sts.",
    "Republic of Korea": "South Korea",
    "Republic of Moldova": "Moldova",
    "Russian Federation": "Russia",
    "Saint Lucia": "St. Lucia",
    "Saint Vincent and the Grenadines": "St. Vincent and the Grenadines",
    "Slovakia": "Slovak Republic",
    "Syrian Arab Republic": "Syria",
    "The former Yugoslav republic of Macedonia": "Macedonia, FYR",
    "United Kingdom of Great Britain and Northern Ireland": "United Kingdom",
    "United Republic of Tanzania": "Tanzania",
    "United States of America": "United States",
    "Venezuela (Bolivarian Republic of)": "Venezuela",
    "Viet Nam": "Vietnam",
}


def read_gapminder(folder: Path) -> pd.DataFrame:
    """An installed R package keeps each table in Rdata.rdb as four bytes of length, then zlib data."""
    start, length = rdata.read_rds(folder / "Rdata.rdx")["variables"]["gapminder"]
    stored = (folder / "Rdata.rdb").read_bytes()[start + 4 : start + length]
    return rdata.conversion.convert(rdata.parser.parse_data(zlib.decompress(stored), extension=".rds"))


def main(indicators: Path, dslabs: Path) -> None:
    table = pd.read_csv(indicators, dtype=str, encoding="utf-8")  # as text, so that no digit changes
    table = table.drop(columns=table.filter(regex=r"\((?:wo)?men\)").columns)
    table.columns = ["_".join(re.findall("[a-z0-9]+", name.lower())) for name in table.columns]
    target = read_gapminder(dslabs).set_index(["country", "year"])["life_expectancy"].to_dict()
    keys = zip(table["country"].replace(GAPMINDER_NAMES), table["year"].astype(int))
    table.insert(3, "life_expectancy", [target.get(key) for key in keys])
    table.to_csv(Path(__file__).with_name("life_expectancy.csv"), index=False, lineterminator="\n")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
