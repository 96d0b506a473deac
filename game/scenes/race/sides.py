"""What the set-up and the race share: the sides' names, colours and halves of the screen."""

from ...text.language import Translator
from ...ui.box import Box
from ...ui.metrics import Flex, Gap
from ...ui.page import Page, Shape
from ...ui.theme import Colour, Theme

_BETWEEN = Flex(Gap.SNUG, 44)
_STACKED_BETWEEN = Flex(Gap.SNUG, Gap.SECTION)
_LINE = 1.5


def name(tr: Translator, side: int) -> str:
    return (tr("Gold"), tr("Jade"))[side]


def colour(theme: Theme, side: int) -> Colour:
    return (theme.gold, theme.progress)[side]


def score(score: list[int]) -> str:
    return "\u00a0:\u00a0".join(map(str, score))


def halves(page: Page, box: Box) -> list[Box]:
    """One for each side. It draws the line between them."""
    if page.shape is Shape.TALL:
        boxes = box.rows(2, page.flex(_STACKED_BETWEEN))
        line = box.at_most(height=_LINE)
    else:
        boxes = box.columns(2, page.flex(_BETWEEN))
        line = box.at_most(_LINE)
    page.panel(line, page.theme.outline, radius=0)
    return boxes
