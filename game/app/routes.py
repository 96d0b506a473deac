"""Which scene each destination is."""

from datetime import date
from typing import assert_never

from ..formats.links import LAST_CHAPTER, Link
from ..scenes.base import destinations as to
from ..scenes.base.context import Context
from ..scenes.base.destinations import Destination, Kiosk, To
from ..scenes.base.policy import Feature
from ..scenes.base.scene import Scene


def follow(stack: list[Scene], destination: Destination, context: Context) -> list[Scene]:
    """The scene stack after going there. Its first scene is home, and stays."""
    if destination is To.BACK:
        return stack[:-1] or stack
    if destination is To.MENU and stack:
        return stack[:1]
    scene = _scene_for(destination, context)
    if isinstance(destination, to.ToPlay | to.ToWin | to.ToReplay | to.ToJourney):
        return [*stack[:1], scene]
    if isinstance(destination, to.ToLevel | to.ToLevelWin):  # Back then leads to its chapter.
        if not context.policy.offers(Feature.JOURNEY):
            return [*stack[:1], scene]
        chapter = to.ToJourney(destination.level.chapter.number)
        return [*stack[:1], _scene_for(chapter, context), scene]
    if destination is To.ENDING:
        return [*stack[:1], _scene_for(to.ToJourney(LAST_CHAPTER), context), scene]
    # A scene that leads to another of its kind, as a lesson does to the next, makes way for it.
    return [*(below for below in stack if _kind(below) != _kind(scene)), scene]


def _kind(scene: Scene) -> object:
    return scene.slot or type(scene)


def _day_spoilt_by(replay: to.ToReplay, context: Context) -> date | None:
    day = context.profile.day_at_stake(replay.puzzle, replay.day, context.today)
    return None if context.profile.is_spoilt(day) else day


def _scene_for(destination: Destination, context: Context) -> Scene:
    # A phone compiles each module that it imports, so a scene is imported only when it is needed.
    match destination:
        case To.MENU:
            from ..scenes.menu.scene import Menu

            return Menu(context)
        case To.GAMES:
            from ..scenes.games import Games

            return Games(context)
        case To.RESULTS:
            from ..scenes.results.scene import ResultsScene

            return ResultsScene(context)
        case To.OPTIONS:
            from ..scenes.options import OptionsScene

            return OptionsScene(context)
        case To.IMPORT:
            from ..scenes.importing import Importing

            return Importing(context)
        case To.KEYS:
            from ..scenes.keys import Keys

            return Keys(context)
        case To.DAILY:
            from ..scenes.daily.scene import DailyScene

            return DailyScene(context)
        case To.LESSONS:
            from ..scenes.lessons import Lessons

            return Lessons(context)
        case To.EXPLORE:
            from ..scenes.explore.index import Explore

            return Explore(context)
        case To.NUMBERS:
            from ..scenes.explore.numbers import Numbers

            return Numbers(context)
        case To.KNOWN_RESULTS:
            from ..scenes.explore.known import KnownResults

            return KnownResults(context)
        case To.STORY:
            from ..scenes.explore.story import Story

            return Story(context)
        case to.ToRules(draft):
            from ..scenes.rules import RulesScene

            return RulesScene(context, draft)
        case to.ToEditor(draft):
            from ..scenes.editor.scene import Editor

            return Editor(context, draft)
        case to.ToPlay(game):
            from ..scenes.play.free import FreePlay

            return FreePlay(context, game)
        case to.ToContinueOrRestart(puzzle, day):
            from ..scenes.questions import ContinueOrRestart

            return ContinueOrRestart(context, puzzle, day)
        case to.ToHelpPrice(accept):
            from ..scenes.questions import HelpPrice

            return HelpPrice(context, accept)
        case to.ToChecking(file_name):
            from ..scenes.checking import Checking

            return Checking(context, file_name)
        case to.ToReplay() as replay if day := _day_spoilt_by(replay, context):
            from ..scenes.questions import ReplayWarning

            return ReplayWarning(context, replay, day)
        case to.ToPause(game, menu):
            from ..scenes.play.pause import Pause

            return Pause(context, game, menu)
        case to.ToSolve(game):
            from ..scenes.solve import Solve

            return Solve(context, game)
        case to.ToWin(game, records):
            from ..scenes.win.scene import Win

            return Win(context, game, records)
        case to.ToReview(review, detour, run):
            from ..scenes.review import ReviewScene

            return ReviewScene(context, review, detour, run)
        case To.PROGRAM:
            from ..scenes.program.running import RunningProgram

            return RunningProgram(context)
        case to.ToShowLink(link):
            from ..scenes.show_link import ShowLink

            return ShowLink(context, link)
        case to.ToLesson("program"):
            from ..scenes.program.writing import WritingLesson

            return WritingLesson(context)
        case to.ToLesson(key):
            from ..scenes.lesson import LessonScene

            return LessonScene(context, key)
        case to.ToWatch(disks, milliseconds, recursion, legend):
            from ..scenes.watch import Watch

            return Watch(context, disks, milliseconds, recursion, legend)
        case to.ToReplay(puzzle, moves, ending, day, illegal):
            from ..scenes.replay import Replay

            return Replay(context, puzzle, moves, ending, day, illegal)
        case to.ToKeypad(title, value, least, most, accept):
            from ..scenes.keypad import Keypad

            return Keypad(context, title, value, least, most, accept)
        case to.ToJourney(number):
            from ..scenes.journey.chapter import ChapterScene

            return ChapterScene(context, number)
        case to.ToLevel(level, game_number):
            from ..scenes.play.level import LevelPlay

            return LevelPlay(context, level, game_number)
        case to.ToLevelSolution(level_game):
            from ..scenes.journey.solution import LevelSolution

            return LevelSolution(context, level_game)
        case to.ToContinueOrAnother(chapter, unfinished):
            from ..scenes.journey.unfinished import ContinueOrAnother

            return ContinueOrAnother(context, chapter, unfinished)
        case to.ToLevelWin(level, result):
            from ..scenes.journey.win import LevelWin

            return LevelWin(context, level, result)
        case to.ToRaceSetup(race_puzzle):
            from ..scenes.race.setup import RaceSetup

            return RaceSetup(context, race_puzzle)
        case to.ToRace(match):
            from ..scenes.race.scene import Race

            return Race(context, match)
        case To.ENDING:
            from ..scenes.journey.ending import Ending

            return Ending(context)
        case Kiosk.ATTRACT:
            from ..scenes.kiosk.attract import Attract

            return Attract(context)
        case Kiosk.TOWERS:
            from ..scenes.kiosk.game_picker import GamePicker

            return GamePicker(context)
        case Kiosk.LANGUAGES:
            from ..scenes.kiosk.language_picker import LanguagePicker

            return LanguagePicker(context)
        case Kiosk.BEST_TIMES:
            from ..scenes.kiosk.best_times import BestTimes

            return BestTimes(context)
        case to.ToAbout(disks, at_doubling):
            from ..scenes.kiosk.about import About

            return About(context, disks, at_doubling)
        case to.ToStillThere(positions):
            from ..scenes.kiosk.still_there import StillThere

            return StillThere(context, positions)
        case Kiosk.PIN:
            from ..scenes.kiosk.pin_entry import PinEntry

            return PinEntry(context)
        case Kiosk.STAFF:
            from ..scenes.kiosk.staff import Staff

            return Staff(context)
        case Kiosk.TOUCH_TEST:
            from ..scenes.kiosk.touch_test import TouchTest

            return TouchTest(context)
        case to.ToTakeHome(puzzle, level_number):
            from ..scenes.kiosk.take_home import TakeHome

            return TakeHome(context, Link(puzzle, level=level_number))
        case (
            To.BACK
            | Kiosk.TAKE_HOME
            | Kiosk.LEAVE
            | Kiosk.QUIT
            | Kiosk.STILL_THERE
            | Kiosk.NEW_VISIT
        ):
            raise ValueError(f"{destination} is an action of the app, and has no scene")
        case _:
            assert_never(destination)
