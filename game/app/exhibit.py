"""The app as an unattended exhibit: the same scenes, under the kiosk's policy."""

import gc
import traceback
from collections.abc import Callable, Iterable
from math import dist
from random import Random
from weakref import WeakSet

import pygame

from ..engine.run import Run
from ..host.protocol import Host, Signal, SignalKind
from ..kiosk.settings import Settings
from ..scenes.base.destinations import Destination, Kiosk, To, ToPause, ToPlay, ToTakeHome, ToWin
from ..scenes.kiosk.attract import Attract
from ..scenes.kiosk.bar import take_bar
from ..scenes.kiosk.policy import KioskPolicy
from ..scenes.kiosk.staff import PinEntry, Staff, TouchTest
from ..scenes.kiosk.still_there import StillThere
from ..scenes.play.scene import Play
from ..scenes.solve import Solve
from ..storage.memory import MemoryStorage
from ..storage.protocol import Storage
from ..ui.input import Input, Key, Phase, Pointer
from ..ui.page import TOUCH, Page
from ..views.ghost_hand import ghost_hand
from .app import App

LONG_PRESS_SECONDS = 3.0  # seconds
SETTLING_SECONDS = 0.25  # for the rest of a flat hand, or of a double tap, to land unheard
_PIN_PATIENCE = 10.0
_MOST_FAULTS_IN_A_ROW = 5
_CLOSE_REQUESTS = (pygame.QUIT, pygame.WINDOWCLOSE)
_VISITORS_KEYS = {
    *"abc0123456789hu",
    "enter",
    "space",
    "tab",
    "backspace",
    "left",
    "right",
    "up",
    "down",
}


class Exhibit(App):
    home = Kiosk.ATTRACT

    def __init__(
        self,
        host: Host,
        storage: Storage,
        random: Random,
        settings: Settings,
        log: Callable[[str], None],
    ) -> None:
        self.policy, self._log = KioskPolicy(host, storage, settings), log
        self._faults = 0
        self.ignores_presses_until = 0.0
        super().__init__(host, MemoryStorage(), random, self.policy)

    @property
    def away_from_home(self) -> bool:
        """A browser's history gets no entry for a visitor to come back to."""
        return False

    @property
    def query(self) -> str:
        return "?kiosk=1"

    def begin(self, storage: Storage, random: Random) -> None:
        """Each visitor gets a context of their own, so nothing of the last can remain."""
        self.low_reach = False
        self._has_played = False
        self._touched_at = 0.0
        self._counted: WeakSet[Run] = WeakSet()
        self._corner: tuple[Pointer, float] | None = None
        self.policy.idle.clear()
        self.policy.record = None
        super().begin(storage, random)
        self.input_router.longest_press = LONG_PRESS_SECONDS  # or a palm would press what it leaves
        self.context.change_options(language=self.policy.settings.languages[0])
        self.context.sounds.volume = self.policy.volume.value / 100

    def reset(self) -> None:
        self.begin(MemoryStorage(), self.context.random)
        self._viewport = None  # with the sprites that this visitor's games have gathered
        gc.collect()  # they hang in cycles, and now nobody is waiting for a frame
        self.ignores_presses_until = self.context.now + SETTLING_SECONDS

    def frame(self, events: Iterable[pygame.Event | Signal]) -> bool:
        try:
            drawn = super().frame(filter(_is_welcome, events))
            self._watch_visitor()
        except Exception:
            self._log(f"A scene failed, and the exhibit began again.\n{traceback.format_exc()}")
            self._faults += 1
            if self._faults >= _MOST_FAULTS_IN_A_ROW:
                raise  # only a new process can help
            self.reset()
            return False
        self._faults = 0
        return drawn

    def go(self, destination: Destination) -> None:
        policy = self.policy
        if destination is Kiosk.LEAVE:
            self.reset()
        elif destination is Kiosk.QUIT:
            self.running = False
        elif destination is Kiosk.TAKE_HOME:
            puzzles = (scene.link.puzzle for scene in reversed(self.stack) if scene.link)
            super().go(ToTakeHome(next(filter(None, puzzles), policy.first_puzzle)))
        elif destination is To.MENU or isinstance(destination, ToPause):
            super().go(Kiosk.TOWERS)
        else:
            if isinstance(destination, ToPlay) and len(self.stack) == 1:
                policy.totals.visit(policy.today)
                self.ignores_presses_until = self.context.now + SETTLING_SECONDS
            if isinstance(destination, ToWin):
                self._count_win(destination.game.run)
            super().go(destination)

    def build(self, page: Page) -> None:
        scene = self.scene
        if isinstance(scene, PinEntry | Staff | TouchTest):
            page.touch = TOUCH  # the staff's screens are for careful fingers
        if isinstance(scene, PinEntry | Staff | TouchTest) or getattr(scene, "dark", False):
            scene.build(page)
            return
        second = scene.second if isinstance(scene, Attract) else None
        build_bar = take_bar(page, self.context, self.low_reach, self._toggle_reach, second)
        scene.build(page)
        build_bar()
        if self._corner:  # it may be the staff, whose press must not begin a visit
            page.on_background_press = None
        if isinstance(scene, Play) and not self._has_played and scene.board.lifted is None:
            move, context = scene.solver.next_move(scene.run.position), self.context
            if move and not scene.run.begun and not scene.board.hint:
                ghost_hand(
                    page, scene.board, move, None if context.reduced_motion else self._idle_time
                )

    def take(self, given: Input) -> None:
        now = self.context.now
        if isinstance(given, Key) and (given.name not in _VISITORS_KEYS or given.control):
            return
        if isinstance(given, Pointer):
            if given.phase is Phase.DOWN and now < self.ignores_presses_until:
                return
            self._watch_corner(given, now)
        # Something left lying on the glass trembles, so only a new press shows a visitor.
        if not isinstance(given, Pointer) or given.phase is Phase.DOWN:
            self._note_touch()
        super().take(given)

    def hear(self, signal: Signal) -> None:
        self._note_touch()
        super().hear(signal)

    def _note_touch(self) -> None:
        self._touched_at = self.context.now
        self.policy.idle.touch(self.context.now)

    def _idle_time(self) -> float:
        return self.context.now - self._touched_at

    def _toggle_reach(self) -> None:
        self.low_reach = not self.low_reach

    def _watch_corner(self, pointer: Pointer, now: float) -> None:
        reach = self.viewport.tools.touch
        if pointer.phase is Phase.DOWN:
            # Any other press calls it off, so a palm in the corner interrupts no game.
            inside = self.policy.lock and max(pointer.point) < 1.3 * reach
            inside = inside and not (
                self.input_router.node_at(pointer.point) or self.input_router.dragging()
            )
            self._corner = (pointer, now) if inside else None
            self.input_router.refresh()
        elif self._corner and pointer.who == self._corner[0].who:
            wandered = dist(pointer.point, self._corner[0].point) > reach
            if wandered or pointer.phase is not Phase.MOVE:
                self._corner = None

    def _watch_visitor(self) -> None:
        scene, idle, now = self.scene, self.policy.idle, self.context.now
        if self._corner and now - self._corner[1] >= LONG_PRESS_SECONDS:
            self._corner = None
            self._note_touch()
            self.go(Kiosk.PIN)
        elif isinstance(scene, PinEntry) and self._idle_time() > _PIN_PATIENCE:
            self.go(To.BACK)  # a palm may have opened it
        if isinstance(scene, Play | Solve):
            self._count_start(scene.run)
        if isinstance(scene, Solve) and scene.playback.playing:
            idle.defer(now)
        left = idle.seconds_left(now)
        # The next to come must not be able to answer for the staff.
        if left == 0 or (left and isinstance(scene, Staff | TouchTest)):
            self.reset()
        elif left and not isinstance(scene, Attract | StillThere):
            self.go(Kiosk.STILL_THERE)

    def _count_start(self, run: Run) -> None:
        if run.begun and run not in self._counted:
            self._counted.add(run)
            self._has_played = True
            self.policy.totals.begun(self.policy.today, run.puzzle.disks)

    def _count_win(self, run: Run) -> None:
        self._count_start(run)
        policy, seconds = self.policy, run.clock.read(self.context.now)
        if not run.used_solver:
            ranked = run.why_unranked() is None
            if policy.totals.solved(policy.today, run.puzzle.disks, seconds, ranked):
                policy.record = run


def _is_welcome(event: pygame.Event | Signal) -> bool:
    if isinstance(event, Signal):
        return event.kind in (SignalKind.FOCUSED, SignalKind.ACTIVATED)
    return event.type not in _CLOSE_REQUESTS
