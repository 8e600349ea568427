"""Columns of text into numbers and dates. DuckDB works on the cells, so that long tables stay quick."""

from typing import Any

import pandas as pd

from linreg_helpers.language import _

MISSING = ["?", "NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "#N/A"]
GAP = r"(?i:n/?a|none|[-–—]+|\.+|#[A-Z/0]+[!?])"  # missing among numbers and dates, but text among text
UNIT = r"(?i:[$€£¥₫%]|vn[dđ]|usd|eur|đồng|đ|nghìn|triệu|tỷ|tỉ|k?g|[kcm]?m[2²]?|°[cf])"
AMOUNT = rf"[-+−(]?(?:[$€£¥₫] ?)?-?[.,]?\d[\d., '’]*(?:[eE][-+]?\d+)?(?: ?{UNIT})?[-)]?"
NUMBER = {  # by decimal mark
    ".": r"[-+]?(\d+\.?\d*|\.\d+|[1-9]\d{0,2}([, '’]\d{3})+(\.\d*)?)([eE][-+]?\d+)?",
    ",": r"[-+]?(\d+,?\d*|,\d+|[1-9]\d{0,2}([. '’]\d{3})+(,\d*)?)([eE][-+]?\d+)?",
}
TWO_WAYS = r"[-+]?[1-9]\d{0,2}[.,]\d{3}"
DATE = (
    r"(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/]\d\d?[-/]\d\d|\d\d?[-/.]\d\d?[-/.]\d{4}"
    r"|(\d\d?[- ][A-Za-z]{3,9}|[A-Za-z]{3,9} \d\d?),?[- ]\d\d(\d\d)?)([T ]\d\d?:.*)?"
)
TIMES = ["", " %H:%M", " %H:%M:%S", " %I:%M %p", " %I:%M:%S %p"]


def fits(pattern: str, cell: str = "cell") -> str:
    return f"regexp_full_match({cell}, $re${pattern}$re$)"


class Column:
    """A column of text, given as SQL with the fields `row` and `cell`, and what its cells look like."""

    def __init__(self, db: Any, cells: str, name: str) -> None:
        self.db, self.cells, self.name = db, cells, name
        self.kind, self.digits, self.unit, self.marks = "number", "cell", "", set(NUMBER)
        if self.first("NOT " + fits(r"-?\d*[.,]?\d+")):
            counts = f"count(*), count_if({fits(AMOUNT)}), count_if({fits(DATE)})"
            filled, amounts, dates = self.ask(counts, f"NOT {fits(GAP)}")
            if not filled or 2 * max(amounts, dates) < filled:
                self.kind = "text"
                return
            self.kind = "number" if amounts > dates else "date"
            self.cells = f"(SELECT row, if({fits(GAP)}, NULL, cell) AS cell FROM {cells})"
            bare = f"replace(regexp_replace(cell, ' ?{UNIT} ?', ''), '−', '-')"
            self.digits = rf"regexp_replace({bare}, '^\((.*)\)$|^(.*)-$', '-\1\2')"
        if self.first(fits(r"0\d+|0\d+( \d+)+|\d{16,}")) and not self.first("NOT " + fits(r"[\w ]+")):
            self.kind = "text"  # codes, which would lose their first zeros or their last digits
        if self.kind == "number":
            self.marks = {mark for mark in NUMBER if not self.first("NOT " + fits(NUMBER[mark], self.digits))}

    def ask(self, what: str, where: str = "true") -> Any:
        return self.db.execute(f"SELECT {what} FROM {self.cells} WHERE cell NOTNULL AND {where}").fetchone()

    def first(self, where: str) -> tuple[int, str] | None:
        return self.ask("row, cell", f"{where} LIMIT 1")

    def refuse(self, where: str, message: str) -> None:
        if found := self.first(where):
            raise ValueError(message.format(name=self.name, row=found[0], cell=found[1][:60]))

    def values(self, expression: str = "cell") -> pd.Series:
        return self.db.execute(f"SELECT {expression} AS value FROM {self.cells}").df()["value"]

    def refuse_strays(self, readable: str) -> None:
        message = _(
            "Row {row} has {cell!r} in column {name!r}, which otherwise holds numbers or dates. Correct the "
            "cell, or pass missing=[{cell!r}] to leave it empty, or text=[{name!r}] to keep the column as "
            "text. If that row holds the column names, pass header={row}."
        )
        self.refuse(f"NOT ({readable})", message)

    def numbers(self, decimal: str | None, other_marks: set[str]) -> pd.Series:
        """`other_marks` are the decimal marks that the file's other columns leave no doubt about."""
        if not self.marks:
            self.refuse_strays(fits("|".join(NUMBER.values()), self.digits))
        marks = {decimal} if decimal else self.marks
        if len(marks) == 2 and len(other_marks) == 1:
            marks = other_marks
        if len(marks) == 2:
            message = _(
                "Row {row} has {cell!r} in column {name!r}, and nothing shows whether its mark separates "
                'decimals or thousands. Pass decimal="." or decimal="," to say which is the decimal mark.'
            )
            self.refuse(fits(TWO_WAYS, self.digits), message)
        mark = max(marks, default=".")
        if mark not in self.marks:
            message = _(
                "Row {row} has {cell!r} in column {name!r}, which does not fit the decimal mark in use. "
                "Write all the numbers one way, check decimal=, or pass text=[{name!r}] to keep them as text."
            )
            self.refuse("NOT " + fits(NUMBER[mark], self.digits), message)
        if self.digits != "cell":
            unit = f"lower(regexp_extract(cell, '{UNIT}'))"
            self.unit = self.ask(f"mode({unit})")[0]
            message = _(
                "Row {row} has {cell!r} in column {name!r}, in another unit than the rest. "
                "Use one unit for the whole column, or pass text=[{name!r}] to keep it as text."
            )
            self.refuse(f"{unit} != '{self.unit}' AND {self.digits} != '0'", message)
        plain = self.digits
        for sign in {".": ",", ",": "."}[mark] + (" '’" if self.digits != "cell" else ""):
            plain = f"replace({plain}, $re${sign}$re$, '')"
        values = self.values(f"replace({plain}, ',', '.')::DOUBLE") / (100 if self.unit == "%" else 1)
        return values.astype("int64") if ((values % 1 == 0) & (values.abs() < 2**53)).all() else values

    def dates(self, dayfirst: bool | None) -> pd.Series:
        dashed = r"regexp_replace(cell, '^(\w+)[-/. ](\w+)[-/., ]+', '\1-\2-')"
        year_first = f"make_timestamp(epoch_us(try_cast({dashed} AS TIMESTAMPTZ)))"
        readings = []
        for order in {True: ["%d-%m"], False: ["%m-%d"], None: ["%d-%m", "%m-%d"]}[dayfirst]:
            days = [order, "%d-%b", "%d-%B", "%b-%d", "%B-%d"]
            formats = [f"{day}-{year}{time}" for day in days for year in ("%y", "%Y") for time in TIMES]
            date = f"if({fits('[0-9]{4}.*')}, {year_first}, try_strptime({dashed}, {formats}))"
            readings.append(f"if({fits(DATE)}, {date}, NULL)")
        whole = [reading for reading in readings if not self.first(f"{reading} ISNULL")]
        if not whole:
            self.refuse_strays(max(readings, key=lambda date: self.ask(f"count({date})")) + " NOTNULL")
        if len(whole) == 2:
            message = _(
                "Row {row} has the date {cell!r} in column {name!r}, and no row shows whether the day or "
                "the month comes first. Pass dayfirst=True or dayfirst=False."
            )
            self.refuse(f"NOT {fits('[0-9]{4}.*')} AND {whole[0]} != {whole[1]}", message)
        return self.values(whole[0]).astype("datetime64[us]")
