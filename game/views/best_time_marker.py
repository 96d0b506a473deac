"""The player's fastest run, as a marker that travels along the progress bar."""

from collections.abc import Callable

from ..ui.box import Box
from ..ui.compositor import Sprite, sprite
from ..ui.page import Page

_SIZE = 13.0


def draw_best_time_marker(page: Page, bar: Box, share: Callable[[], float]) -> None:
    art = page.art
    size = page.art.px(_SIZE)
    marker = art.rounded((size, size), _SIZE / 2, page.theme.panel, page.theme.text, 2.5)
    y = art.px(bar.centre[1]) - size // 2
    last = list[Sprite]()

    def paint() -> list[Sprite]:
        nonlocal last
        now = [sprite(marker, art.px(bar.x + bar.width * share()) - size // 2, y)]
        last = last if now == last else now
        return last

    page.live(paint)
