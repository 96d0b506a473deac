"""What the app does about each signal from the host, and what it tells the player."""

from typing import Protocol

from ..formats import find_link
from ..host.protocol import Signal, SignalKind
from ..scenes.base import Context, Destination, Scene, To
from ..storage import Notice, Trouble
from ..text import BadInput, Translator, msgid
from ..text.notices import storage_notice
from ..ui.input_router import InputRouter


class Answerer(Protocol):
    """What the answers need of the app."""

    context: Context
    input_router: InputRouter
    stack: list[Scene]
    keeps_games: bool

    @property
    def scene(self) -> Scene: ...

    def go(self, destination: Destination) -> Scene: ...

    def open_address(self, address: str) -> None: ...


_WORDS = {
    SignalKind.COPIED: msgid("Copied to the clipboard."),
    SignalKind.NOT_COPIED: msgid("The clipboard cannot be reached."),
    SignalKind.SAVED: msgid("Picture saved: {detail}"),
    SignalKind.NOT_SAVED: msgid("The picture could not be saved: {detail}"),
    SignalKind.DOWNLOADED: msgid("The picture is in your downloads: {detail}"),
    SignalKind.PRINT_OPENED: msgid("The list is open in your browser, ready to print."),
    SignalKind.NOT_PRINTED: msgid("The list could not be opened in a browser: {detail}"),
    SignalKind.FILE_SAVED: msgid("Your progress is exported: {detail}"),
    SignalKind.FILE_NOT_SAVED: msgid("The file could not be saved: {detail}"),
    SignalKind.FILE_NOT_OPENED: msgid("That file could not be read."),
    SignalKind.SAVES_MAY_EXPIRE: msgid(
        "This browser may delete your progress after a week away. You can export it in Options."
    ),
    SignalKind.LANGUAGE_NOT_FETCHED: msgid(
        "That language could not be loaded. Check your connection."
    ),
}


def outcome_words(tr: Translator, signal: Signal) -> str | None:
    return tr(_WORDS[signal.kind], detail=signal.text) if signal.kind in _WORDS else None


def answer(app: Answerer, signal: Signal) -> None:
    if text := outcome_words(app.context.tr, signal):
        _tell(app, text)
    match signal.kind:
        case SignalKind.WINDOWED:
            app.context.change_options(fullscreen=False)
            app.input_router.refresh()
        case SignalKind.LANGUAGE_FETCHED:
            app.context.language_fetched(signal.text)
            app.input_router.refresh()
        case SignalKind.FILE_OPENED | SignalKind.FILE_TOO_LARGE if app.keeps_games:
            _import(app, signal)
        case SignalKind.SAVES_NOT_SECURED | SignalKind.SAVES_MAY_EXPIRE:
            app.context.saves_may_expire = True
            app.input_router.refresh()
        case SignalKind.PASTED:
            open_pasted(app, signal.text)
        case SignalKind.OPENED:
            app.open_address(signal.text)
        case SignalKind.WENT_BACK:
            _go_back(app, int(signal.text) if signal.text.isdecimal() else 1)
        case SignalKind.FOCUSED if not signal.text:
            app.input_router.focused = None
            app.input_router.refresh()
        case SignalKind.FOCUSED:
            app.input_router.focus(app.input_router.page.find(signal.text))
        case SignalKind.ACTIVATED if not app.scene.intercept():
            app.input_router.activate(signal.text)


def open_pasted(app: Answerer, text: str) -> None:
    if address := find_link(text):
        app.open_address(address)
    else:
        _tell(app, app.context.tr("There is no link to a puzzle on the clipboard."))


def _import(app: Answerer, signal: Signal) -> None:
    # This module is seldom needed, so it is imported late.
    from ..player.progress_file import TOO_LARGE, add_progress, read_progress

    context = app.context
    try:
        if signal.kind is SignalKind.FILE_TOO_LARGE:
            raise BadInput(TOO_LARGE)
        theirs = read_progress(signal.content)
    except BadInput as error:
        text = error.worded(context.tr) + " " + context.tr("Nothing was changed.")
    else:
        if app.scene.name != "options":  # Leaving the board saves its game before the import.
            app.go(To.MENU)
            app.go(To.OPTIONS)
        text = context.tr("That file holds nothing new.")
        if add_progress(context.profile, theirs):
            text = context.tr("The progress has been added to yours.")
            if context.profile.store.waiting:
                text += " " + storage_notice(context.tr, Notice(Trouble.UNAVAILABLE))
        context.set_for_visit()  # The options may have come too.
    context.toasts.show_now("import", lambda: text)
    app.input_router.refresh()


def _go_back(app: Answerer, screens: int) -> None:
    # A game that has just been won shows its win first.
    if not app.scene.intercept():
        for _ in range(min(screens, len(app.stack) - 1)):
            app.go(To.BACK)


def _tell(app: Answerer, text: str) -> None:
    app.context.toasts.show(text)
    app.input_router.refresh()
