"""The player's totals over the towers, the journey and the daily puzzles."""

from ...ui.box import Space
from ...ui.controls import figure
from ...ui.metrics import Breakpoint, Flex, Gap
from ...ui.page import Page
from ..base.context import Context

_HEIGHT = Flex(50, 58)


def fill_totals(context: Context, page: Page, space: Space) -> None:
    tr = context.tr
    profile = context.profile
    levels = context.profile.journey.scores.values()
    days = profile.daily_results.days.values()
    stars = profile.stars.total + sum(each.stars for each in levels) + sum(d.stars for d in days)
    totals = [
        ("stars", stars, tr("Stars")),
        ("towers", profile.stars.towers, tr("Towers with stars")),
        ("disks", context.profile.journey.golden_disks, tr("Golden disks")),
        ("streak", profile.daily_results.longest_streak, tr("Longest streak")),
    ]
    across = len(totals) if space.rest.width >= Breakpoint.PHONE else 2
    rows = (space.top(page.flex(_HEIGHT), Gap.SNUG) for _ in range(len(totals) // across))
    boxes = [box for row in rows for box in row.columns(across, Gap.TIGHT)]
    for box, (key, count, caption) in zip(boxes, totals, strict=True):
        colour = page.theme.accent if count else None
        figure(page, f"results.total.{key}", box, tr.number(count), caption, colour)
