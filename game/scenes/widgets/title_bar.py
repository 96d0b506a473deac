"""The way back and a title, along the top of a scene."""

from ...formats import Link
from ...ui import Box, Gap, Page, Space, TextSize
from ...ui.controls import Button, heading, icon_button
from ..base import Scene
from ..base.destinations import ToShowLink


def back_button(page: Page, scene: Scene, box: Box) -> None:
    spec = Button(f"{scene.name}.back", scene.tr("Back"), scene.back, "back")
    icon_button(page, box, spec)


def qr_button(scene: Scene, node_id: str, link: Link) -> Button:
    return Button(node_id, scene.tr("QR code"), scene.to(ToShowLink(link)), "qr")


def title_bar(page: Page, scene: Scene, space: Space, title: str, link: Link | None = None) -> None:
    """With a link, its far end has the button for that link's QR code."""
    bar = Space(space.top(page.control, page.gap + Gap.HAIR))
    corner = bar.right(page.control, Gap.TIGHT) if link else None
    back_button(page, scene, bar.left(page.control, Gap.LOOSE))
    heading(page, f"{scene.name}.title", bar.rest, title, TextSize.SCENE_TITLE, "left")
    if link and corner:
        icon_button(page, corner, qr_button(scene, f"{scene.name}.qr", link))
