"""Type sizes, spacing, widths and breakpoints, each named once. All are in points."""

from typing import NamedTuple

TOUCH = 44.0  # No control is smaller than this.
RADIUS = 13.0


class Flex(NamedTuple):
    """A length that grows with the screen's height; `Page.flex` gives its present value."""

    tight: float
    roomy: float


Length = float | Flex


class TextSize:
    """The sizes of type, from which text shrinks where it would not fit."""

    SMALLEST = 11.0
    TINY = 12.0
    NOTE = 13.0
    SMALL = 14.0
    CAPTION = 15.0
    COMPACT = 16.0
    BODY = 17.0
    READING = 18.0
    LEAD = 19.0
    SUBHEADING = 20.0
    PROMINENT = 21.0
    HEADING = 22.0
    CARD_TITLE = 23.0
    ENTRY = 26.0
    BANNER = 32.0

    # These sizes follow their box, up to the size given.
    MOST_FIGURE = 34.0
    MOST_QUESTION = 44.0
    MOST_TITLE = 60.0
    MOST_EXHIBIT_TITLE = 76.0

    NARROW_STATUS = Flex(CAPTION, BODY)
    CODE = Flex(CAPTION, READING)
    STATUS = Flex(CAPTION, LEAD)
    PROSE = Flex(COMPACT, READING)
    LESSON = Flex(BODY, PROMINENT)
    SCENE_TITLE = Flex(PROMINENT, 25)
    COUNT = Flex(HEADING, 27)
    WIN_TITLE = Flex(28, 36)


class Gap:
    """The spaces between things, and round them."""

    HAIR = 2.0
    ROW = 3.0
    TIGHT = 4.0
    CELL = 5.0
    SNUG = 6.0
    SMALL = 8.0
    MEDIUM = 10.0
    WIDE = 12.0
    LOOSE = 14.0
    PADDING = 16.0
    SECTION = 20.0
    MARGIN = 24.0

    CONTROLS = Flex(SNUG, MEDIUM)
    IN_PANE = Flex(MEDIUM, PADDING)
    # These gaps appear only on a screen with height to spare.
    SPARE_TIGHT = Flex(0, TIGHT)
    SPARE_SMALL = Flex(0, SMALL)
    SPARE_PADDING = Flex(0, PADDING)
    SPARE_MARGIN = Flex(0, MARGIN)


class Width:
    """The most that a kind of content spreads on a wide screen."""

    SIDE_COLUMN = 380.0
    SUMMARY = 400.0
    KEYPAD = 420.0
    COLUMN = 520.0
    LIST = 560.0
    PROSE = 620.0
    CHART = 640.0
    BROAD = 760.0
    TOOLBAR = 900.0
    BOARD = 1100.0
    BOARD_AND_COLUMN = 1180.0


class Breakpoint:
    """The room at which a layout changes, measured on the part that is laid out."""

    # Widths
    LABELLED_TOOL = 76.0
    LABELLED_BUTTON = 100.0
    AIRY_COUNTERS = 200.0
    LARGE_CARD = 220.0
    PADDED_PANE = 360.0
    PHONE = 420.0
    PLAYBACK_IN_TWO_ROWS = 480.0
    LARGE_STATUS = 500.0
    TEN_CELLS = 520.0
    SIX_TOOLS = 540.0
    TWO_SECTIONS = 620.0
    PLAYBACK_IN_ONE_ROW = 780.0
    TITLE_BESIDE_COUNTERS = 900.0
    THREE_SECTIONS = 960.0

    # Heights
    WIN_BOARD = 70.0
    CHART_TITLE = 110.0
    TIME_LEFT = 130.0
    SHUFFLE_ABOVE_BOARD = 260.0
    REPLAY_CHART = 300.0
    EXHIBIT_MOTTO = 380.0
    CALLS_AND_MAP = 640.0

    TABLET = 860.0
    # These breakpoints count touch targets, which are larger on an exhibit.
    SHORT_SCREEN = 10.5
    TITLE_ABOVE_COUNTERS = 11.5
    TIGHT_SCREEN = 12.9
    ROOMY_SCREEN = 18.1
    CENTRED_EXHIBIT = 16.0
