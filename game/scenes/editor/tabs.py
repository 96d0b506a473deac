"""The editor's controls. Each tab fills three rows, and hands a changed puzzle to `change`."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial
from itertools import combinations
from math import ceil
from typing import NamedTuple

from ...engine.position import PEG_LETTERS, Position, peg_name
from ...engine.puzzle import Puzzle
from ...engine.rules.colours import Colours
from ...engine.rules.heights import Heights
from ...engine.rules.judge import PEG_COUNTS
from ...engine.rules.roads import Roads
from ...player import editing
from ...text import phrases, words
from ...text.language import Translator
from ...text.rule_words import COLOUR_NAMES
from ...ui.box import Box
from ...ui.controls import Button, ButtonFace, button, button_background, choice, label, switch
from ...ui.metrics import Gap, TextSize
from ...ui.node import Node, Role
from ...ui.page import Page
from ...views.sprites import RULE_COLOURS, number_ink

_SWATCH_INSET = 6
_SYMBOL = 14


class Tab(StrEnum):
    """The part of a puzzle that is being set."""

    START = "start"
    GOAL = "goal"
    HEIGHTS = "heights"
    ROADS = "roads"
    COLOURS = "colours"


def tab_names(tr: Translator) -> dict[Tab, str]:
    names = tr("Start"), tr("Goal"), tr("Heights"), tr("Roads"), tr("Colours")
    return dict(zip(Tab, names, strict=True))


def instruction(tr: Translator, tab: Tab) -> str:
    return {
        Tab.START: tr("Drag any disk to any peg."),
        Tab.GOAL: tr("This is the goal. Drag the disks into any pattern."),
        Tab.HEIGHTS: tr("Use − to make a peg hold fewer disks."),
        Tab.ROADS: tr("Each button is a road. Press it for one-way, or for none."),
        Tab.COLOURS: tr("Same colours may not touch. Press a number to change its colour."),
    }[tab]


class Controls(NamedTuple):
    """Builds one tab's controls for a puzzle."""

    page: Page
    tr: Translator
    puzzle: Puzzle
    change: Callable[[Puzzle], None]

    def build(self, tab: Tab, rows: Sequence[Box]) -> None:
        builders = self._start, self._goal, self._heights, self._roads, self._colours
        dict(zip(Tab, builders, strict=True))[tab](rows)

    def _start(self, rows: Sequence[Box]) -> None:
        page, tr, puzzle, change = self
        counts = {n: phrases.pegs(tr, n) for n in PEG_COUNTS}
        choice(
            page,
            "editor.pegs",
            rows[0],
            counts,
            puzzle.pegs,
            lambda pegs: change(editing.with_pegs(puzzle, pegs)),
            name=tr("Pegs"),
        )
        self._named_rules(rows[1])
        self._goal_peg(rows[2])

    def _goal(self, rows: Sequence[Box]) -> None:
        page, tr, puzzle, change = self
        self._goal_peg(rows[0])
        mirrored = Position(puzzle.pegs - 1 - peg for peg in puzzle.start)
        mirror = partial(change, editing.with_goal(puzzle, mirrored))
        button(page, rows[1], Button("editor.mirror", tr("Mirror the start"), mirror))
        swap = partial(change, editing.swapped(puzzle))
        button(page, rows[2], Button("editor.swap", tr("Swap start and goal"), swap))

    def _heights(self, rows: Sequence[Box]) -> None:
        page, tr, puzzle, change = self
        heights = puzzle.rules.find(Heights) or Heights()
        columns = zip(*(row.columns(puzzle.pegs, Gap.CELL) for row in rows), strict=True)
        for peg, (above, middle, below) in enumerate(columns):
            name = peg_name(peg)
            height = min(puzzle.disks, heights.of(peg) or puzzle.disks)
            is_short = height < puzzle.disks

            def step(by: int, peg: int = peg, height: int = height) -> None:
                change(editing.with_height(puzzle, peg, height + by))

            taller = Button(
                f"editor.taller.{name}",
                tr("Make {peg} taller", peg=name),
                partial(step, 1),
                "plus",
                is_short,
            )
            button(page, above, taller, ButtonFace.ICON)
            ink = page.theme.text if is_short else page.theme.quiet
            text = f"{name} ≤ {height}"
            label(page, f"editor.height.{name}", middle, text, TextSize.BODY, ink, bold=True)
            shorter = Button(
                f"editor.shorter.{name}",
                tr("Make {peg} shorter", peg=name),
                partial(step, -1),
                "minus",
                height > 1,
            )
            button(page, below, shorter, ButtonFace.ICON)

    def _roads(self, rows: Sequence[Box]) -> None:
        page, tr, puzzle, change = self
        pairs = sorted(combinations(range(puzzle.pegs), 2), key=lambda pair: pair[1] - pair[0])
        self._named_rules(rows[0])
        for box, (left, right) in zip(_cells(rows[1:], len(pairs)), pairs, strict=False):
            ends = {"left": peg_name(left), "right": peg_name(right)}
            sign, spoken = {
                (True, True): ("↔", tr("Between {left} and {right}: both ways", **ends)),
                (True, False): ("→", tr("Only from {left} to {right}", **ends)),
                (False, True): ("←", tr("Only from {right} to {left}", **ends)),
                (False, False): (" × ", tr("Between {left} and {right}: no road", **ends)),
            }[(left, right) in puzzle.rules.roads, (right, left) in puzzle.rules.roads]
            node_id = f"editor.road.{ends['left']}{ends['right']}"
            action = partial(change, editing.with_next_road(puzzle, left, right))
            button(
                page, box, Button(node_id, ends["left"] + sign + ends["right"], action)
            ).label = spoken

    def _colours(self, rows: Sequence[Box]) -> None:
        page, tr, puzzle, change = self
        colours = (puzzle.rules.find(Colours) or Colours()).each
        switch(
            page,
            "editor.colours",
            rows[0],
            tr("Coloured disks"),
            bool(colours),
            lambda on: change(editing.with_colours(puzzle, on)),
        )
        for disk, (box, colour) in enumerate(
            zip(_cells(rows[1:], len(colours)), colours, strict=False), 1
        ):
            node_id = f"editor.colour.{disk}"
            fill, symbol = RULE_COLOURS[colour]
            x, y = box.centre
            button_background(page, node_id, box)
            page.panel(box.inset(_SWATCH_INSET), fill, radius=Gap.SMALL)
            page.icon(symbol, (x - _SYMBOL / 2, y), number_ink(fill), _SYMBOL)
            page.draw_at(
                page.type.render(str(disk), TextSize.BODY, True, number_ink(fill)),
                (x + _SYMBOL / 2, y),
            )
            spoken = tr("Disk {disk}: {colour}", disk=disk, colour=tr(COLOUR_NAMES[colour]))
            page.add(
                Node(
                    node_id,
                    box,
                    Role.BUTTON,
                    spoken,
                    partial(change, editing.with_next_colour(puzzle, disk)),
                )
            )

    def _named_rules(self, row: Box) -> None:
        page, tr, puzzle, change = self
        names = words.rule_sets(tr)
        chosen = None if puzzle.rules.find(Roads) else puzzle.rules.named
        choice(
            page,
            "editor.rules",
            row,
            names,
            chosen,
            lambda rules: change(editing.with_named(puzzle, rules)),
            name=tr("Rules"),
        )

    def _goal_peg(self, row: Box) -> None:
        page, tr, puzzle, change = self
        goals = {name: tr("to {peg}", peg=name) for name in PEG_LETTERS[: puzzle.pegs]}

        def choose(name: str) -> None:
            change(editing.with_goal(puzzle, Position.tower(puzzle.disks, PEG_LETTERS.index(name))))

        choice(page, "editor.goal", row, goals, phrases.goal(puzzle), choose, name=tr("Goal"))


def _cells(rows: Sequence[Box], count: int) -> list[Box]:
    across = count if count <= 5 else ceil(count / len(rows))
    return [cell for row in rows for cell in row.columns(max(1, across), Gap.CELL)]
