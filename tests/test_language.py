"""The catalogue is complete, and each translation keeps what the code fills in."""

import re
from collections import Counter

import pytest
from babel.messages.pofile import read_po
from matplotlib.font_manager import findfont, get_font

import linreg_helpers as lh
from lessons.tools.messages import all_messages
from linreg_helpers.language import LOCALE, _, catalogue, get_language, speaking

PARTS = sorted((LOCALE / "vi").glob("*.po"))
each_part = pytest.mark.parametrize("part", PARTS, ids=lambda part: part.stem)


def entries(part):
    with part.open("rb") as file:
        return {message.id: message.string for message in read_po(file) if message.id}


def test_every_message_is_translated_once_and_none_is_left_over():
    counts = Counter(message for part in PARTS for message in entries(part))
    assert counts.keys() == all_messages(), "Run `python -m lessons.tools.messages`."
    assert [message for message, count in counts.items() if count > 1] == []


@each_part
def test_translations_keep_placeholders_and_decimals(part):
    kept = re.compile(r"\{[^{}]*\}|\d+\.\d+")
    for english, vietnamese in entries(part).items():
        assert vietnamese, english
        assert sorted(kept.findall(english)) == sorted(kept.findall(vietnamese)), english


def test_the_bundled_font_has_every_vietnamese_letter():
    glyphs = get_font(findfont("DejaVu Sans")).get_charmap()
    letters = {letter for english, text in catalogue("vi").items() for letter in set(text) - set(english)}
    assert [letter for letter in letters if letter.isalpha() and ord(letter) not in glyphs] == []


def test_the_language_can_be_switched_and_an_unknown_one_is_refused():
    with speaking("vi"):
        assert _("Correct") == "Chính xác"
    assert get_language() == "en" and _("Correct") == "Correct"
    with pytest.raises(ValueError, match="no language 'fr'"):
        lh.set_language("fr")
