"""Labels, buttons and their kin. Each draws itself on a page and adds its node."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple, TypeVar

from .box import Box, Point, Space
from .metrics import RADIUS, TOUCH, Gap, Length, TextSize
from .node import Action, Group, Node, Role
from .page import Align, Page
from .theme import Colour, mix

T = TypeVar("T")
_ICON = 22.0
_ICON_GAP = 9.0
_BADGE_HEIGHT = 17.0


class Button(NamedTuple):
    """What a button says and does, apart from where it goes."""

    id: str
    label: str
    action: Action
    icon: str | None = None
    enabled: bool = True
    primary: bool = False


class ButtonFace(Enum):
    """How a button shows its label and its icon."""

    TEXT = auto()
    ICON = auto()
    BESIDE = auto()
    STACKED = auto()


def label(
    page: Page,
    node_id: str,
    box: Box,
    text: str,
    size: Length = TextSize.BODY,
    colour: Colour | None = None,
    *,
    bold: bool = False,
    align: Align = "centre",
    role: Role = Role.TEXT,
) -> Node:
    page.write(text, box, size, colour or page.theme.text, bold=bold, align=align)
    return page.add(Node(node_id, box, role, text))


# A screen reader announces each change of a status.
status = partial(label, role=Role.STATUS)


def note(
    page: Page, node_id: str, box: Box, text: str, size: Length = TextSize.SMALL, **style: Any
) -> Node:
    """Words that are quiet by default."""
    return label(page, node_id, box, text, size, **{"colour": page.theme.quiet, **style})


def heading(
    page: Page,
    node_id: str,
    box: Box,
    text: str,
    size: Length = TextSize.HEADING,
    align: Align = "centre",
) -> None:
    label(page, node_id, box, text, size, bold=True, align=align, role=Role.HEADING)


def paragraph(
    page: Page,
    node_id: str,
    space: Space,
    text: str,
    size: Length = TextSize.BODY,
    colour: Colour | None = None,
    *,
    bold: bool = False,
    gap: float = Gap.WIDE,
    role: Role = Role.TEXT,
) -> None:
    """Text that takes as much height from the space as it needs."""
    box = space.top(page.text_height(text, size, space.rest.width, bold=bold), gap)
    label(page, node_id, box, text, size, colour, bold=bold, align="left", role=role)


def figure(
    page: Page,
    node_id: str,
    box: Box,
    value: str,
    caption: str,
    colour: Colour | None = None,
    counted: str = "",
) -> None:
    """A large number above its name, which is inflected as in `counted`, such as "1 move"."""
    space = Space(box)
    below = space.bottom(min(18, box.height * 0.36))
    by_width = max(TextSize.SMALLEST, box.width * 2.4 // max(1, len(value)))
    size = min(TextSize.MOST_FIGURE, space.rest.height // 1.16, by_width)
    page.write(value, space.rest, size, colour or page.theme.text, bold=True)
    inflected = counted.removeprefix(value).strip().capitalize()
    page.write(inflected or caption, below, TextSize.SMALL, page.theme.quiet)
    page.add(Node(node_id, box, Role.TEXT, f"{caption}: {value}"))


def table_row(
    page: Page,
    node_id: str,
    box: Box,
    cells: Sequence[str],
    titles: Sequence[str] | None = None,
    shares: Sequence[float] | None = None,
) -> None:
    """A row under `titles`, or without them the row of titles itself."""
    theme = page.theme
    size, ink = (TextSize.COMPACT, theme.text) if titles else (TextSize.NOTE, theme.quiet)
    if titles:
        page.panel(box, theme.panel, theme.outline, radius=8)
    if page.shows(box):
        for each, cell in zip(
            box.inset(Gap.TIGHT, 0).columns(shares or len(cells), Gap.TIGHT), cells, strict=True
        ):
            page.write(cell, each, size, ink)
    spoken = [f"{title}: {cell}" for title, cell in zip(titles or (), cells, strict=False)]
    page.add(Node(node_id, box, Role.TEXT, ", ".join(spoken or cells)))


def progress_bar(page: Page, box: Box, share: float, colour: Colour | None = None) -> None:
    page.panel(box, page.theme.chosen, radius=box.height / 2)
    if share > 0:
        filled = box._replace(width=max(box.height, box.width * min(1, share)))
        page.panel(filled, colour or page.theme.progress, radius=box.height / 2)


def badge(page: Page, centre: Point, icon: str, text: str, fill: Colour, ink: Colour) -> None:
    """A small pill that marks a state. It may overlap its neighbours, so it adds no node."""
    words = page.type.render(text, TextSize.TINY, True, ink)
    width = words.width / page.art.scale + _BADGE_HEIGHT + Gap.WIDE
    box = Box(centre[0] - width / 2, centre[1] - _BADGE_HEIGHT / 2, width, _BADGE_HEIGHT)
    page.panel(box, fill, radius=_BADGE_HEIGHT / 2)
    row = Space(box.inset(Gap.TIGHT, 0))
    page.icon(icon, row.left(_BADGE_HEIGHT).centre, ink, TextSize.TINY)
    page.draw_at(words, (row.rest.x, centre[1]), "left")


def button_background(page: Page, node_id: str, box: Box, *, primary: bool = False) -> None:
    """The ground of a button, which answers to hovering and pressing."""
    fill = _reacting(page, node_id, page.theme.accent if primary else page.theme.panel)
    outline = mix(fill, "#ffffff", 0.3) if primary else page.theme.outline
    page.panel(box, fill, outline, shaded=primary)


def button(page: Page, box: Box, spec: Button, face: ButtonFace | None = None) -> Node:
    theme = page.theme
    primary = spec.primary and spec.enabled
    ink = theme.on_accent if primary else theme.text if spec.enabled else theme.disabled
    size = _text_size(box, spec)
    face = (face or _best_face(page, box, spec)) if spec.icon else ButtonFace.TEXT
    button_background(page, spec.id, box, primary=primary)
    (x, y) = box.centre
    inner = box.inset(Gap.CELL, Gap.ROW)
    if not spec.icon or face is ButtonFace.TEXT:
        page.write(spec.label, inner, size, ink, bold=spec.primary)
    elif face is ButtonFace.ICON:
        page.icon(spec.icon, (x, y), ink, _ICON * page.touch / TOUCH)
    elif face is ButtonFace.STACKED:
        page.icon(spec.icon, (x, y - 9), ink)
        below = Box(box.x + 3, y + 4, box.width - 6, 17)
        page.write(spec.label, below, TextSize.NOTE, ink, bold=spec.primary)
    else:
        width = page.text_width(spec.label, size, bold=spec.primary) + 1
        # One line of height makes larger text shrink a little where it would otherwise wrap.
        row = Space(inner.at_most(_ICON + _ICON_GAP + width, page.text_height("", size, width) + 1))
        page.icon(spec.icon, row.left(_ICON, _ICON_GAP).centre, ink)
        page.write(spec.label, row.rest, size, ink, bold=spec.primary, align="left")
    node = Node(spec.id, box, Role.BUTTON, spec.label, spec.action, enabled=spec.enabled)
    return page.add(node)


icon_button = partial(button, face=ButtonFace.ICON)


def buttons_in(
    page: Page, boxes: Sequence[Box], specs: Sequence[Button], face: ButtonFace | None = None
) -> None:
    for box, spec in zip(boxes, specs, strict=False):
        button(page, box, spec, face)


def between(page: Page, box: Box, left: Button, right: Button, gap: float = 0) -> Box:
    """A square button at each end. Returns the room between them."""
    line = Space(box)
    icon_button(page, line.left(box.height, gap), left)
    icon_button(page, line.right(box.height, gap), right)
    return line.rest


def button_row(page: Page, box: Box, specs: Sequence[Button]) -> None:
    """Side by side and alike: as wide as each other if they can be, else as their labels."""
    gap = page.gap if box.width > 80 * len(specs) else Gap.CELL
    boxes = box.columns(len(specs), gap)
    faces = {_best_face(page, each, s) for each, s in zip(boxes, specs, strict=True) if s.icon}
    face = ButtonFace.STACKED if box.height >= 50 else ButtonFace.TEXT
    face = ButtonFace.BESIDE if faces == {ButtonFace.BESIDE} else face
    if face is not ButtonFace.BESIDE:
        sizes = [
            TextSize.NOTE if s.icon and face is ButtonFace.STACKED else TextSize.BODY for s in specs
        ]
        needs = [
            page.type.width(spec.label, size, spec.primary) + Gap.LOOSE
            for spec, size in zip(specs, sizes, strict=True)
        ]
        boxes = _shared_out(box, needs, gap, page.touch)
    buttons_in(page, boxes, specs, face)


def radio(
    page: Page, node_id: str, box: Box, group: Group, text: str, action: Action, on: bool
) -> Node:
    """Only the node of one of a few."""
    return page.add(Node(node_id, box, Role.RADIO, text, action, checked=on, group=group))


def choice(
    page: Page,
    group: str,
    name: str,
    box: Box,
    options: Mapping[T, str],
    chosen: T | None,
    choose: Callable[[T], None],
    disabled: Sequence[T] = (),
) -> None:
    """One of a few. Each option is the node `group.value`, and `name` is for screen readers."""
    theme = page.theme
    page.panel(box, mix(theme.panel, theme.room_edge, 0.45), theme.outline)
    needs = [page.type.width(text, TextSize.COMPACT, True) + 18 for text in options.values()]
    boxes = _shared_out(box, needs, 0, page.touch)
    for each, (value, text) in zip(boxes, options.items(), strict=True):
        node_id = f"{group}.{value}"
        on = value == chosen
        enabled = value not in disabled
        if on or node_id == page.highlights.hovered or node_id in page.highlights.pressed:
            rim = theme.outline if on else None
            page.panel(
                each.inset(Gap.TIGHT), theme.chosen if on else theme.panel, rim, RADIUS - Gap.TIGHT
            )
        ink = theme.text if on else theme.quiet if enabled else theme.disabled
        page.write(text, each.inset(Gap.SNUG, Gap.TIGHT), TextSize.COMPACT, ink, bold=on)
        choose_it = partial(choose, value)
        radio(page, node_id, each, Group(group, name), text, choose_it, on).enabled = enabled


def switch(
    page: Page, node_id: str, box: Box, text: str, on: bool, change: Callable[[bool], None]
) -> None:
    theme = page.theme
    button_background(page, node_id, box)
    row = Space(box.inset(Gap.LOOSE, Gap.ROW))
    track = row.right(48, 8).at_most(height=28)
    page.panel(track, theme.progress if on else theme.chosen, radius=14)
    knob = Box(track.right - 25 if on else track.x + 3, track.y + 3, 22, 22)
    page.panel(knob, theme.room_edge if on else theme.quiet, radius=11)
    if on:
        page.icon("check", knob.centre, theme.progress, 14)
    page.write(text, row.rest, TextSize.BODY, theme.text, align="left")
    page.add(Node(node_id, box, Role.SWITCH, text, partial(change, not on), checked=on))


def _reacting(page: Page, node_id: str, fill: Colour) -> Colour:
    if node_id in page.highlights.pressed:
        return mix(fill, page.theme.text, 0.2)
    return mix(fill, page.theme.text, 0.08) if node_id == page.highlights.hovered else fill


def _text_size(box: Box, spec: Button) -> float:
    large = spec.primary and box.width > 200 and box.height > 50
    by_height = box.height // 3.6 if box.height > 66 else 0
    return max(TextSize.PROMINENT if large else TextSize.BODY, by_height)


def _best_face(page: Page, box: Box, spec: Button) -> ButtonFace:
    width = page.type.width(spec.label, _text_size(box, spec), spec.primary)
    return ButtonFace.BESIDE if width + _ICON + _ICON_GAP + 18 <= box.width else ButtonFace.TEXT


def _shared_out(box: Box, needs: Sequence[float], gap: float, least: float) -> list[Box]:
    """Equal columns if every need fits in one; else by need, and none narrower than `least`."""
    room = box.width - gap * (len(needs) - 1)
    if max(needs) * len(needs) <= room:
        return box.columns(len(needs), gap)
    extras = [max(0.01, need - least) for need in needs]
    spare = room - least * len(needs)
    if spare >= sum(extras):
        return box.columns([least + e + (spare - sum(extras)) / len(needs) for e in extras], gap)
    return box.columns([least + e * spare / sum(extras) for e in extras], gap)
