"""The outline that makes the top of a tower look like one piece."""

from ..ui.compositor import Sprite, sprite
from ..ui.page import Page
from .geometry import Geometry
from .motion import Pose


def outline_piece(page: Page, shape: Geometry) -> None:
    """The outline goes round all the disks but the largest, of a tower on the first peg."""
    base = Pose(shape.peg_x(0), shape.level_y(1), 0)
    page.draw_sprites([piece_outline(page, shape, shape.disks - 1, base)])


def piece_outline(page: Page, shape: Geometry, disks: int, base: Pose) -> Sprite:
    """Round so many of the smallest disks, of which the largest is at `base`."""
    px = page.art.px
    margin = shape.thickness * 0.3
    below = shape.disk_width(disks) * shape.tilt * 1.1
    above = disks * shape.thickness + shape.disk_width(1) * shape.tilt + margin / 2
    line = px(max(1.5, shape.column / 60))
    wide, narrow = (
        px(shape.disk_width(disks) / 2 + margin),
        px(shape.disk_width(1) / 2 + margin / 2),
    )
    width, height = 2 * (wide + line), px(above + below) + 2 * line
    shoulder = height - line - px(shape.thickness + below)
    side = (narrow, line), (wide, shoulder), (wide, height - line)
    corners = [*side, *((-x, y) for x, y in reversed(side))]
    points = " ".join(f"{width // 2 + x},{y}" for x, y in corners)
    picture = page.art.svg(
        "sprites/piece", width, height, points=points, colour=page.theme.progress, line=line
    )
    return sprite(picture, px(base.x) - width // 2, px(base.y - above) - line)
