"""A level as a card: its board, its number and its stars."""

from ...content import wording
from ...content.levels import Level
from ...text import words
from ...ui.box import Box, Space
from ...ui.metrics import Gap, TextSize
from ...ui.node import Node, Role
from ...ui.page import Page
from ...views.stars import draw_stars
from ..base.destinations import ToLevel
from ..base.scene import Scene
from ..widgets.cards import card_background

_LEAST_NAMED_WIDTH = 190
_LEAST_ROOMY_HEIGHT = 100
_LINE_HEIGHT = 24
_TIGHT_LINE_HEIGHT = 17
_STAR_SHARE = 0.72
_STARS_ACROSS = 3.1
_MOST_BOARD_WIDTH = 420


def level_card(page: Page, box: Box, scene: Scene, level: Level, marked: bool, begun: bool) -> Box:
    """Returns the room for its board, which can be drawn last."""
    tr, theme, stars = scene.tr, page.theme, scene.profile.journey.stars(level.number)
    node_id = f"journey.level.{level.number}"
    card_background(page, node_id, box, marked=marked)
    roomy = box.height >= _LEAST_ROOMY_HEIGHT
    space = Space(box.inset(Gap.SMALL, Gap.SNUG if roomy else Gap.ROW))
    line = Space(space.bottom(_LINE_HEIGHT if roomy else _TIGHT_LINE_HEIGHT).inset(Gap.HAIR, 0))
    size = line.rest.height * _STAR_SHARE
    draw_stars(page, line.right(size * _STARS_ACROSS, Gap.HAIR).centre, size, stars)
    title = wording.title(tr, level)
    ink = theme.accent if marked else theme.text
    fits = page.type.width(title, TextSize.TINY, True) <= line.rest.width
    text = title if fits and box.width >= _LEAST_NAMED_WIDTH else str(level.number)
    cut = page.write(text, line.rest, TextSize.CAPTION, ink, bold=True, align="left")
    if begun:
        page.icon("pause", (box.right - Gap.PADDING, box.y + Gap.PADDING), theme.accent, Gap.LOOSE)
    spoken = [title, words.stars(tr, stars), *[tr("Unfinished")] * begun]
    action = scene.to(ToLevel(level, None))
    page.add(Node(node_id, box, Role.BUTTON, ". ".join(spoken), action, cut=cut))
    return space.rest.inset(0, Gap.HAIR).at_most(_MOST_BOARD_WIDTH)
