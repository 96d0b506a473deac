"""The way back and a title, along the top of a scene."""

from ...ui.box import Box, Space
from ...ui.controls import Button, ButtonFace, button, heading
from ...ui.metrics import Gap, TextSize
from ...ui.page import Page
from ..base.scene import Scene


def back_button(page: Page, scene: Scene, box: Box) -> None:
    spec = Button(f"{scene.name}.back", scene.tr("Back"), scene.back, "back")
    button(page, box, spec, ButtonFace.ICON)


def title_bar(page: Page, scene: Scene, name: str, space: Space, title: str) -> None:
    bar = Space(space.top(page.control, page.gap + Gap.HAIR))
    back = Button(f"{name}.back", scene.tr("Back"), scene.back, "back")
    button(page, bar.left(page.control, Gap.LOOSE), back, ButtonFace.ICON)
    heading(page, f"{name}.title", bar.rest, title, page.flex(TextSize.SCENE_TITLE), "left")
