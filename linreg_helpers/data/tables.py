"""A learner's own table, from a CSV, TSV, text or .xlsx file as people really save them."""

import csv
import glob
import importlib
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import median_high
from tempfile import TemporaryDirectory
from typing import Any

import pandas as pd

from linreg_helpers.data.cells import AMOUNT, DATE, GAP, MISSING, TWO_WAYS, Column, fits
from linreg_helpers.language import _

__all__ = ["read_table"]

MAX_MEGABYTES = 250
MAX_COLUMNS = 2000
HEAD = 200  # the rows that settle the layout
VALUE = re.compile(f"{AMOUNT}|{DATE}")
YEAR = re.compile(r"(19|20)\d\d")
TOTAL = r"(?i)((grand )?totals?|sum|average|mean|tổng( cộng| số)?|cộng|trung bình) ?:?"


def read_table(
    path: str | Path,
    *,
    header: int | bool | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    dayfirst: bool | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    missing: Sequence[str] = (),
    text: Sequence[str] = (),
) -> pd.DataFrame:
    """Read a CSV, TSV, text or .xlsx table. `table.attrs["notes"]` says what was left out or converted.

    Where the file can be read in two ways, a ValueError names the option that settles it:
    `header`, the row of column names, counted from 1 (False if there is none); `separator`, between cells;
    `decimal`, "." or ","; `dayfirst`, True if 01/02/2024 is in February; `encoding`, such as "cp1252";
    `sheet`, by name; `missing`, further words for an empty cell; `text`, columns to keep as written.
    """
    for option, value, valid in [
        ("header", header, header is False or header in (None, *range(1, HEAD))),
        ("separator", separator, separator in (None, *",;\t| :")),
        ("decimal", decimal, decimal in (None, ".", ",")),
        ("dayfirst", dayfirst, dayfirst in (None, True, False)),
        ("missing", missing, isinstance(missing, list | tuple)),
        ("text", text, isinstance(text, list | tuple)),
    ]:
        if not valid:
            message = _("{option}={value!r} is not allowed. help(lh.read_table) describes the options.")
            raise ValueError(message.format(option=option, value=value))
    file = local_file(path)
    workbook = zipfile.is_zipfile(file)
    config = {"autoinstall_known_extensions": False, "autoload_known_extensions": False}
    with TemporaryDirectory() as folder, need("duckdb").connect(config=config) as db:
        db.execute("SET TimeZone = 'UTC'; SET enable_progress_bar = false")
        db.execute("SET temp_directory = ?", [folder])
        content = sheet_text(file, sheet, decimal or ".") if workbook else file_text(file, encoding)
        split_cells(db, content, "\t" if workbook else separator, Path(folder) / "table.txt")
        del content
        names, body, notes = find_table(db, header, ragged=workbook)
        if unknown := [name for name in text if name not in names.values()]:
            message = _("There is no column {name!r}. The columns are {names}.")
            raise ValueError(message.format(name=unknown[0], names=list(names.values())))
        db.execute("CREATE TABLE missing AS SELECT unnest(?) AS word", [["", *MISSING, *map(str, missing)]])
        table, columns = {}, []
        for field, name in names.items():
            # Among codes such as EU and AS, NA is a place.
            literal = (
                name in text
                or not db.execute(f"FROM {body} WHERE NOT {fits('[A-Z]{2}|', field)} LIMIT 1").fetchone()
                and db.execute(f"FROM {body} WHERE {field} NOT IN ('', 'NA') LIMIT 1").fetchone()
            )
            empty = f"{field} = ''" if literal else f"{field} IN (FROM missing)"
            columns.append(Column(db, f"(SELECT row, if({empty}, NULL, {field}) AS cell FROM {body})", name))
        numeric = [column for column in columns if column.kind == "number" and column.name not in text]
        # A workbook's own numbers say nothing about how someone typed those that it holds as text.
        marks = {min(column.marks) for column in numeric if len(column.marks) == 1 and not workbook}
        for column in columns:
            if column in numeric:
                table[column.name] = column.numbers(decimal, marks)
            elif column.kind == "date" and column.name not in text:
                table[column.name] = column.dates(dayfirst)
            else:
                table[column.name] = column.values()
            if column.unit:
                message = _("Column {name!r} was written with {unit}, and is read as plain numbers.")
                notes.append(message.format(name=column.name, unit=column.unit))
    frame = pd.DataFrame(table)
    frame.attrs["notes"] = notes
    return frame


def need(module: str, package: str | None = None) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError:
        message = _("Reading this file needs {package}. Run %pip install {package} in a cell and try again.")
        raise ImportError(message.format(package=package or module)) from None


def local_file(path: str | Path) -> Path:
    if re.match(r"\w\w+:/", str(path)):
        raise ValueError(_("{path} is a web address. Download the file and give its path.").format(path=path))
    file = Path(path).expanduser()
    if file.is_dir():
        raise ValueError(_("{path} is a folder. Give the path of one file in it.").format(path=path))
    if not file.is_file():
        message = _("There is no file {path}. Check its name and its folder, or upload it first.")
        raise ValueError(message.format(path=file.absolute()))
    check_size(file.stat().st_size)
    return file


def check_size(size: int) -> None:
    if size > MAX_MEGABYTES * 10**6:
        message = _(
            "The file holds {size} MB of data, and the limit is {limit} MB. Save a part of it as CSV."
        )
        raise ValueError(message.format(size=-(-size // 10**6), limit=MAX_MEGABYTES))


def file_text(file: Path, encoding: str | None) -> str:
    try:
        data = file.read_bytes()
    except OSError:
        message = _("{path} cannot be opened. Close it in Excel, and check that you may read it.")
        raise ValueError(message.format(path=file)) from None
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise ValueError(_("This is an old .xls workbook, or one with a password. Save it as plain .xlsx."))
    try:
        decoded = need("bs4", "beautifulsoup4").UnicodeDammit(
            data, user_encodings=["utf-8", "cp1258", "cp1252"]
        )
        text = data.decode(encoding) if encoding else decoded.unicode_markup or ""
    except (UnicodeError, LookupError):
        message = _('The file cannot be read with encoding={encoding!r}. Save it as "CSV UTF-8".')
        raise ValueError(message.format(encoding=encoding)) from None
    start = text[:4000].lstrip("\ufeff \r\n")
    if re.match(r"(?i)<(!|\?xml|html|head|body|table|div|meta|script)", start):
        raise ValueError(_("This is a web page, not a table. Download the data itself (on GitHub: Raw)."))
    controls = len(re.findall(r"[\0-\b\x0e-\x19]", start))
    if controls > 1 + len(start) / 100 or re.match(r'%PDF|PK\x03|\{\\rtf|[\[{]\s*["\[{]', start):
        raise ValueError(_("This file is not a table, or it is damaged. Save the data as CSV or .xlsx."))
    if not encoding and not text.isascii() and not decoded.original_encoding.startswith("utf"):
        message = _(
            "The file is not Unicode, and was read as {encoding}. If its accents look wrong, "
            'pass encoding="cp1252" or the one that it uses, or save it as "CSV UTF-8".'
        )
        warnings.warn(message.format(encoding=decoded.original_encoding), stacklevel=3)
    return text


def sheet_text(file: Path, sheet: str | None, decimal: str) -> str:
    """One sheet as tab-separated text, so that workbooks and text files go the same way from here."""

    def written(value: Any) -> Any:
        if not isinstance(value, float):
            return value
        return (str(value) + "0" * bool(re.fullmatch(TWO_WAYS, str(value)))).replace(".", decimal)

    openpyxl, text = need("openpyxl"), io.StringIO()
    with file.open("rb") as stream, warnings.catch_warnings(action="ignore"):
        try:
            size = sum(member.file_size for member in zipfile.ZipFile(stream).infolist())
            pages = {}
            if size <= MAX_MEGABYTES * 10**6:
                for page in openpyxl.load_workbook(stream, read_only=True, data_only=True).worksheets:
                    page.reset_dimensions()
                    if page.title == sheet or page.sheet_state == "visible" and any(map(any, page.values)):
                        pages[page.title] = page
            chosen = sheet in pages or sheet is None and len(pages) <= 1
            if chosen and pages:
                rows = pages[sheet or min(pages)].values
                csv.writer(text, delimiter="\t").writerows(map(written, row) for row in rows)
        except Exception:  # a damaged workbook fails in many ways
            message = _("This archive is not an .xlsx workbook, or it is damaged. Unzip it or save it again.")
            raise ValueError(message) from None
    check_size(size)
    if not chosen:
        message = _("The workbook has the sheets {names}. Choose one, as in sheet={name!r}.")
        raise ValueError(message.format(names=list(pages), name=next(iter(pages), "")))
    return text.getvalue()


def split_cells(db: Any, text: str, separator: str | None, scratch: Path) -> None:
    """Fill the table `grid`: a `row` number, then the cells, with NULL past the end of a short row."""
    text = unicodedata.normalize("NFC", text.lstrip("\ufeff"))
    for old, new in [("\r\n", "\n"), ("\r", "\n"), ("\xa0", " "), ("\u202f", " "), ("\0", "")]:
        text = text.replace(old, new)
    lines = re.sub(r'"[^"]*"', "_", text[:500_000]).split("\n")[:HEAD]
    lines = [line for line in lines if line.strip()]

    def usual(pattern: str) -> bool:
        return 2 * sum(bool(re.search(pattern, line)) for line in lines) > len(lines)

    # DuckDB's own choice splits 1,5;2,5 at the commas, and skips all the rows above one that is too long.
    if separator is None:
        separator = next((sign for sign in "\t;,|" if usual(f"[{sign}]")), None)
        if separator is None and usual(r"\S +\S") or separator == "\t" and usual(r"\d  +[-.\d]"):
            separator = " "
    if separator == " ":
        spaced = (line.replace("\t", " ").strip() for line in text.split("\n"))
        return split_cells(
            db, tabbed(csv.reader(spaced, delimiter=" ", skipinitialspace=True)), "\t", scratch
        )
    # DuckDB would skip an empty line, and so miscount the rows.
    scratch.write_bytes(re.sub(r"\n(?=\n)|^(?=\n)", r"\g<0> ", text).encode())
    separator = separator or "\t"
    width = 1 + max((line.count(separator) for line in lines), default=0)
    if width > MAX_COLUMNS:
        raise ValueError(_("The table has more than {limit} columns. Keep fewer.").format(limit=MAX_COLUMNS))
    fields = {f"c{index}": "VARCHAR" for index in range(width)}
    trimmed = ", ".join(f"trim({field}) AS {field}" for field in fields)
    try:
        db.execute(
            f"""CREATE TABLE grid AS SELECT row_number() OVER () AS row, {trimmed}
            FROM read_csv(?, delim = ?, columns = {fields}, auto_detect = false, header = false, quote = '"',
                          escape = '"', null_padding = true, nullstr = '\x01', parallel = false)""",
            [glob.escape(str(scratch)), separator],
        )
    except need("duckdb").Error as error:
        line = re.search(r"Line: (\d+)", str(error))
        raise uneven(int(line[1]) if line else 1) from None


def tabbed(rows: Iterable[Iterable[Any]]) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter="\t").writerows(rows)
    return text.getvalue()


def uneven(row: int) -> ValueError:
    message = _(
        "Row {row} has more or fewer cells than the others. Look there for a missing cell, an unclosed quote "
        "or a separator inside a value. If the file was split at the wrong sign, pass separator=."
    )
    return ValueError(message.format(row=row))


def find_table(db: Any, header: int | None, ragged: bool) -> tuple[dict[str, str], str, list[str]]:
    """The columns' names by field, SQL for the rows of data, and notes on what lies around them."""
    fields = db.table("grid").columns[1:]
    filled = "(" + " OR ".join(f"{field} != ''" for field in fields) + ")"
    head = {row: cells for row, *cells in db.execute(f"FROM grid WHERE {filled} LIMIT {HEAD}").fetchall()}
    tail = db.execute(f"FROM grid WHERE {filled} ORDER BY row DESC LIMIT 20").fetchall()
    no_data = ValueError(_("The file has no rows of data. Check that it was saved or downloaded in full."))
    if not head or header and header not in head:
        raise no_data
    used = {row: [index for index, cell in enumerate(cells) if cell] for row, cells in head.items()}
    reach, count = median_high(row[-1] for row in used.values()), median_high(map(len, used.values()))
    top = header or next(row for row in head if used[row][-1] >= reach and 2 * len(used[row]) > count)
    if header is False:
        top = next(
            row for row in head if any(VALUE.fullmatch(cell or "") for cell in head[row]) or row == top
        )
    named = has_names(head, top) if header is None else bool(header)
    dropped = [(row, cells) for row, cells in head.items() if row < top]

    bottom = tail[0][0]
    for row, *cells in tail:
        words = [cell for cell in cells if cell]
        note = count > 1 and len(words) == 1 and re.match(r"```|[#*]|[^:]*\D:", words[0])
        label = fields[cells.index(words[0])]
        total = (
            re.fullmatch(TOTAL, words[0])
            and not db.execute(
                f"FROM grid WHERE row > {top} AND row < {row} AND {label} = ?", [words[0]]
            ).fetchone()
        )
        if row <= top or not (note or total):
            break
        dropped.append((row, cells))
        bottom = row - 1
    body = f"(FROM grid WHERE row BETWEEN {top + named} AND {bottom} AND {filled})"
    rows, *any_filled = db.execute(f"SELECT count(*), bool_or(COLUMNS('^c') != '') FROM {body}").fetchone()
    if not rows:
        raise no_data

    names: dict[str, str] = {}
    for field, cell, has_cells in zip(fields, head[top], any_filled):
        name = " ".join((cell or "").split()) if named else ""
        if name or has_cells:
            stem = name = name or f"column_{len(names) + 1}"
            for copy in range(2, len(fields) + 2):
                if name not in names.values():
                    break
                name = f"{stem}_{copy}"
            names[field] = name
    if not ragged:
        last = [field for field, cell in zip(fields, head[top]) if cell is not None][-1]
        beyond = [f"{field} != ''" for field in fields[fields.index(last) + 1 :]]
        short = f"{max(set(names) & set(fields[: fields.index(last) + 1]), key=fields.index)} ISNULL"
        if odd := db.execute(f"FROM {body} WHERE {' OR '.join([short, *beyond])} LIMIT 1").fetchone():
            raise uneven(odd[0])
    message = _("Row {row} is a title, a note or a total, and was left out: {text}")
    notes = [
        message.format(row=row, text=" | ".join(filter(None, cells))[:80]) for row, cells in sorted(dropped)
    ]
    return names, body, notes


def has_names(head: dict[int, list[str | None]], top: int) -> bool:
    """Whether row `top` names the columns: it does if it has words, or years, above columns of values."""
    below = [cells for row, cells in head.items() if row > top]
    words, values, years = [], [], []
    for cell, *column in zip(head[top], *below):
        rest = [item for item in column if item and item not in MISSING]
        if cell and cell not in MISSING and not re.fullmatch(GAP, cell):
            if YEAR.fullmatch(cell) and not (rest and all(map(YEAR.fullmatch, rest))):
                years.append(cell)
            elif VALUE.fullmatch(cell):
                values.append(cell)
            elif any(map(VALUE.fullmatch, rest)):
                words.append(cell)
    if not values and (
        words
        or not years
        or len(years) > 1
        and years == sorted(set(years))
        and not YEAR.fullmatch(head[top][0] or "")
    ):
        return True
    if values and not words and top == min(head) and values[:3] != ["0", "1", "2"]:
        return False
    message = _(
        "It is not clear whether row {row} holds column names or data. Pass header= with the number of the "
        "row that holds the names, as in header={row}, or header=False if there is none."
    )
    raise ValueError(message.format(row=top))
