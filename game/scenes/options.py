"""The options."""

from functools import partial

from ..text import words
from ..text.language import LANGUAGES
from ..ui.box import Space
from ..ui.controls import choice, switch
from ..ui.page import Page
from .base.scrolling_scene import ScrollingScene

SCAN_PACES = (3000, 1500, 800)  # milliseconds
VOLUMES = (25, 50, 75, 100)


class OptionsScene(ScrollingScene):
    """Lets the player change the options."""

    name = "options"

    def title(self) -> str:
        return self.tr("Options")

    def fill(self, page: Page, space: Space) -> None:
        tr = self.tr
        context = self.context
        options = self.context.options
        row = partial(space.top, page.control, page.gap)

        self.caption(page, space, "language", tr("Language"))
        set_language = partial(self._set, "language")
        choice(
            page,
            "options.language",
            row(),
            LANGUAGES,
            tr.language,
            set_language,
            name=tr("Language"),
        )
        self.caption(page, space, "speed", tr("Solving speed"))
        set_speed = partial(self._set, "speed")
        choice(
            page,
            "options.speed",
            row(),
            words.speeds(tr),
            options.speed,
            set_speed,
            name=tr("Solving speed"),
        )
        self.caption(page, space, "volume", tr("Volume"))
        volumes = {percent: f"{percent}%" for percent in VOLUMES}
        set_volume = partial(self._set, "volume")
        choice(
            page, "options.volume", row(), volumes, options.volume, set_volume, name=tr("Volume")
        )

        space.top(page.gap)
        switches = [
            ("sound", tr("Sound"), options.sound),
            ("numbers", tr("Numbers on the disks"), options.numbers),
            ("clock", tr("Show the clock"), options.clock),
            ("reduced_motion", tr("Reduced motion"), context.reduced_motion),
            ("ghost", tr("Race your best time"), options.ghost),
            ("light", tr("Light, high contrast"), options.light),
            ("large_text", tr("Larger text"), options.large_text),
        ]
        if context.host.can_fill_screen:
            switches.append(("fullscreen", tr("Full screen"), options.fullscreen))
        for key, text, on in switches:
            node_id = f"options.{key.replace('_', '-')}"
            switch(page, node_id, row(), text, on, partial(self._set, key))

        text = tr("One switch: the focus moves by itself, and Space or a tap anywhere chooses")
        self.caption(page, space, "scan", text)
        paces = {0: tr("Off")} | {ms: f"{tr.decimal(ms / 1000)} s" for ms in SCAN_PACES}
        set_scan = partial(self._set, "scan_milliseconds")
        choice(page, "options.scan", row(), paces, options.scan_milliseconds, set_scan, name=text)

    def _set(self, key: str, value: object) -> None:
        self.context.change_options(**{key: value})
        if key in ("sound", "volume"):
            self.context.play_sound("land-3")
