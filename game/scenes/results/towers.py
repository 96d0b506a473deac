"""Every tower with its stars."""

from dataclasses import replace

from ...engine.position import Position
from ...engine.puzzle import Puzzle, most_disks
from ...engine.rules.judge import Rules
from ...engine.run import MOST_STARS
from ...player.results import tower_of
from ...text import phrases, words
from ...ui.box import Box, Space
from ...ui.controls import button_background, label, paragraph
from ...ui.metrics import Breakpoint, Gap, TextSize
from ...ui.node import Node, Role
from ...ui.page import Page
from ...views.emblems import draw_tower_mark
from ...views.stars import draw_stars
from ..base.scrolling_scene import ScrollingScene

# Every kind of tower that has a line of its own in the results.
VARIANTS = tuple(
    dict.fromkeys(
        tower_of(Puzzle.tower(1, rules.pegs, rules.named, goal))
        for rules in Rules.every_plain()
        for goal in range(rules.pegs - 1, 0, -1)
    )
)
_MOST_CELLS = 10
_CELL_HEIGHT = 54
_NAME_WIDTH = 112
_MARK = 22
_NUMBER_WIDTH = 24
_STAR = 13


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
            row = Space(space.top(_CELL_HEIGHT, Gap.CELL))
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
    tr = scene.tr
    theme = page.theme
    earned = scene.profile.stars.of(tower)
    if page.shows(box):
        button_background(page, node_id, box)
        if earned == MOST_STARS:
            page.panel(box, None, theme.accent)
        space = Space(box.inset(0, Gap.SNUG).at_most(_MARK + _NUMBER_WIDTH))
        line = Space(space.top(_MARK + Gap.HAIR))
        draw_tower_mark(page, line.left(_MARK), tower.disks, coloured=bool(earned))
        ink = theme.text if earned else theme.quiet
        page.write_at(str(tower.disks), line.rest.centre, TextSize.COMPACT, ink, bold=True)
        draw_stars(page, space.rest.centre, _STAR, earned)
    text = f"{phrases.disks(tr, tower.disks)}, {variant}. {words.stars(tr, earned)}"
    page.add(Node(node_id, box, Role.BUTTON, text, scene.starter(tower)))
