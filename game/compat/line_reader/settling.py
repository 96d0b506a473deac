"""What only the whole list can tell: its columns, its pegs and its number of disks."""

from collections.abc import Iterable, Sequence
from itertools import groupby, islice, pairwise

from ...checker.move_list import MoveList, Order, Track, Written
from ...checker.remarks import Remark, Unreadable
from ...engine.position import peg_name
from ...engine.puzzle import MOST_WATCHED_DISKS
from ...text.language import later
from ...text.phrases import quote
from .peg_names import name_pegs
from .reading import Reading

_SAMPLE = 64  # So many moves are enough to tell a counter from a column of disks.


def settle(reading: Reading, pegs: int, disks: int | None) -> MoveList:
    remarks: list[Remark] = []
    written = _choose_moves(reading, remarks)
    places = name_pegs(written, pegs)
    if any(name.upper() != peg_name(peg) for name, peg in places.items()):
        names = sorted(places, key=places.__getitem__)
        pairs = ", ".join(f"{quote(name.upper())} = {peg_name(places[name])}" for name in names)
        remarks.append(Remark(later("Pegs: {names}."), names=pairs))
    orders = [
        Order(disk, None if move.source is None else places[move.source], places[move.target])
        for move, disk in zip(written.kinds, _disks(written, remarks), strict=True)
    ]

    if disks is not None:
        origin = Remark(later("The number of disks was given as an option."))
    elif reading.label:
        line, disks = reading.label
        _refuse_too_many(disks, line)
        origin = Remark(later("The number of disks is stated in line {line}."), line=line)
    elif disks := max(order.disk or 0 for order in orders):
        move = list(written.kinds)[[order.disk for order in orders].index(disks)]
        _refuse_too_many(disks, written.first_line(move))
        origin = Remark(later("The number of disks is the highest that the list names."))
    else:
        disks = _lifted_off_first_peg(map(orders.__getitem__, written.order))
        origin = Remark(later("The number of disks is the number lifted off A."))
    return MoveList(disks, written, orders, [origin, *remarks])


def _refuse_too_many(disks: int, line: int) -> None:
    if disks > MOST_WATCHED_DISKS:
        message = later("A tower can have at most {most} disks.")
        raise Unreadable(message, line, most=MOST_WATCHED_DISKS)


def _lifted_off_first_peg(orders: Iterable[Order]) -> int:
    away = 0
    most = 1
    for order in orders:
        away += (order.source == 0) - (order.target == 0)
        if away > most:
            most = away
    return min(most, MOST_WATCHED_DISKS)


def _choose_moves(reading: Reading, remarks: list[Remark]) -> Track[Written]:
    moves = reading.moves
    rows = reading.rows
    if not moves and not rows:
        raise Unreadable(later("No moves were found. Write one in each line, like “A -> C”."))
    if not moves:
        return _rows_as_moves(rows, remarks)
    # Beside moves in words, bare numbers can only be skipped if they picture the pegs.
    pictures = all(map(_is_stack, rows.kinds)) and (
        any(len(row) > 2 for row in rows.kinds) or not next(iter(moves)).target.isdigit()
    )
    if not pictures and any(len(row) < 5 and max(row[-2:]) <= 5 for row in rows.kinds):
        raise Unreadable(
            later("Some moves are bare numbers and some are not. Write them all alike."),
            (rows if len(rows) <= len(moves) else moves).lines[0],
        )
    for line, _ in groupby(rows.lines):
        reading.skipped.add(line)
    return moves


def _is_stack(row: Sequence[int]) -> bool:
    disks = [disk for disk in row if disk]
    return sorted(set(disks)) in (disks, disks[::-1])


def _rows_as_moves(rows: Track[tuple[int, ...]], remarks: list[Remark]) -> Track[Written]:
    sample = list(islice(rows, _SAMPLE))
    widths = [len(row) for row in sample]
    width = max(widths, key=widths.count)
    for row in rows.kinds:
        if len(row) != width or width > 4:
            message = later("It is unclear which of these numbers are pegs. Write “1 -> 3”.")
            raise Unreadable(message, rows.first_line(row))

    def could_be_pegs(column: int) -> bool:
        if _is_counter([row[column] for row in sample]) and len(sample) > 2:
            return False
        return all(row[column] != row[column + 1] for row in sample)

    # The pegs come last, unless only the columns before the last can be pegs.
    source = width - 2
    if width > 2 and not could_be_pegs(source) and could_be_pegs(source - 1):
        source -= 1
    if width > 2:
        message = later("In each row, numbers {source} and {target} are read as “from” and “to”.")
        remarks.append(Remark(message, source=source + 1, target=source + 2))
    moves: Track[Written] = Track()
    for line, row in zip(rows.lines, rows, strict=True):
        others = row[:source] + row[source + 2 :]
        number = others[-1] if others else None
        moves.add(line, Written(str(row[source]), str(row[source + 1]), None, number))
    return moves


def _is_counter(numbers: Sequence[int]) -> bool:
    """Disks go up and down by turns. A counter does not, but for a slip of the pen."""
    falls = sum(after < before for before, after in pairwise(numbers))
    return falls <= len(numbers) // 7 and len(set(numbers)) > len(numbers) * 2 / 3


def _disks(written: Track[Written], remarks: list[Remark]) -> list[int | None]:
    disks = [move.disk for move in written.kinds]
    sample = [move.number for move in islice(written, _SAMPLE)]
    numbers = [number for number in sample if number is not None]
    if len(numbers) > len(sample) / 2:
        if _is_counter(numbers) or len(set(numbers)) == 1:
            remarks.append(Remark(later("The number beside each move is not read as its disk.")))
        else:
            disks = [move.number if move.disk is None else move.disk for move in written.kinds]
            remarks.append(Remark(later("The number beside each move is read as its disk.")))
    # A single 0 in a list that starts with disk 1 is a mistake, not a way of counting.
    if disks[0] == 0:
        remarks.append(Remark(later("The list counts disks from 0; this report counts from 1.")))
        return [None if disk is None else disk + 1 for disk in disks]
    return disks
