"""What stays in view on an exhibit: its controls, and their slow drift against burn-in."""

from functools import partial
from math import ceil, sin

from ...text import LANGUAGES
from ...ui import Action, Box, Breakpoint, Gap, Page, Shape, Space, Width
from ...ui.controls import Button, ButtonFace, button
from ..base import Scene, To, WhenIdle
from ..widgets import title_bar
from .policy import KioskPolicy

_LEAST_HALF = (7.5, 5.0)  # A game needs this many touch targets across and down.
_LEAST_UPRIGHT_LOW_HEIGHT = 384  # The bar then takes its room from the height.
_MOST_LOW_SHARE = 0.6  # Low reach is not offered if it needs more of the height than this.
_MOST_LOW_ASPECT = 2.2  # A seated visitor cannot reach the ends of a wide table either.
_LEAST_HEIGHT = 52
_LEAST_WIDTH = 72  # A language's name needs this much.
DRIFT = 14.0  # Things drift by this many points each way.
# The periods have no common measure, so the path does not repeat soon.
_SECONDS_A_RADIAN = {"across": 23, "down": 31, "bar": 27}


def low_part(page: Page) -> Box | None:
    """The part of the screen that a child or a seated visitor can reach, if a game fits there."""
    box = page.box
    across, down = (each * page.touch for each in _LEAST_HALF)
    height = max(box.height / 2, down, 340)
    if page.shape is Shape.TALL:
        fits = box.width >= across and box.height / 2 >= down
        return Space(box).bottom(max(height, _LEAST_UPRIGHT_LOW_HEIGHT)) if fits else None
    fits = height <= box.height * _MOST_LOW_SHARE
    return Space(box).bottom(height).at_most(height * _MOST_LOW_ASPECT) if fits else None


def take_bar(page: Page, scene: Scene, low: bool, toggle_reach: Action) -> Action:
    """Takes the bar's room from the page. Returns what builds it, for after the scene."""
    context = scene.context
    tr = context.tr
    drift = scene.drift_seconds
    tall = page.shape is Shape.TALL  # The bar keeps its edge of the screen in low reach too.
    sound = context.options.sound
    toggle_sound = partial(context.change_options, sound=not sound)
    text = tr("Sound on") if sound else tr("Sound off")
    specs = [
        *_language_button(scene),
        Button("kiosk.sound", text, toggle_sound, "sound" if sound else "muted"),
    ]
    if part := low_part(page):
        text, icon = (tr("Full size"), "whole-screen") if low else (tr("Low reach"), "seated")
        specs.append(Button("kiosk.reach", text, toggle_reach, icon))
        if low:
            page.box = part

    space = Space(page.box)
    gap = page.gap
    side = max(page.touch, _LEAST_HEIGHT if tall else _LEAST_WIDTH)
    if tall:
        strip = Space(space.bottom(side + gap)).top(side).at_most(len(specs) * (2 * side + gap))
        boxes = strip.inset(gap + DRIFT, 0).columns(len(specs), gap)
    else:
        strip = Space(space.left(side + gap)).right(side).inset(0, gap + Gap.TIGHT)
        boxes = Space(strip).bottom(len(specs) * (side + gap) - gap).rows(len(specs), gap)
        if page.box.width > Breakpoint.CENTRED_EXHIBIT * side:
            space.right(side + gap)
    if drift is not None:
        slide = bar_drift(drift)
        boxes = [
            box._replace(x=box.x + slide - DRIFT) if tall else box._replace(y=box.y - slide)
            for box in boxes
        ]
    page.box = space.rest

    def build() -> None:
        for box, spec in zip(boxes, specs, strict=True):
            face = ButtonFace.ICON if spec.id == "kiosk.sound" else ButtonFace.STACKED
            button(page, box, spec, face)

    return build


def _language_button(scene: Scene) -> list[Button]:
    """Two languages have a switch that names the other one, and more have a list."""
    context = scene.context
    languages = KioskPolicy.of(context).settings.languages
    others = [code for code in languages if code != context.tr.language]
    if len(others) == 1:
        switch = partial(context.change_options, language=others[0])
        return [Button("kiosk.language", LANGUAGES[others[0]], switch, "language")]
    show = scene.to(To.BACK if scene.name == "languages" else LanguagePicker)
    # The label stays in English, since it is for those who cannot read the screen.
    return [Button("kiosk.language", "Language", show, "language")] if others else []


class LanguagePicker(Scene):
    """Names each language on offer in itself."""

    name = "languages"
    first_focus = "languages.back"
    when_idle = WhenIdle.GO_BACK

    def build(self, page: Page) -> None:
        codes = KioskPolicy.of(self.context).settings.languages
        space = Space(page.content.at_most(Width.BROAD))
        title_bar(page, self, space, self.tr("Language"))
        rows = ceil(len(codes) / 2)
        grid = space.rest.at_most(Width.PROSE, rows * (110 + Gap.WIDE))
        for box, code in zip(grid.grid(rows, 2, Gap.WIDE), codes, strict=False):
            choose = partial(self._choose, code)
            is_chosen = code == self.tr.language
            button(
                page, box, Button(f"languages.{code}", LANGUAGES[code], choose, primary=is_chosen)
            )

    def _choose(self, code: str) -> None:
        self.context.change_options(language=code)
        self.back()


def drifted(box: Box, seconds: float) -> Box:
    """A box that wanders slowly within this one."""
    inner = box.inset(DRIFT)
    x = round(DRIFT * sin(seconds / _SECONDS_A_RADIAN["across"]))
    y = round(DRIFT * sin(seconds / _SECONDS_A_RADIAN["down"]))
    return inner._replace(x=inner.x + x, y=inner.y + y)


def bar_drift(seconds: float) -> int:
    """How far the exhibit's own controls have slid, from nothing to twice `DRIFT`."""
    return round(DRIFT * (1 + sin(seconds / _SECONDS_A_RADIAN["bar"])))
