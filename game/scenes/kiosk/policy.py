"""The exhibit's rules for the scenes, and the state that its own screens share."""

from datetime import date
from math import hypot

from ...engine.puzzle import Puzzle
from ...engine.run import Run
from ...formats.links import Link, write_link
from ...host.protocol import Display, Host
from ...kiosk.idle import IdleTimer
from ...kiosk.pin import PinLock
from ...kiosk.settings import Settings
from ...kiosk.totals import Totals
from ...kiosk.visits import VisitCounter
from ...kiosk.volume import StaffVolume
from ...player.options import Options
from ...storage.protocol import Storage
from ...text.language import Translator
from ...ui.box import Box, Space
from ...ui.controls import label
from ...ui.metrics import Gap, TextSize
from ...ui.page import Page
from ...ui.qr import qr_code
from ..base.context import Context
from ..base.policy import Feature, Policy

TOUCH_MILLIMETRES = 20
UNKNOWN_SCREEN_INCHES = 15.0
FIRST_DISKS = 3
_MILLIMETRES_AN_INCH = 25.4
_QR_WIDTH = 340
_QR_HEIGHT = 380
_CAPTION_HEIGHT = 40


class KioskPolicy(Policy):
    """The policy of an exhibit: a few features, large touch targets and the day's best times."""

    # A feature that is not listed stays hidden, so a new one never reaches visitors unasked.
    features = frozenset(
        {
            Feature.UNDO,
            Feature.HINT,
            Feature.SOLVE,
            Feature.ONE_MORE_DISK,
            Feature.PLAY_AGAIN,
            Feature.SCORE,
        }
    )

    def __init__(self, host: Host, storage: Storage, settings: Settings) -> None:
        self.settings = settings
        self.totals = Totals(storage)
        self.visits = VisitCounter(self.totals, lambda: self.today)
        self.volume = StaffVolume(storage, settings.volume)
        self.lock = PinLock(settings.pin) if settings.pin else None
        self.idle = IdleTimer(settings.idle_seconds, settings.countdown_seconds)
        self._host = host

    @staticmethod
    def of(context: Context) -> "KioskPolicy":
        assert isinstance(context.policy, KioskPolicy)
        return context.policy

    @property
    def today(self) -> date:
        return self._host.date_and_time().date()

    @property
    def sizes(self) -> range:
        return range(self.settings.min_disks, self.settings.max_disks + 1)

    @property
    def first_puzzle(self) -> Puzzle:
        return Puzzle.tower(min(self.sizes[-1], max(self.sizes[0], FIRST_DISKS)))

    def allows(self, puzzle: Puzzle) -> bool:
        return puzzle.disks in self.sizes

    def touch_target(self, display: Display) -> float:
        diagonal = hypot(*display.surface.size) / display.pixel_ratio
        millimetres = (self.settings.screen_inches or UNKNOWN_SCREEN_INCHES) * _MILLIMETRES_AN_INCH
        return diagonal / millimetres * TOUCH_MILLIMETRES

    def standing(self, tr: Translator, run: Run) -> tuple[str, bool]:
        if run is self.visits.record:
            return tr("The best time today!"), True
        best = self.totals.best(self.today, run.puzzle.disks)
        return ("" if best is None else tr("Today’s best: {time}", time=tr.tenths(best))), False

    def build_take_home(self, page: Page, box: Box, tr: Translator, puzzle: Puzzle) -> bool:
        if not self.settings.url:
            return False
        space = Space(
            box.at_most(_QR_WIDTH, min(_QR_HEIGHT, box.width + _CAPTION_HEIGHT + Gap.TIGHT))
        )
        page.pane_round(space.rest, Gap.TIGHT)
        below = space.bottom(_CAPTION_HEIGHT, Gap.TIGHT)
        text = tr("Scan to play this puzzle on your phone")
        usual = Options()  # A visitor cannot change the options, so the link has the defaults.
        link = write_link(
            Link(puzzle, usual.speed, usual.numbers, tr.language), self.settings.url, sealed=True
        )
        qr_code(page, "kiosk.qr", space.rest, link, tr("QR code"))
        label(page, "kiosk.qr-caption", below, text, TextSize.CAPTION, page.theme.quiet)
        return True
