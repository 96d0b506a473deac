"""What the player is told of a copy, a picture or a print that the host has tried."""

from ...formats.language import Translator, later
from ...host.protocol import News, Signal

_WORDS = {
    News.COPIED: later("Copied to the clipboard."),
    News.NOT_COPIED: later("The clipboard cannot be reached."),
    News.SAVED: later("Picture saved: {detail}"),
    News.NOT_SAVED: later("The picture could not be saved: {detail}"),
    News.DOWNLOADED: later("The picture is in your downloads: {detail}"),
    News.PRINT_OPENED: later("The list is open in your browser, ready to print."),
    News.NOT_PRINTED: later("The list could not be opened in a browser: {detail}"),
}


def outcome_words(tr: Translator, signal: Signal) -> str | None:
    return tr(_WORDS[signal.news], detail=signal.text) if signal.news in _WORDS else None
