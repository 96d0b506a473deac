"""The scene stack as an address, so that a reload brings back what was on the screen.

The address is the link of the topmost scene that has one, and each scene's `bookmark`. Anybody can
write an address, so a bookmark never does what would cost the player a move or a star.
"""

from collections.abc import Callable
from dataclasses import replace

from ..engine.puzzle import MOST_WATCHED_DISKS
from ..formats.links import LAST_CHAPTER, PROGRAM_SCREEN, Link, write_link
from ..player.saved_game import SavedGame
from ..scenes.base.bookmark import Bookmark
from ..scenes.base.context import Context
from ..scenes.base.destinations import (
    LONGEST_DELAY,
    Destination,
    To,
    ToJourney,
    ToLesson,
    ToLevel,
    ToLevelWin,
    ToPlay,
    ToRaceSetup,
    ToReplay,
    ToWatch,
    ToWin,
)
from ..scenes.base.scene import Scene

_PLAIN = {
    "games": To.GAMES,
    "results": To.RESULTS,
    "options": To.OPTIONS,
    "keys": To.KEYS,
    "import": To.IMPORT,
    "daily": To.DAILY,
    "lessons": To.LESSONS,
    "explore": To.EXPLORE,
    "numbers": To.NUMBERS,
    "known": To.KNOWN_RESULTS,
    "story": To.STORY,
    "program": To.PROGRAM,
}


def address_of(stack: list[Scene], context: Context) -> str:
    link = next(filter(None, (scene.link for scene in reversed(stack))), None)
    link = context.with_settings(link) if link else Link()
    # A language that a link has set must survive a reload, as it is not saved.
    if context.profile.preferences.is_for_visit("language"):
        link = replace(link, language=context.options.language)
    marks = filter(None, (scene.bookmark for scene in stack))
    link = replace(link, screens=tuple(map(str, marks)))
    return "" if link == Link() else write_link(link, sealed=True)


def reopen(
    link: Link, context: Context, go: Callable[[Destination], None], top: Callable[[], Scene]
) -> None:
    """Go from home through each scene that the link names, passing over any that cannot be."""
    marks = list(map(Bookmark.parse, link.screens))
    if link.lesson:
        go(To.LESSONS)
        go(To.PROGRAM if link.lesson == PROGRAM_SCREEN else ToLesson(link.lesson))
    elif link.race:
        go(_race_scene(link, marks, context))
    elif level := _level_scene(link, marks, context):
        go(level)
        # Going to a level has already put its chapter beneath it.
        marks = [mark for mark in marks if mark.name != "journey"]
    elif first := _puzzle_scene(link, marks, context):
        go(first)
    for mark in marks:
        if destination := _destination(mark, link, top()):
            go(destination)
        if top().name == mark.name:
            top().restore(mark)


def _race_scene(link: Link, marks: list[Bookmark], context: Context) -> Destination:
    puzzle = link.puzzle if link.puzzle and link.puzzle.is_playable else None
    if link.level:
        from ..journey.levels import level  # The first screen can do without the levels.

        puzzle = level(link.level).puzzle
    if puzzle and context.profile.day_at_stake(puzzle, link.day, context.today):
        # A race's progress bars would be free help with the daily puzzle, so it is shuffled.
        puzzle = puzzle.shuffle(context.random)
    elif puzzle and any(mark.name == "race" and mark.number("random") for mark in marks):
        puzzle = replace(puzzle, shuffled=True)
    return ToRaceSetup(puzzle)


def _level_scene(link: Link, marks: list[Bookmark], context: Context) -> Destination | None:
    if not link.level and not (link.chapter and link.puzzle and not link.moves and not link.day):
        return None
    # The first screen can do without the levels.
    from ..journey.levels import LevelResult, linked_level

    level = linked_level(link)
    by_name = {mark.name: mark for mark in marks}
    if level is None or "editor" in by_name:
        return None
    if (won := by_name.get("won")) and won.number("moves") >= level.minimum:
        result = LevelResult(won.number("moves"), bool(won.number("helped")))
        earned = level.stars(result.moves, helped=result.helped)
        context.journey.progress.reload()
        if not level.number or context.journey.progress.stars(level.number) >= earned:
            return ToLevelWin(level, result)
    playing = by_name.get("level")
    return ToLevel(level, playing.number("game") if playing else None)


def _puzzle_scene(link: Link, marks: list[Bookmark], context: Context) -> Destination | None:
    puzzle = link.puzzle
    by_name = {mark.name: mark for mark in marks}
    if puzzle is None or not puzzle.is_playable or "editor" in by_name:
        return None
    if link.moves:
        return ToReplay(puzzle, link.moves, day=link.day)
    if "win" in by_name and (win := context.profile.last_wins.find(puzzle)):
        return ToWin(context.free_game(SavedGame(win[0])), win[1])
    games = context.profile.saved_games
    number = by_name.get("play", Bookmark("play")).number("game")
    return ToPlay(games.resume_day(link.day, number) if link.day else games.resume(puzzle, number))


def _destination(mark: Bookmark, link: Link, below: Scene) -> Destination | None:
    if mark.name == "lesson":
        from ..lessons.course import COURSE  # The first screen can do without the lessons.

        return ToLesson(COURSE[min(mark.number("n"), len(COURSE) - 1)].key)
    if mark.name == "journey":
        return ToJourney(min(max(1, mark.number("chapter")), LAST_CHAPTER))
    if mark.name == "watch":
        disks = min(max(1, mark.number("disks")), MOST_WATCHED_DISKS)
        delay = min(max(1, mark.number("ms")), LONGEST_DELAY)
        return ToWatch(disks, delay, bool(mark.number("calls")), bool(mark.number("legend")))
    return _PLAIN.get(mark.name) or below.reopen(mark, link)
