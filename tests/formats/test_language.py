import ast
import json
import re
from datetime import date
from pathlib import Path
from string import Formatter

import fontpkg_lato
import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po
from fontTools.ttLib import TTFont

import game
from game.resources import asset
from game.text import dates, phrases
from game.text.language import LANGUAGES, Translator, pick_language
from tools.build_hook import compile_catalogues
from tools.messages import source_messages

CATALOGUES = sorted(path.stem for path in asset("locale").glob("*.po"))


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize(
    ("word", "numbers"),
    [("ruch", [1]), ("ruchy", [2, 4, 22, 1023]), ("ruchów", [0, 5, 12, 14, 21, 31, 112])],
)
def test_polish_has_three_plural_forms(word, numbers):
    for n in numbers:
        assert phrases.moves(Translator("pl"), n).split() == [str(n), word]


def test_german_and_ukrainian_have_their_plural_forms_numbers_and_dates():
    de, uk, day = Translator("de"), Translator("uk"), date(2026, 3, 1)
    assert [phrases.moves(de, n).split()[1] for n in (0, 1, 21)] == ["Züge", "Zug", "Züge"]
    words = [phrases.moves(uk, n).split()[1] for n in (1, 21, 3, 22, 5, 11, 112)]
    assert words == ["хід"] * 2 + ["ходи"] * 2 + ["ходів"] * 3
    assert (de.number(59049), de.tenths(6.2), uk.number(59049)) == (
        "59.049",
        "0:06,2",
        "59\u00a0049",
    )
    assert [dates.day_and_month(tr, day).split() for tr in (de, uk)] == [
        ["1.", "März"],
        ["1", "березня"],
    ]
    assert dates.month_and_year(uk, day).lower() == "березень 2026"


def test_a_new_catalogue_is_all_that_a_language_needs(tmp_path):
    with (tmp_path / "fr.po").open("wb") as file:
        write_po(file, Catalog("fr"))
    compile_catalogues(tmp_path, tmp_path)
    index = json.loads((tmp_path / "languages.json").read_bytes())
    assert (list(index), index["fr"]["name"], index["fr"]["point"]) == (
        ["en", "fr"],
        "Français",
        ",",
    )


@pytest.mark.parametrize("language", CATALOGUES)
def test_the_font_has_every_letter_and_the_lists_of_dates_are_whole(language):
    letters = TTFont(Path(fontpkg_lato.ROOT, "files", "Lato-Regular.ttf")).getBestCmap()
    with asset(f"locale/{language}.po").open("rb") as file:
        entries = [entry for entry in read_po(file) if entry.id]
    used = {c for entry in entries for c in set("".join(entry.string)) - set("".join(entry.id))}
    assert [c for c in used | set(LANGUAGES[language]) if ord(c) not in letters] == []
    tr, days = Translator(language), [date(2026, month, 9) for month in range(1, 13)]
    for write in (dates.day_and_month, dates.month_and_year):
        assert len({write(tr, day) for day in days}) == 12
    assert len(dates.weekdays(tr)) == 7


@pytest.mark.parametrize("language", CATALOGUES)
def test_every_message_has_its_translation_with_the_same_placeholders(language):
    with asset(f"locale/{language}.po").open("rb") as file:
        catalogue = read_po(file)
    messages = [message.id for message in source_messages() if message.id]
    assert len(messages) > 100
    assert [english for english in messages if english not in catalogue] == []
    for english in messages:
        entry = catalogue[english]
        assert not entry.fuzzy, english
        count = 1 if isinstance(english, str) else catalogue.num_plurals
        assert len(forms(entry.string)) == count, english
        for text in forms(entry.string):
            assert text, english
            assert placeholders(text) == placeholders(forms(english)[-1]), english


def test_no_message_hides_from_the_catalogue_inside_an_f_string():
    known = source_messages()
    calls = (
        node
        for path in Path(game.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] == "tr"
    )
    written = {call.args[0].value for call in calls if isinstance(call.args[0], ast.Constant)}
    assert len(written) > 100
    assert [message for message in written if message not in known] == []


def test_numbers_and_times():
    en, pl = Translator("en"), Translator("pl")
    assert (en.number(59049), pl.number(59049)) == ("59,049", "59\u00a0049")
    assert (en.tenths(59.96), pl.tenths(6.2), en.clock(3661.9)) == ("1:00.0", "0:06,2", "1:01:01")


def test_the_first_known_language_is_picked():
    assert pick_language(["xx-XX", "pl_PL.UTF-8", "en"]) == "pl"
    assert pick_language(["en-GB", "pl"]) == pick_language(["C"]) == "en"
    assert pick_language(["Ukrainian_Ukraine.1251"]) == pick_language(["uk-UA"]) == "uk"


def test_no_message_in_the_source_is_missed_by_the_catalogue():
    """The extractor sees neither into an f-string nor a translator of another name."""
    known = {message.id for message in source_messages()}
    for path in Path(game.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(function, [ast.Constant(str(text)), *_]):
                    is_translated = re.search(r"(^|[._])tr$", ast.unparse(function))
                    assert not is_translated or text in known, f"{path.name}: {text}"
