"""Exporting and importing progress, with the words for each outcome."""

from ...host.protocol import Host
from ...storage.store import Notice, Trouble
from ...text.notices import storage_notice
from ...transfer.merging import Saves
from ...transfer.progress_file import file_name, write_progress
from .context import Context


def export_progress(context: Context, host: Host) -> None:
    host.save_file(file_name(context.today), write_progress(_saves(context)))


def import_progress(context: Context, theirs: Saves) -> str:
    """Returns what to tell the player."""
    ours = _saves(context)
    before = write_progress(ours)
    left_out = ours.merge(theirs)
    context.set_for_visit()  # The options may have come too.
    tr = context.tr
    is_new = write_progress(ours) != before
    text = (
        tr("The progress has been added to yours.")
        if is_new
        else tr("That file holds nothing new.")
    )
    if left_out:
        text += " " + tr("Unfinished games left out for lack of room: {n}.", n=left_out)
    if is_new and context.profile.store.waiting:
        text += " " + storage_notice(tr, Notice(Trouble.UNAVAILABLE))
    return text


def refusal(context: Context, message: str) -> str:
    return context.tr(message) + " " + context.tr("Nothing was changed.")


def _saves(context: Context) -> Saves:
    return Saves(context.profile, context.journey)
