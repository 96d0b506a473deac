"""A run as stored: the start and the moves, which are replayed to read it."""

import re
from itertools import accumulate, pairwise

from ..engine import PEG_LETTERS, Move, Played, Puzzle, Run, Stopwatch
from ..storage import Fields

# Two pegs and the milliseconds since the move before: `AC412`. The solver's are in lower case.
_ENTRY = re.compile(r"([A-E]{2}|[a-e]{2})([0-9]{1,12})")
_PAIRS = [[source + target for target in PEG_LETTERS] for source in PEG_LETTERS]
_SOLVERS_PAIRS = [[pair.lower() for pair in row] for row in _PAIRS]


class RunWriter:
    """Keeps the text of the history, so that a save late in a long game is no more work."""

    def __init__(self) -> None:
        self._written: list[Played] = []
        self._ends = [0]  # The text of the first n entries ends at the nth of these.
        self._text = ""

    def encode(self, run: Run, now: float) -> dict[str, object]:
        return {
            "identity": run.identity,
            "moves": run.moves,
            "milliseconds": round(run.clock.read(now) * 1000),
            "begun": run.begun,
            "hints": run.hints,
            "undone": run.undone,
            "helped": run.assisted,
            # A tab that still runs an older release sets a file without this key aside.
            "assisted": run.had_help_or_undo,
            "history": self._history(run.history),
        }

    def _history(self, history: list[Played]) -> str:
        written = self._written
        del written[len(history) :]
        # A history changes only at its end, so the last entry in common vouches for the rest.
        while written and written[-1] is not history[len(written) - 1]:
            written.pop()
        kept = len(written)
        added = history[kept:]
        times = [written[-1].milliseconds if kept else 0, *(each.milliseconds for each in added)]
        pieces = [
            f"{(_SOLVERS_PAIRS if by_solver else _PAIRS)[source][target]}{after - before} "
            for ((_, source, target), _, by_solver), (before, after) in zip(
                added, pairwise(times), strict=True
            )
        ]
        end = self._ends[kept]
        self._text = self._text[:end] + "".join(pieces)
        self._ends[kept:] = accumulate(map(len, pieces), initial=end)
        written += added
        return self._text


def decode_run(
    puzzle: Puzzle, fields: Fields, *, solved: bool = False, is_level: bool = False
) -> Run:
    run = Run(puzzle)
    run.moves = fields.count("moves")
    position = puzzle.start
    milliseconds = 0
    for entry in fields.text("history").split():
        if not (match := _ENTRY.fullmatch(entry)) or puzzle.is_solved(position):
            raise ValueError("the history is garbled")
        source, target = map(PEG_LETTERS.index, match[1].upper())
        move = puzzle.rules.judge(position, source, target)
        if not isinstance(move, Move):
            raise ValueError("the history holds an illegal move")
        position = position.after(move)
        milliseconds = milliseconds + int(match[2])
        run.history.append(Played(move, milliseconds, entry[0].islower()))
        if len(run.history) == run.moves:
            run.position = position
    if run.moves > len(run.history) or run.solved != solved:
        raise ValueError("the run does not end as it should")
    run.clock = Stopwatch(fields.count("milliseconds", least=milliseconds) / 1000)
    run.begun = fields.flag("begun") or bool(run.history or run.clock.read(0))
    run.hints = fields.count("hints")
    run.undone = max(fields.count("undone"), len(run.history) - run.moves)
    if fields.has("helped"):
        helped = fields.flag("helped")
    else:  # Up to 08a59f7 Undo was help in free play, and a level counted its help as hints.
        helped = not is_level and (fields.flag("assisted") or run.undone > 0)
    run.assisted = helped or run.hints > 0 or run.used_solver
    return run
