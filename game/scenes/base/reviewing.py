"""What the scenes that lead to a review share."""

from ...engine.review import Review
from ...engine.run import Run
from .bookmark import Bookmark
from .context import Context
from .destinations import ToReview


def reopened_review(
    context: Context, bookmark: Bookmark, review: Review | None, run: Run | None
) -> ToReview | None:
    """A reload has nothing else to show, so the review is finished at once and not in slices."""
    if bookmark.name != "review" or review is None:
        return None
    while not review.ready:
        review.work()
        context.tables.finish()
    last = len(review.detours) - 1
    return ToReview(review, min(bookmark.number("detour"), last), run) if review.detours else None
