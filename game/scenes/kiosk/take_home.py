"""The QR code, as large as it can be."""

from ...formats import Link
from ...ui import Gap, Page, Space, TextSize, Width
from ...ui.controls import note
from ...ui.qr import qr_code
from ..base import Context, Scene
from ..widgets import title_bar
from .policy import KioskPolicy

_MOST_SIZE = 340, 380


class TakeHome(Scene):
    """Shows a QR code that opens the puzzle on the visitor's phone."""

    name = "take-home"

    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context)
        self._link = link

    def build(self, page: Page) -> None:
        tr = self.tr
        space = Space(page.content.at_most(Width.BROAD))
        title_bar(page, self, space, tr("Take it home"))
        address = KioskPolicy.of(self.context).address_of(self._link, tr)
        assert address, "with no address there is no way here"
        card = Space(space.rest.at_most(*_MOST_SIZE))
        page.pane_round(card.rest, Gap.TIGHT)
        below = card.bottom(40, Gap.TIGHT)
        qr_code(page, "kiosk.qr", card.rest, address, tr("QR code"))
        text = tr("Scan to play this puzzle on your phone")
        note(page, "kiosk.qr-caption", below, text, TextSize.CAPTION)
