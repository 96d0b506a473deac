"""The way to import progress where there is no file picker."""

from functools import partial

from ..player.progress_file import FILE_PATTERN, LARGEST_FILE
from ..text import msgid
from ..ui import Page, Space, TextSize, Width
from ..ui.controls import Button, button, paragraph
from .base.scrolling_scene import ScrollingScene
from .widgets import sections

_MOST_FILES = 4
_LONGEST_NAME = 36
_SECONDS_BETWEEN_LOOKS = 1.0


class Importing(ScrollingScene):
    """Offers the newest files of progress among the downloads, and asks for a drop."""

    name = "import"
    title = msgid("Import progress")
    width = Width.PROSE

    def watched(self) -> float:
        """A download may arrive while this shows."""
        return self.context.now // _SECONDS_BETWEEN_LOOKS

    def fill(self, page: Page, space: Space) -> None:
        sections(page, space, [self._fill_files])

    def _fill_files(self, page: Page, space: Space) -> None:
        host = self.context.host
        text = self.tr(
            "Drop the exported file on this window, or choose it below. "
            "It is added to your progress here, and no better result is lost."
        )
        paragraph(page, "import.text", space, text, TextSize.PROSE)
        paths = host.files_to_offer(FILE_PATTERN)[:_MOST_FILES]
        text = (
            self.tr("In your downloads, newest first:")
            if paths
            else self.tr("There is no file named hanoi-progress… in your downloads.")
        )
        self.caption(page, space, "found", text)
        for number, path in enumerate(paths, 1):
            action = partial(host.open_file, path, LARGEST_FILE)
            spec = Button(f"import.file.{number}", path.stem[:_LONGEST_NAME], action)
            button(page, space.top(page.control, page.gap), spec)
