"""Tells the player of trouble with the saves, and keeps trying what the storage has refused."""

from ..scenes.base import Context
from ..storage import Notice, Trouble
from ..text.notices import storage_notice
from ..ui import Action, Box, Node, Page, Role
from ..ui.controls import Button, badge

_RETRY_SECONDS = 3.0
_TOPIC = Trouble.UNAVAILABLE.name
_MARK_HEIGHT = 18.0
_MARK_WIDTH = 120.0


class SavingWatch:
    """Shows the store's notices once, and a mark for as long as anything is unsaved."""

    def __init__(self, context: Context, show_games: Action) -> None:
        self._context = context
        self._show_games = show_games
        self._failing = self._is_full = False
        self._retry_at = 0.0

    def update(self) -> bool:
        """Whether the page must be built again."""
        context = self._context
        store = context.profile.store
        if self._failing and context.now >= self._retry_at:
            self._retry_at = context.now + _RETRY_SECONDS
            store.retry()
        changed = bool(store.notices) or self._failing == store.is_saving
        if self._is_full and not store.waiting:
            context.toasts.withdraw(_TOPIC)
        was_full, self._is_full = self._is_full, bool(store.waiting)
        self._failing = not store.is_saving
        while store.notices:
            notice = store.notices.pop(0)
            if notice.trouble is not Trouble.UNAVAILABLE or not self._is_full:
                context.toasts.show(storage_notice(context.tr, notice), notice.trouble.name)
        if self._is_full and not was_full:
            self.remind()
        return changed

    def remind(self) -> None:
        """Offer the two ways out of a full storage. The game never makes room by itself."""
        context = self._context

        def words() -> str:
            return storage_notice(context.tr, Notice(Trouble.UNAVAILABLE))

        def show_games() -> None:
            context.toasts.withdraw(_TOPIC)
            self._show_games()

        def buttons() -> list[Button]:
            return [
                Button("notice.export", context.tr("Export"), context.export_progress),
                Button("notice.games", context.tr("Unfinished games"), show_games),
            ]

        if self._is_full:
            context.toasts.show_now(_TOPIC, words, buttons=buttons)

    def build(self, page: Page) -> None:
        if self._failing:
            # The notice lies on the bottom edge, where it covers no word and takes no touch.
            box = Box(page.box.x, page.box.bottom - _MARK_HEIGHT, page.box.width, _MARK_HEIGHT)
            box = box.at_most(_MARK_WIDTH)
            text = self._context.tr("Not saving")
            badge(page, box.centre, "warning", text, page.theme.refusal, page.theme.room_edge)
            page.add(Node("not-saving", box, Role.TEXT, text))
