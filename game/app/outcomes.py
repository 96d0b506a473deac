"""What the player is told of a copy, a picture, a print or a download that the host has tried."""

from ..host.protocol import Signal, SignalKind
from ..text.language import Translator, later

_WORDS = {
    SignalKind.COPIED: later("Copied to the clipboard."),
    SignalKind.NOT_COPIED: later("The clipboard cannot be reached."),
    SignalKind.SAVED: later("Picture saved: {detail}"),
    SignalKind.NOT_SAVED: later("The picture could not be saved: {detail}"),
    SignalKind.DOWNLOADED: later("The picture is in your downloads: {detail}"),
    SignalKind.PRINT_OPENED: later("The list is open in your browser, ready to print."),
    SignalKind.NOT_PRINTED: later("The list could not be opened in a browser: {detail}"),
    SignalKind.FILE_SAVED: later("Your progress is exported: {detail}"),
    SignalKind.FILE_NOT_SAVED: later("The file could not be saved: {detail}"),
    SignalKind.FILE_NOT_OPENED: later("That file could not be read."),
    SignalKind.SAVES_MAY_EXPIRE: later(
        "This browser may delete your progress after a week away. You can export it in Options."
    ),
    SignalKind.LANGUAGE_NOT_FETCHED: later(
        "That language could not be loaded. Check your connection."
    ),
}


def outcome_words(tr: Translator, signal: Signal) -> str | None:
    return tr(_WORDS[signal.kind], detail=signal.text) if signal.kind in _WORDS else None
