"""Tells the player of trouble with the saves, and keeps trying what the storage has refused."""

from ..scenes.base import Context
from ..storage import Trouble
from ..text.notices import storage_notice
from ..ui import Box, Node, Page, Role
from ..ui.controls import badge

_RETRY_SECONDS = 3.0
_MARK_HEIGHT = 18.0
_MARK_WIDTH = 120.0


class SavingWatch:
    """Shows the store's notices once, and a mark for as long as anything is unsaved."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._failing = False
        self._retry_at = 0.0

    def update(self) -> bool:
        """Whether the page must be built again."""
        context = self._context
        store = context.profile.store
        if self._failing and context.now >= self._retry_at:
            self._retry_at = context.now + _RETRY_SECONDS
            store.retry()
        changed = bool(store.notices) or self._failing != bool(store.waiting)
        if self._failing and not store.waiting:
            context.toasts.withdraw(Trouble.UNAVAILABLE.name)
        self._failing = bool(store.waiting)
        while store.notices:
            notice = store.notices.pop(0)
            context.toasts.show(storage_notice(context.tr, notice), notice.trouble.name)
        return changed

    def build(self, page: Page) -> None:
        if self._failing:
            # The notice lies on the bottom edge, where it covers no word and takes no touch.
            box = Box(page.box.x, page.box.bottom - _MARK_HEIGHT, page.box.width, _MARK_HEIGHT)
            box = box.at_most(_MARK_WIDTH)
            text = self._context.tr("Not saving")
            badge(page, box.centre, "warning", text, page.theme.refusal, page.theme.room_edge)
            page.add(Node("not-saving", box, Role.TEXT, text))
