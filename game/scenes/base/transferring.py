"""Exporting and importing progress, with the words for each outcome."""

from ...player.merging import merge
from ...player.profile import Profile
from ...player.progress_file import file_name, write_progress
from ...storage.store import Notice, Trouble
from ...text.notices import storage_notice
from .context import Context


def export_progress(context: Context) -> None:
    context.host.save_file(file_name(context.today), write_progress(context.profile))


def import_progress(context: Context, theirs: Profile) -> str:
    """Returns what to tell the player."""
    before = write_progress(context.profile)
    merge(context.profile, theirs)
    context.set_for_visit()  # The options may have come too.
    if write_progress(context.profile) == before:
        return context.tr("That file holds nothing new.")
    text = context.tr("The progress has been added to yours.")
    if context.profile.store.waiting:
        text += " " + storage_notice(context.tr, Notice(Trouble.UNAVAILABLE))
    return text
