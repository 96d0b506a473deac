"""The outline that makes the top of a tower look like one piece."""

from ..ui.lines import draw_lines
from ..ui.page import Page
from .geometry import Geometry


def outline_piece(page: Page, shape: Geometry) -> None:
    """It goes round all the disks but the largest, of a tower on the first peg."""
    disks = shape.disks - 1
    x = shape.peg_x(0)
    margin = shape.thickness * 0.3
    low = shape.level_y(1) + shape.disk_width(disks) * shape.tilt * 0.8
    high = shape.level_y(shape.disks) - shape.disk_width(1) * shape.tilt - margin / 2
    wide, narrow = shape.disk_width(disks) / 2 + margin * 2, shape.disk_width(1) / 2 + margin / 2
    corners = [(x - wide, low), (x + wide, low), (x + narrow, high), (x - narrow, high)]
    draw_lines(page, [[*corners, corners[0]]], page.theme.progress, max(1.5, shape.column / 40))
