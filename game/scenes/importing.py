"""The way to import progress where there is no file picker."""

from functools import partial
from pathlib import Path

from ..player import LARGEST_PROGRESS
from ..text import msgid, phrases
from ..ui import Box, Gap, Page, Space, TextSize, Width
from ..ui.controls import Button, button, icon_button, label, paragraph
from ..views import draw_golden_tower
from .base.illustrated_scene import IllustratedScene

_SECONDS_BETWEEN_LOOKS = 1.0


class Importing(IllustratedScene):
    """Lets the player choose any file, beginning among the downloads, and asks for a drop."""

    name = "import"
    title = msgid("Import progress")
    _looked_at: object = None
    _path: Path | None = None

    def watched(self) -> object:
        """A download may arrive while this shows."""
        return self.context.now // _SECONDS_BETWEEN_LOOKS, self._path

    def build_picture(self, page: Page, box: Box) -> None:
        page.horizon = box.bottom
        draw_golden_tower(page, box.at_most(Width.SUMMARY), self.profile.journey.golden_disks)

    def fill(self, page: Page, space: Space) -> None:
        tr, host = self.tr, self.context.host
        if self._looked_at != self.watched():
            self._looked_at, self._folder = self.watched(), host.list_folder(self._path)
        path, files, folders = self._folder
        text = tr(
            "Drop the exported file on this window, or choose it below. "
            "It is added to your progress here, and no better result is lost."
        )
        paragraph(page, "import.text", space, text, TextSize.PROSE)
        line = Space(space.top(page.control, page.gap))
        up = partial(self._enter, path.parent)
        spec = Button("import.up", tr("The folder above"), up, "back", path != path.parent)
        icon_button(page, line.left(page.control, Gap.WIDE), spec)
        label(page, "import.found", line.rest, _name(path), bold=True, align="left")
        # Files of progress are JSON, and the other files come after the folders.
        likely = sum(each.suffix == ".json" for each in files)
        entries = [*files[:likely], *folders, *files[likely:]]
        for row, box in self.scroller.rows_in_view(space, len(entries), page.control + page.gap, 3):
            entry = entries[row]
            enter = partial(self._enter, entry)
            spec = Button(f"import.folder.{row - likely + 1}", _name(entry) + "/", enter)
            if not likely <= row < likely + len(folders):
                number = row + 1 - len(folders) * (row >= likely)
                action = partial(host.open_file, entry, LARGEST_PROGRESS)
                spec = Button(f"import.file.{number}", _name(entry), action)
            button(page, box._replace(height=page.control), spec)

    def _enter(self, path: Path) -> None:
        self._path = path
        self.scroller.offset = 0


def _name(path: Path) -> str:
    return phrases.quote(path.name or str(path), 36)
