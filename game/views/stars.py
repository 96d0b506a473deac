"""A row of three stars. One that is not earned is an outline, so colour is not the only sign."""

from ..engine.run import MOST_STARS
from ..ui.box import Point
from ..ui.page import Page


def draw_stars(page: Page, centre: Point, size: float, earned: int) -> None:
    theme = page.theme
    for index in range(MOST_STARS):
        point = centre[0] + (index - 1) * size * 1.04, centre[1]
        if index < earned:
            page.icon("star", point, theme.accent, size)
        else:
            page.icon("star-outline", point, theme.disabled, size)
