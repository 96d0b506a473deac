"""The seven places of the journey, and the temple at its end."""

from typing import NamedTuple

from ..formats import LAST_LEVEL
from ..text import PLACE_NAMES

LEVELS_A_CHAPTER = 9


class Chapter(NamedTuple):
    """One place, and the idea that its levels bring."""

    number: int
    key: str  # The key names the place's picture.
    idea: str
    lesson: str  # The first level shows this one sentence.
    has_fresh_puzzles: bool = True

    @property
    def place(self) -> str:
        return PLACE_NAMES[self.key]

    @property
    def level_numbers(self) -> range:
        first = (self.number - 1) * LEVELS_A_CHAPTER + 1
        return range(first, min(first + LEVELS_A_CHAPTER, LAST_LEVEL + 1))


# `make messages` collects the ideas and the lessons.
CHAPTERS = (
    Chapter(
        1,
        "paris",
        "Build a tower",
        "Bring both disks to the golden ring, and never put the larger on the smaller.",
        has_fresh_puzzles=False,
    ),
    Chapter(
        2,
        "hanoi",
        "The goal is a pattern",
        "Here the goal is a pattern: put each disk where the small model has it.",
    ),
    Chapter(
        3, "canterbury", "A fourth peg", "A fourth peg opens shorter ways: bring the tower to D."
    ),
    Chapter(4, "london", "Short pegs", "A short peg holds only as many disks as fit on it."),
    Chapter(
        5, "venice", "Roads, some one-way", "Disks travel only along the arrows: bring both to B."
    ),
    Chapter(
        6,
        "antwerp",
        "Same colours may not touch",
        "A disk may not lie on one of its own colour and shape.",
    ),
    Chapter(
        7,
        "benares",
        "Several rules at once",
        "Now the rules come together: mind both the arrows and the colours.",
    ),
    Chapter(
        8,
        "temple",
        "One tower, every rule",
        "Bring the tower to D under every rule. It can be done in 64 moves.",
        has_fresh_puzzles=False,
    ),
)


def chapter_of(level: int) -> Chapter:
    return CHAPTERS[(level - 1) // LEVELS_A_CHAPTER]


def chapter(number: int) -> Chapter:
    return CHAPTERS[number - 1]
