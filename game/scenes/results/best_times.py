"""The best times, as a table for each kind of tower."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from ...engine.puzzle import Puzzle
from ...player.results import Best
from ...text import phrases
from ...text.language import Translator
from ...ui.box import Space
from ...ui.controls import paragraph, table_row
from ...ui.metrics import Breakpoint, Flex, Gap, TextSize
from ...ui.page import Page
from ...views.miniature import draw_miniature
from ..widgets.sections import Fill, sections

_PICTURE_HEIGHT = Flex(84, 120)
_TITLES_HEIGHT = 34
_ROW_HEIGHT = 36
_FIRST_TOWER = Puzzle.tower(3)


def fill_best_times(
    page: Page, space: Space, tr: Translator, lines: Sequence[tuple[Puzzle, Best]]
) -> None:
    groups = groupby(enumerate(lines, 1), lambda line: phrases.variant(tr, line[1][0]))
    fills: list[Fill] = [
        partial(_fill_table, tr, number, name, list(rows))
        for number, (name, rows) in enumerate(groups, 1)
    ]
    sections(page, space, fills, 2 if space.rest.width >= Breakpoint.TWO_SECTIONS else 1)
    sections(page, space, [partial(_fill_rule, tr, bool(lines))])


def _fill_table(
    tr: Translator,
    group: int,
    name: str,
    rows: list[tuple[int, tuple[Puzzle, Best]]],
    page: Page,
    space: Space,
) -> None:
    """The tallest tower that the player has moved stands above its table."""
    tallest = rows[-1][1][0]
    picture = space.top(page.flex(_PICTURE_HEIGHT), page.gap)
    with page.as_time_allows():
        draw_miniature(page, picture, tallest, tallest.goal_position)
    paragraph(page, f"results.group.{group}", space, name, bold=True, gap=Gap.HAIR)
    titles = (tr("Disks"), tr("Solved"), tr("Fewest moves"), tr("Best time"))
    table_row(page, f"results.titles.{group}", space.top(_TITLES_HEIGHT), titles)
    for number, (puzzle, best) in rows:
        counts = map(tr.number, (puzzle.disks, best.solved, best.fewest_moves))
        cells = (*counts, tr.tenths(best.seconds))
        table_row(page, f"results.{number}", space.top(_ROW_HEIGHT, Gap.ROW), cells, titles)


def _fill_rule(tr: Translator, has_any: bool, page: Page, space: Space) -> None:
    if not has_any:
        picture = space.top(page.flex(_PICTURE_HEIGHT), page.gap)
        with page.as_time_allows():
            draw_miniature(page, picture, _FIRST_TOWER)
        paragraph(
            page, "results.empty", space, tr("No results yet."), TextSize.SUBHEADING, bold=True
        )
    rule = tr(
        "A tower of two or more disks counts here if you move it from A without help or Undo."
    )
    paragraph(page, "results.rule", space, rule, TextSize.SMALL, page.theme.quiet)
