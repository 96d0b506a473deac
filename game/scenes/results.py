"""The best results, and clearing them."""

from itertools import groupby

from ..formats import phrases
from ..ui.box import Space
from ..ui.controls import Button, button_row, paragraph, table_row
from ..ui.node import Role
from ..ui.page import Page
from .kit.context import Context
from .kit.sheet import Sheet


class ResultsSheet(Sheet):
    name = "results"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.results = context.profile.results
        self._asking = False

    def shown(self) -> None:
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
        some = bool(self.results.lines())
        return [Button("results.clear", tr("Clear results"), self._ask, enabled=some)]

    def fill(self, page: Page, space: Space) -> None:
        if self._asking:
            self._fill_question(page, space)
        else:
            self._fill_records(page, space)

    def _fill_question(self, page: Page, space: Space) -> None:
        # Up here, so that a double tap on Clear cannot answer it.
        tr = self.tr
        question = tr("Clear all your results? This cannot be undone.")
        space.top(page.gap)
        paragraph(page, "results.question", space, question, 20, gap=20, role=Role.STATUS)
        answers = [
            Button("results.keep", tr("Keep them"), self.back, primary=True),
            Button("results.confirm", tr("Clear"), self._clear),
        ]
        button_row(page, space.top(page.control), answers)

    def _fill_records(self, page: Page, space: Space) -> None:
        tr, lines = self.tr, self.results.lines()
        titles = (tr("Disks"), tr("Solved"), tr("Fewest moves"), tr("Best time"))
        groups = groupby(enumerate(lines, 1), lambda line: phrases.variant(tr, line[1][0]))
        for group, (variant, members) in enumerate(groups, 1):
            space.top(page.gap)
            paragraph(page, f"results.group.{group}", space, variant, bold=True, gap=2)
            table_row(page, f"results.titles.{group}", space.top(34), titles)
            for number, (puzzle, best) in members:
                counts = map(tr.number, (puzzle.disks, best.solved, best.fewest_moves))
                cells = (*counts, tr.tenths(best.seconds))
                table_row(page, f"results.{number}", space.top(38, 3), cells, titles)
        rule = tr("A tower of two or more disks counts here when you move it from A without help.")
        space.top(page.gap)
        if not lines:
            paragraph(page, "results.empty", space, tr("No results yet."), 20, bold=True)
        paragraph(page, "results.rule", space, rule, 15, page.theme.quiet)

    def _ask(self) -> None:
        self._asking = True

    def _clear(self) -> None:
        self.results.clear()
        self._asking = False
