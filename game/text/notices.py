"""Trouble with the saves, in words, for the screen and for the command line."""

from ..storage import Notice, Trouble
from .language import Translator


def storage_notice(tr: Translator, notice: Notice) -> str:
    if notice.trouble is Trouble.SET_ASIDE:
        return tr("A damaged save was set aside as {name}.", name=notice.name)
    if notice.trouble is Trouble.DAMAGED:
        return tr("The save {name} is damaged, and was left as it is.", name=notice.name)
    if notice.trouble is Trouble.NEWER:
        return tr("{name} is from a newer version, and was left as it is.", name=notice.name)
    return tr("The storage is full or locked. You can play on, but nothing is being saved.")
