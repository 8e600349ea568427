"""Add the messages that lack a translation to a part of the catalogue, and drop those no longer used.

    python -m lessons.tools.messages lesson04 linreg_helpers/*/lesson04.py

adds them to locale/vi/lesson04.po with empty translations, and prints them numbered. Fill them in there, or
run the same command with `--fill FILE`, where each line of FILE is a number, a space and the translation.
"""

import argparse
import importlib
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from linreg_helpers.data.files import PACKAGE
from linreg_helpers.exercises.definitions import Exercise, Question
from linreg_helpers.exercises.source import COMMENT, body, docstring
from linreg_helpers.language import LOCALE, catalogue

EXTRACTORS = {".py": "python", ".html": "jinja2.ext:babel_extract"}


def texts_of(exercise: Exercise) -> Iterator[str]:
    yield from exercise.hints
    yield from (mistake.explanation for mistake in exercise.mistakes)
    if isinstance(exercise, Question):
        yield exercise.why
    else:
        yield docstring(exercise)
        for function in filter(None, (exercise.reference, exercise.broken)):
            yield from COMMENT.findall(body(function))


def messages_in(path: Path) -> Iterator[str]:
    found = extract_from_file(EXTRACTORS[path.suffix], path, keywords={"_": None, "N_": None, "gettext": None})
    yield from (str(entry[1]) for entry in found)
    if path.parent.name == "exercises" and path.stem.startswith("lesson"):
        for exercise in importlib.import_module(f"linreg_helpers.exercises.{path.stem}").EXERCISES:
            yield from texts_of(exercise)


def all_messages() -> set[str]:
    paths = [path for folder in (PACKAGE, Path(__file__).parent) for path in folder.rglob("*")]
    return {message for path in paths if path.suffix in EXTRACTORS for message in messages_in(path)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("part", help="the .po file's name, without its ending")
    parser.add_argument("files", nargs="+", type=Path, help="every source file whose messages belong in it")
    parser.add_argument("--fill", type=Path, help="numbered translations; write a line break as \\n")
    options = parser.parse_args()

    path, part = LOCALE / "vi" / f"{options.part}.po", Catalog(fuzzy=False)
    own = {}
    if path.exists():
        with path.open("rb") as file:
            own = {str(message.id): str(message.string) for message in read_po(file) if message.id}
    used = list(dict.fromkeys(message for source in options.files for message in messages_in(source)))
    still_used = set(used) if own.keys() <= set(used) else all_messages()  # another topic may share one
    own = {message: text for message, text in own.items() if text and message in still_used}
    for line in options.fill.read_text(encoding="utf-8").splitlines() if options.fill else []:
        number, _space, text = line.partition(" ")
        own[used[int(number)]] = text.replace("\\n", "\n")
    for number, message in enumerate(used):
        if message not in own and message not in catalogue("vi"):
            own[message] = ""
            print(number, message.replace("\n", "\\n"))
    for message, text in own.items():
        part.add(message, text).flags.clear()
    with path.open("wb") as file:
        file.write(b'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n')
        write_po(file, part, width=120, omit_header=True)


if __name__ == "__main__":
    main()
