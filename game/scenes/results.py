"""The best results, and clearing them."""

from dataclasses import replace
from functools import partial
from itertools import groupby

from ..engine.position import Position
from ..engine.puzzle import Puzzle, most_disks
from ..engine.rule_set import RuleSet
from ..player.results import line_of
from ..text import phrases, words
from ..ui.box import Box, Space
from ..ui.controls import Button, button_background, button_row, choice, paragraph, table_row
from ..ui.metrics import Breakpoint, Gap, TextSize
from ..ui.node import Node, Role
from ..ui.page import Page
from ..views.stars import draw_stars
from .base.bookmark import Bookmark
from .base.context import Context
from .base.scrolling_scene import ScrollingScene

# Every kind of tower that has a line of its own in the results.
VARIANTS = tuple(
    dict.fromkeys(
        line_of(Puzzle.tower(1, rule_set.pegs, rule_set.rules, goal))
        for rule_set in RuleSet.every()
        for goal in range(rule_set.pegs - 1, 0, -1)
    )
)
_MOST_CELLS = 10
_CELL_HEIGHT = 52
_NUMBER_RISE = 9
_STAR = 13
_TITLES_HEIGHT = 34
_ROW_HEIGHT = 38


class ResultsScene(ScrollingScene):
    """Shows the player's stars and best times."""

    name = "results"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.results = context.profile.results
        self.stars = context.profile.stars
        self._asking = False
        self._tab = "stars"

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.name, times=self._tab == "times")

    def restore(self, bookmark: Bookmark) -> None:
        self._tab = "times" if bookmark.number("times") else "stars"

    def shown(self) -> None:
        self.stars.reload()
        self.results.reload()

    def title(self) -> str:
        return self.tr("Results")

    def back(self) -> None:
        if self._asking:
            self._asking = False
        else:
            super().back()

    def footer(self) -> list[Button]:
        tr = self.tr
        if self._asking:
            return []
        some = bool(self.results.lines() or self.stars.total)
        return [Button("results.clear", tr("Clear results"), self._ask, enabled=some)]

    def fill(self, page: Page, space: Space) -> None:
        if self._asking:
            self._fill_question(page, space)
            return
        tabs = {"stars": self.tr("Stars"), "times": self.tr("Best times")}
        row = space.top(page.control, page.gap)
        choice(
            page,
            "results.tab",
            row,
            tabs,
            self._tab,
            partial(setattr, self, "_tab"),
            name=self.title(),
        )
        (self._fill_stars if self._tab == "stars" else self._fill_records)(page, space)

    def _fill_stars(self, page: Page, space: Space) -> None:
        tr = self.tr
        across = _MOST_CELLS // (1 if space.rest.width >= Breakpoint.TEN_CELLS else 2)
        rule = tr("One star for solving a tower, two without help, three in the minimum too.")
        paragraph(page, "results.rule", space, rule, TextSize.CAPTION, page.theme.quiet, gap=0)
        for group, variant in enumerate(VARIANTS, 1):
            name = phrases.variant(tr, variant)
            self.caption(page, space, f"variant.{group}", name)
            towers = [
                replace(variant, start=Position.tower(n + 1))
                for n in range(most_disks(variant.pegs))
            ]
            for first in range(0, len(towers), across):
                boxes = space.top(_CELL_HEIGHT, Gap.CELL).columns(across, Gap.CELL)
                for box, tower in zip(boxes, towers[first:], strict=False):
                    self._build_cell(page, f"results.cell.{group}.{tower.disks}", box, tower, name)

    def _build_cell(self, page: Page, node_id: str, box: Box, tower: Puzzle, variant: str) -> None:
        tr = self.tr
        earned = self.stars.of(tower)
        (x, y) = box.centre
        if page.shows(box):
            button_background(page, node_id, box)
            number = page.type.render(str(tower.disks), TextSize.READING, True, page.theme.text)
            page.draw_at(number, (x, y - _NUMBER_RISE))
            draw_stars(page, (x, y + Gap.WIDE), _STAR, earned)
        text = f"{phrases.disks(tr, tower.disks)}, {variant}. {words.stars(tr, earned)}"
        page.add(Node(node_id, box, Role.BUTTON, text, self.starter(tower)))

    def _fill_question(self, page: Page, space: Space) -> None:
        # Up here, so that a double tap on Clear cannot answer it.
        tr = self.tr
        question = tr("Clear all your stars and best times? This cannot be undone.")
        space.top(page.gap)
        paragraph(
            page,
            "results.question",
            space,
            question,
            TextSize.SUBHEADING,
            gap=Gap.SECTION,
            role=Role.STATUS,
        )
        answers = [
            Button("results.keep", tr("Keep them"), self.back, primary=True),
            Button("results.confirm", tr("Clear"), self._clear),
        ]
        button_row(page, space.top(page.control), answers)

    def _fill_records(self, page: Page, space: Space) -> None:
        tr = self.tr
        lines = self.results.lines()
        titles = (tr("Disks"), tr("Solved"), tr("Fewest moves"), tr("Best time"))
        groups = groupby(enumerate(lines, 1), lambda line: phrases.variant(tr, line[1][0]))
        for group, (variant, members) in enumerate(groups, 1):
            space.top(page.gap)
            paragraph(page, f"results.group.{group}", space, variant, bold=True, gap=Gap.HAIR)
            table_row(page, f"results.titles.{group}", space.top(_TITLES_HEIGHT), titles)
            for number, (puzzle, best) in members:
                counts = map(tr.number, (puzzle.disks, best.solved, best.fewest_moves))
                cells = (*counts, tr.tenths(best.seconds))
                table_row(page, f"results.{number}", space.top(_ROW_HEIGHT, Gap.ROW), cells, titles)
        rule = tr("A tower of two or more disks counts here when you move it from A without help.")
        space.top(page.gap)
        if not lines:
            paragraph(
                page, "results.empty", space, tr("No results yet."), TextSize.SUBHEADING, bold=True
            )
        paragraph(page, "results.rule", space, rule, TextSize.CAPTION, page.theme.quiet)

    def _ask(self) -> None:
        self._asking = True

    def _clear(self) -> None:
        self.results.clear()
        self.stars.clear()
        self._asking = False
