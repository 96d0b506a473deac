"""The two tabs of the results: every tower with its stars, and the best times."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from ...engine import MOST_STARS, Position, Puzzle, Rules, most_disks
from ...player import Best, tower_of
from ...text import Translator, phrases, words
from ...ui import Box, Breakpoint, Flex, Gap, Node, Page, Role, Space, TextSize
from ...ui.controls import button_background, label, paragraph, table_row
from ...views import draw_miniature, draw_stars, draw_tower_mark
from ..base.scrolling_scene import ScrollingScene
from ..widgets import sections

# Every kind of tower that has a line of its own in the results.
VARIANTS = tuple(
    dict.fromkeys(
        tower_of(Puzzle.tower(1, rules.pegs, rules.named, goal))
        for rules in Rules.every_plain()
        for goal in range(rules.pegs - 1, 0, -1)
    )
)
_MOST_CELLS = 10
_NAME_WIDTH = 112
_MARK = 22
_STAR = 13
_PICTURE_HEIGHT = Flex(84, 120)
_Row = tuple[int, tuple[Puzzle, Best]]
_FIRST_TOWER = Puzzle.tower(3)


def fill_towers(scene: ScrollingScene, page: Page, space: Space) -> None:
    tr = scene.tr
    names_beside = space.rest.width >= Breakpoint.TEN_CELLS + _NAME_WIDTH
    across = _MOST_CELLS // (1 if space.rest.width >= Breakpoint.TEN_CELLS else 2)
    for group, variant in enumerate(VARIANTS, 1):
        name = phrases.variant(tr, variant)
        if not names_beside:
            scene.caption(page, space, f"variant.{group}", name)
        towers = [
            replace(variant, start=Position.tower(n + 1)) for n in range(most_disks(variant.pegs))
        ]
        for first in range(0, len(towers), across):
            row = Space(space.top(54, Gap.CELL))
            if names_beside:
                box = row.left(_NAME_WIDTH, Gap.CELL)
                lines = name.replace(" · ", "\n", 1)
                label(
                    page, f"results.variant.{group}", box, lines, TextSize.SMALL, align="left"
                ).label = name
            for box, tower in zip(row.rest.columns(across, Gap.CELL), towers[first:], strict=False):
                _build_cell(scene, page, f"results.cell.{group}.{tower.disks}", box, tower, name)
        space.top(0 if names_beside else Gap.SNUG)
    rule = tr("One star for solving a tower from A, two without help, three in the minimum too.")
    paragraph(page, "results.rule", space, rule, TextSize.SMALL, page.theme.quiet)


def _build_cell(
    scene: ScrollingScene, page: Page, node_id: str, box: Box, tower: Puzzle, variant: str
) -> None:
    earned = scene.profile.stars.of(tower)
    if page.shows(box):
        button_background(page, node_id, box)
        if earned == MOST_STARS:
            page.panel(box, None, page.theme.accent)
        space = Space(box.inset(0, Gap.SNUG).at_most(_MARK + 24))
        line = Space(space.top(_MARK + Gap.HAIR))
        draw_tower_mark(page, line.left(_MARK), tower.disks, coloured=bool(earned))
        ink = page.theme.text if earned else page.theme.quiet
        page.write_at(str(tower.disks), line.rest.centre, TextSize.COMPACT, ink, bold=True)
        draw_stars(page, space.rest.centre, _STAR, earned)
    text = f"{phrases.disks(scene.tr, tower.disks)}, {variant}. {words.stars(scene.tr, earned)}"
    page.add(Node(node_id, box, Role.BUTTON, text, scene.starter(tower)))


def fill_best_times(
    page: Page, space: Space, tr: Translator, lines: Sequence[tuple[Puzzle, Best]]
) -> None:
    groups = groupby(enumerate(lines, 1), lambda line: phrases.variant(tr, line[1][0]))
    fills = [partial(_fill_table, tr, n, list(rows)) for n, (_, rows) in enumerate(groups, 1)]
    sections(page, space, fills, 2 if space.rest.width >= Breakpoint.TWO_SECTIONS else 1)
    sections(page, space, [partial(_fill_rule, tr, bool(lines))])


def _fill_table(tr: Translator, group: int, rows: list[_Row], page: Page, space: Space) -> None:
    """The tallest tower that the player has moved stands above its table."""
    tallest = rows[-1][1][0]
    picture = space.top(page.flex(_PICTURE_HEIGHT), page.gap)
    with page.as_time_allows():
        draw_miniature(page, picture, tallest, tallest.goal_position)
    name = phrases.variant(tr, tallest)
    paragraph(page, f"results.group.{group}", space, name, bold=True, gap=Gap.HAIR)
    titles = (tr("Disks"), tr("Solved"), tr("Fewest moves"), tr("Best time"))
    table_row(page, f"results.titles.{group}", space.top(34), titles)
    for number, (puzzle, best) in rows:
        counts = map(tr.number, (puzzle.disks, best.solved, best.fewest_moves))
        cells = (*counts, tr.tenths(best.seconds))
        table_row(page, f"results.{number}", space.top(36, Gap.ROW), cells, titles)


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
