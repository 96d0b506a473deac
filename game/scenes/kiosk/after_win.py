"""What an exhibit adds to a win: the doubling, and a small code to take the puzzle home."""

from ...engine import Puzzle
from ...ui import Box, Gap, Node, Page, Role, Space, TextSize, Width
from ...ui.controls import note
from ...ui.qr import qr_code
from ...views.doubling import draw_doubling, in_words
from ..base import Scene
from ..base.destinations import ToAbout
from ..widgets import card_background

_DOUBLING_HEIGHTS = 78, 220
_LEAST_TOWER_HEIGHT = 96
_LEAST_HEADED_HEIGHT = 110
_CODE_SIDE = 104
_LEAST_WIDTH_FOR_CODE = 440
_LEAST_HEIGHT_FOR_CODE = 150


def build_doubling_and_code(
    page: Page, box: Box, scene: Scene, puzzle: Puzzle, address: str | None
) -> Box:
    """Returns the room that is left for the tower. A small screen has the code in its menu."""
    space = Space(box)
    least, most = _DOUBLING_HEIGHTS
    height = max(page.touch, least, min(most, box.height * 0.42 // 1))
    if box.height - height < _LEAST_TOWER_HEIGHT:
        beside = space.right(box.width * 0.56, page.gap)
        _build_doubling(page, beside, scene, puzzle.disks)
        return space.rest
    strip = Space(space.bottom(height, Gap.TIGHT).at_most(Width.BROAD))
    if address and strip.rest.width >= _LEAST_WIDTH_FOR_CODE and height >= _LEAST_HEIGHT_FOR_CODE:
        _build_code(page, strip.right(_CODE_SIDE + 2 * Gap.SMALL, page.gap), scene, address)
    _build_doubling(page, strip.rest, scene, puzzle.disks)
    return space.rest


def _build_doubling(page: Page, box: Box, scene: Scene, disks: int) -> None:
    tr = scene.tr
    card_background(page, "win.doubling", box)
    space = Space(box.inset(Gap.SMALL, Gap.SNUG))
    title = tr("One more disk, twice the moves plus one")
    if box.height >= _LEAST_HEADED_HEIGHT:
        line = Space(space.top(page.flex(16, 26), Gap.HAIR))
        page.icon("next", line.right(Gap.PADDING).centre, page.theme.quiet, Gap.PADDING)
        if page.type.width(title, TextSize.SMALLEST, True) > line.rest.width:
            title = tr("Moves for each tower")
        page.write(
            title, line.rest, TextSize.NARROW_STATUS, page.theme.text, bold=True, align="left"
        )
    draw_doubling(page, space.rest, tr, disks)
    explain = scene.to(ToAbout(disks, True))
    page.add(Node("win.doubling", box, Role.BUTTON, in_words(tr, disks), explain))


def _build_code(page: Page, box: Box, scene: Scene, address: str) -> None:
    page.pane(box)
    space = Space(box.inset(Gap.SMALL).at_most(height=_CODE_SIDE + 34))
    qr_code(page, "kiosk.qr", space.top(_CODE_SIDE), address, scene.tr("QR code"))
    text = scene.tr("Take it home")
    note(page, "kiosk.qr-caption", space.rest, text, TextSize.NOTE)
