"""A link as a QR code that a whole class can scan from a projector."""

from dataclasses import replace
from urllib.parse import urlsplit

from ..formats.links import Link, write_link
from ..ui.box import Box, Space
from ..ui.controls import Button, button, label
from ..ui.metrics import Gap, TextSize, Width
from ..ui.page import Page
from ..ui.qr import qr_code
from .base.browser_actions import Copy
from .base.context import Context
from .base.scene import Scene
from .widgets.title_bar import title_bar

_LONGEST_LINK = 1000  # A longer one makes a code too fine to scan.
_COPY_WIDTH = 150
_ADVICE_HEIGHT = 300
_ADDRESS_HEIGHT = 30
_PRIVATE_HOSTS = ("localhost", "127.0.0.1", "::1", "0.0.0.0")


class ShowLink(Scene):
    """Shows the code, or says how to get an address that phones can reach."""

    name = "qr"
    first_focus = "qr.back"

    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context)
        # A pupil's phone keeps its own settings, but for the language of the class.
        link = replace(link, language=context.tr.language)
        self._address = write_link(link, context.host.address, sealed=True)

    def build(self, page: Page) -> None:
        tr = self.tr
        space = Space(page.content)
        if not _is_public(self._address):
            title_bar(page, self, space, tr("QR code"))
            self._build_advice(page, space.rest.at_most(Width.PROSE, _ADVICE_HEIGHT))
            return
        line = Space(Space(space.rest).top(page.control))
        copy = Copy(self.context.host, lambda: self._address)
        corner = line.right(min(_COPY_WIDTH, line.rest.width / 3), Gap.SMALL)
        title_bar(page, self, line, tr("Scan to open it"))
        button(page, corner, Button("qr.copy", tr("Copy link"), copy, "copy"))
        space.top(page.control, page.gap)
        # Whoever cannot scan the code can type this, and find the rest in the game.
        site = self.context.host.address
        label(page, "qr.address", space.bottom(_ADDRESS_HEIGHT), site, TextSize.HEADING)
        qr_code(page, "qr.code", space.rest, self._address, self._address)

    def _build_advice(self, page: Page, box: Box) -> None:
        tr = self.tr
        page.pane(box)
        picture, why, how = box.inset(Gap.PADDING).rows(3, Gap.SMALL)
        page.icon("qr", picture.centre, page.theme.quiet, picture.height)
        text = tr("Phones need a public address, and this copy of the game has none.")
        label(page, "qr.advice.1", why, text, TextSize.LESSON, bold=True)
        text = tr(
            "Publish the web build (./build_web.sh) and open it there, or start this copy "
            "with HANOI_URL set to its whole address, from https://."
        )
        label(page, "qr.advice.2", how, text, TextSize.PROSE)


def _is_public(address: str) -> bool:
    try:
        parts = urlsplit(address)
    except ValueError:
        return False
    is_web = (
        parts.scheme in ("http", "https") and len(address.encode(errors="replace")) <= _LONGEST_LINK
    )
    return is_web and address.isprintable() and parts.hostname not in (None, *_PRIVATE_HOSTS)
