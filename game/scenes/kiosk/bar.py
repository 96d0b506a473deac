"""The controls that stay in view on every screen of an exhibit."""

from functools import partial

from ...text.language import LANGUAGES
from ...ui.box import Space
from ...ui.controls import Button, ButtonFace, button
from ...ui.metrics import Breakpoint, Gap
from ...ui.node import Action
from ...ui.page import Page, Shape
from ..base.context import Context
from .drift import DRIFT, bar_drift
from .policy import KioskPolicy

_LEAST_HALF = (6.4, 5.0)  # A game needs this many touch targets across and down.
_LEAST_SIDE = 56


def can_lower(page: Page) -> bool:
    across = page.box.width / page.touch
    down = page.box.height / 2 / page.touch
    return page.shape is Shape.TALL and across >= _LEAST_HALF[0] and down >= _LEAST_HALF[1]


def take_bar(
    page: Page, context: Context, low: bool, toggle_reach: Action, drift: float | None
) -> Action:
    """Takes the bar's room from the page. Returns what builds it, for after the scene."""
    tr = context.tr
    languages = KioskPolicy.of(context).settings.languages
    sound = context.options.sound
    toggle_sound = partial(context.change_options, sound=not sound)
    text = tr("Sound on") if sound else tr("Sound off")
    specs = [Button("kiosk.sound", text, toggle_sound, "sound" if sound else "muted")]
    if len(languages) > 1:
        other = languages[(languages.index(tr.language) + 1) % len(languages)]
        switch = partial(context.change_options, language=other)
        specs.insert(0, Button("kiosk.language", LANGUAGES[other], switch, "language"))
    if can_lower(page):
        text = tr("Use the whole screen") if low else tr("Bring everything lower")
        specs.append(Button("kiosk.reach", text, toggle_reach, "up" if low else "down"))
        if low:
            page.box = Space(page.box).bottom(page.box.height / 2)

    space = Space(page.box)
    gap = page.gap
    side = max(page.touch, _LEAST_SIDE)
    if page.shape is Shape.TALL:
        strip = Space(space.bottom(side + gap)).top(side).at_most(len(specs) * (2 * side + gap))
        boxes = strip.inset(gap + DRIFT, 0).columns(len(specs), gap)
    else:
        strip = Space(space.left(side + gap)).right(side).inset(0, gap + Gap.TIGHT)
        boxes = Space(strip).bottom(len(specs) * (side + gap) - gap).rows(len(specs), gap)
        if page.box.width > Breakpoint.CENTRED_EXHIBIT * side:
            space.right(side + gap)
    if drift is not None:
        slide = bar_drift(drift)
        tall = page.shape is Shape.TALL
        boxes = [
            box._replace(x=box.x + slide - DRIFT) if tall else box._replace(y=box.y - slide)
            for box in boxes
        ]
    page.box = space.rest

    def build() -> None:
        for box, spec in zip(boxes, specs, strict=True):
            button(
                page,
                box,
                spec,
                ButtonFace.STACKED if spec.id == "kiosk.language" else ButtonFace.ICON,
            )

    return build
