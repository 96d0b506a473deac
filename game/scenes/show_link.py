"""A link as a QR code that a whole class can scan from a projector."""

from dataclasses import replace

from ..formats import Link, web_host, write_link
from ..ui import Box, Gap, Page, Space, TextSize, Width
from ..ui.controls import Button, button, label
from ..ui.qr import qr_code
from .base import Context, Copy, Scene
from .widgets import title_bar

_LONGEST_LINK = 1000  # A longer one makes a code too fine to scan.
_PRIVATE_HOSTS = ("localhost", "127.0.0.1", "::1", "0.0.0.0")


class ShowLink(Scene):
    """Shows the code, or says how to get an address that phones can reach."""

    name = "qr"
    first_focus = "qr.back"
    is_passing = True

    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context)
        # A pupil's phone keeps its own settings, but for the language of the class.
        link = replace(link, language=context.tr.language)
        self._address = write_link(link, context.host.address, sealed=True)

    def build(self, page: Page) -> None:
        space = Space(page.content)
        if not _is_public(self._address):
            title_bar(page, self, space, self.tr("QR code"))
            self._build_advice(page, space.rest.at_most(Width.PROSE, 300))
            return
        line = Space(Space(space.rest).top(page.control))
        copy = Copy(self.context.host, lambda: self._address)
        corner = line.right(min(150, line.rest.width / 3), Gap.SMALL)
        title_bar(page, self, line, self.tr("Scan to open it"))
        button(page, corner, Button("qr.copy", self.tr("Copy link"), copy, "copy"))
        space.top(page.control, page.gap)
        # Whoever cannot scan the code can type this, and find the rest in the game.
        site = self.context.host.address
        label(page, "qr.address", space.bottom(30), site, TextSize.HEADING)
        qr_code(page, "qr.code", space.rest, self._address, self._address)

    def _build_advice(self, page: Page, box: Box) -> None:
        page.pane(box)
        picture, why, how = box.inset(Gap.PADDING).rows(3, Gap.SMALL)
        page.icon("qr", picture.centre, page.theme.quiet, picture.height)
        text = self.tr("Phones need a public address, and this copy of the game has none.")
        label(page, "qr.advice.1", why, text, TextSize.LESSON, bold=True)
        text = self.tr(
            "Publish the web build (./build_web.sh) and open it there, or start this copy "
            "with HANOI_URL set to its whole address, from https://."
        )
        label(page, "qr.advice.2", how, text, TextSize.PROSE)


def _is_public(address: str) -> bool:
    is_short = len(address.encode(errors="replace")) <= _LONGEST_LINK
    return is_short and web_host(address) not in (None, *_PRIVATE_HOSTS)
