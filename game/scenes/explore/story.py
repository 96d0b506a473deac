"""The puzzle's history, in short pages."""

from collections.abc import Sequence

from ...engine import Puzzle
from ...text import msgid
from ...ui import Box, Flex, Page
from ...views import Board
from ..base.slideshow_scene import Slide, SlideshowScene
from ..widgets import standing_board

# The tower to show, a heading and the paragraphs, which `make messages` collects.
PAGES = (
    (
        Puzzle.tower(8),
        "A professor who never was",
        "The puzzle went on sale in Paris in 1883. Its box said that a mandarin had brought"
        " it from Tonkin: Professor N. Claus de Siam, of the college of Li-Sou-Stian.",
        "Shuffle the letters. N. Claus de Siam becomes Lucas d’Amiens, and Li-Sou-Stian "
        "becomes Saint-Louis, the school where the mathematician Édouard Lucas was "
        "teaching.",
        "His tower had eight wooden disks, and takes 255 moves.",
    ),
    (
        Puzzle.tower(64),
        "A legend made to order",
        "In a temple in Benares, the tale goes, priests are moving 64 golden disks between "
        "three diamond needles. With their last move the world will end.",
        "It is no ancient tale. Lucas made it up to go with his toy, and later said that "
        "both came from Paris.",
        "Nor is there any hurry. At one move a second, the priests need about 584.5 billion years.",
    ),
    (
        Puzzle.tower(8, pegs=4),
        "The fourth peg",
        "In 1907 Henry Dudeney set the puzzle with cheeses on four stools. Eight cheeses "
        "need only 33 moves, and ten need 49.",
        "In 1941 Frame and Stewart each gave a method for any number of pegs. Nobody found "
        "a shorter one, but only in 2014 did Thierry Bousch prove that on four pegs there "
        "is none.",
        "For five pegs the question is still open. This game settles it for up to eight "
        "disks by searching every position.",
    ),
    (
        Puzzle.tower(3),
        "Towers in psychology",
        "To solve a tower you must look ahead, and sometimes move a disk away from where it"
        " belongs. So psychologists use such tasks to study how people plan.",
        "The best known is the Tower of London, which Tim Shallice described in 1982.",
        "This game is no test. Its moves and times say nothing about your intelligence or "
        "your health.",
    ),
    (
        Puzzle.tower(5),
        "Make your own",
        "The quickest way: draw three circles on paper, mark them A, B and C, and stack "
        "four or five coins of different sizes on A.",
        "From cardboard: cut circles 3, 4, 5, 6 and 7 cm across, and make a hole in the "
        "middle of each. Stand three pencils in a shoebox lid, 8 cm apart.",
        "To have the answer beside you, open Solution during a game and print the list.",
    ),
)


class Story(SlideshowScene):
    """Tells the puzzle's history."""

    name = "story"
    title = msgid("The story")
    first_focus = "story.next"
    column_height = 460.0
    picture_height = Flex(104, 240)
    places = "paris", "benares", "canterbury", "london"
    place = places[0]

    def slides(self) -> Sequence[Slide]:
        return [self.told(*map(self.tr, texts)) for _, *texts in PAGES]

    def build_picture(self, page: Page, box: Box) -> None:
        board = Board(PAGES[self.number][0], self.context)
        standing_board(page, board, box, "story.board", goal=False)
