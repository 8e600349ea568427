"""The language of everything that the package shows, and the gettext catalogue behind it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "vi")
LOCALE = Path(__file__).parent / "locale"

_language = "en"


def set_language(language: str) -> None:
    """Show messages, labels and hints in English ("en") or Vietnamese ("vi")."""
    global _language
    if language not in LANGUAGES:
        raise ValueError(_('There is no language {name!r}. Choose "en" or "vi".').format(name=language))
    _language = language


def get_language() -> str:
    return _language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Use another language inside a `with` block."""
    before = _language
    set_language(language)
    try:
        yield
    finally:
        set_language(before)


@cache
def catalogue(language: str) -> dict[str, str]:
    """Every translation into a language. The catalogue is kept in parts, one .po file per topic."""
    from babel.messages.pofile import read_po

    translations = {}
    for part in sorted((LOCALE / language).glob("*.po")):
        with part.open("rb") as file:
            translations.update({str(m.id): str(m.string) for m in read_po(file) if m.id and m.string})
    return translations


def _(message: str) -> str:
    """The message in the current language."""
    return message if _language == "en" else catalogue(_language).get(message, message)


def N_(message: str) -> str:
    """Mark a message for the catalogue now; `_` translates it when it is shown."""
    return message
