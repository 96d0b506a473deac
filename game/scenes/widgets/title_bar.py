"""The way back and a title, along the top of a scene."""

from ...ui.box import Space
from ...ui.controls import Button, ButtonFace, button, heading
from ...ui.page import Page
from ..base.scene import Scene


def title_bar(page: Page, scene: Scene, name: str, space: Space, title: str) -> None:
    bar = Space(space.top(page.control, page.gap + 2))
    back = Button(f"{name}.back", scene.tr("Back"), scene.back, "back")
    button(page, bar.left(page.control, 14), back, ButtonFace.ICON)
    heading(page, f"{name}.title", bar.rest, title, page.ease(21, 25), "left")
