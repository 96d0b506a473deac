import ast
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.pofile import read_po

import game
from game.resources import asset
from game.text import phrases
from game.text.language import LANGUAGES, Translator, pick_language
from tools.messages import source_messages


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


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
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
