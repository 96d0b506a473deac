"""The cards of the journey and the daily puzzle, as the first screen and Results show them."""

from functools import partial

from ...engine.daily import FIRST_DAY, LAST_DAY, daily
from ...formats.links import LAST_LEVEL
from ...journey.chapters import chapter_of
from ...text import phrases
from ...views.golden_tower import draw_golden_tower
from ...views.miniature import draw_miniature
from ..base.destinations import To, ToJourney
from ..base.scene import Scene
from .cards import Card


def journey_card(scene: Scene) -> Card:
    tr = scene.tr
    progress = scene.context.journey.progress
    chapter = chapter_of(progress.next_level)
    won = progress.golden_disks
    count = tr("{n} of {total}", n=won, total=LAST_LEVEL)
    detail = f"{tr(chapter.place)} · {count}" if won else tr("64 puzzles in seven cities")
    picture = partial(draw_golden_tower, won=won)
    action = scene.to(ToJourney())
    place = chapter.key if won else "sunrise"  # A newcomer sees where the journey leads.
    return Card(f"{scene.name}.journey", tr("The journey"), detail, action, picture, place)


def daily_card(scene: Scene) -> Card:
    tr = scene.tr
    results = scene.context.profile.daily_results
    today, puzzle, minimum = daily(min(LAST_DAY, max(FIRST_DAY, scene.context.today)))
    result = results.own_result(today)
    details = [tr("Solved") if result else phrases.moves(tr, minimum)]
    if days := results.streak(today):
        details.append(tr("streak {n}", n=tr.number(days)))
    return Card(
        f"{scene.name}.daily",
        tr("Daily puzzle"),
        " · ".join(details),
        scene.to(To.DAILY),
        partial(draw_miniature, puzzle=puzzle, position=puzzle.goal_position if result else None),
        stars=result.stars if result else None,
    )
