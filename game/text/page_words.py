"""What the web page says by itself, when the game is not there to say it."""

from .language import later

PAGE_WORDS = {
    "title": later("Tower of Hanoi"),
    "loading": later("Loading… The first visit takes the longest."),
    "unloaded": later("The game could not be loaded. Check your connection."),
    "slow": later("Loading is taking very long. You can wait, or try again."),
    "failed": later("The game has stopped because of an error. What it saved is safe."),
    "old": later(
        "This browser is too old, or has WebAssembly switched off. The game needs {browsers}, "
        "or newer."
    ),
    "retry": later("Try again"),
    "copy": later("Copy this text:"),
    "close": later("Close"),
}
