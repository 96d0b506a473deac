"""A program that crashed never passes, and a line that may be no move never fails a right one."""

import io
from itertools import permutations

import pytest

from game.checker.files import check
from game.checker.move_list import Unreadable
from game.checker.report import as_text
from game.checker.weighing import check_text
from game.text.language import Translator
from tests.formats.test_checking_properties import solution
from tests.properties import at_most_megabytes

EN = Translator("en")
SENTENCE = "Move disk {d} from {s} to {t}"
FORMS = ["{s} -> {t}", "{s} {t}", "from {s} to {t}", SENTENCE, "{n}. z {s} na {t}"]
TASK = {"disks": "3", "goal": "C"}


def lines(form="{s} -> {t}", disks=3, names="ABC", goal=2):
    return [
        form.format(n=n, d=d, s=names[s], t=names[t], u=names[3 - s - t]) + "\n"
        for n, (d, s, t) in enumerate(solution(disks, 0, goal, 3 - goal), 1)
    ]


def answer(*parts, **fields):
    """The verdict and the number of legal moves, or the line that a refusal names."""
    try:
        outcome = check_text(["".join(map("".join, parts))], fields)
    except Unreadable as refusal:
        return f"refused {refusal.line}"
    return f"{outcome.verdict} {outcome.moves}"


CRASHES = [
    'Traceback (most recent call last):\n  File "a.py", line 3\n    print("A -> C")\nKeyError: 1',
    'Exception in thread "main" java.lang.StackOverflowError\n\tat Main.go(Main.java:4)',
    "java.util.NoSuchElementException\n\tat java.base/java.util.Stack.pop(Stack.java:85)",
    "Segmentation fault (core dumped)",
    "Naruszenie ochrony pamięci",
    "a.out: h.c:9: move: Assertion `n > 0' failed.\nAborted",
    "terminate called after throwing an instance of 'std::out_of_range'\n  what():  vector",
    "*** stack smashing detected ***: terminated",
    "Unhandled exception. System.InvalidOperationException: Stack empty.\n   at P.Main()",
    "Nieobsługiwany wyjątek: pusty stos\n   w P.Main()\nProcess returned -1 (0xFFFFFFFF)",
    "/x/h.js:4\n  console.log(a.b, 'x');\n    ^\n\nError: boom\n    at go (/x/h.js:4:9)",
    "panic: runtime error: index out of range [-1]\n\ngoroutine 1 [running]:\nexit status 2",
    "thread 'main' panicked at src/main.rs:7:5:\ncalled `Option::unwrap()` on a `None` value",
    "h.rb:5:in `go': stack level too deep (SystemStackError)\n\tfrom h.rb:9:in `<main>'",
    "PHP Fatal error:  Uncaught Error: x in /h.php:3\nStack trace:\n#0 /h.php(9): go(3, 'A', 'C')",
    "Runtime error 202 at $0040109A\n  $0040109A",
    "An unhandled exception occurred at $00401:\nEAccessViolation: Access violation",
    "Process finished with exit code 139",
    "Killed",
    "free(): invalid pointer",
]


@pytest.mark.parametrize("crash", CRASHES)
def test_a_crash_never_passes_wherever_it_stands(crash):
    for form, names in [(SENTENCE, "ABC"), ("{s} -> {t}", "ABC"), ("{s} {t}", "123")]:
        moves = lines(form, names=names)
        for place in (0, 3, 7):
            assert answer(moves[:place], crash, "\n", moves[place:]) == "unfinished 7", form
        text = "".join(moves)
        for place in (len(text) - 1, len(text) // 2):
            said = answer(text[:place], crash, "\n", text[place:])
            assert said.startswith(("unfinished", "refused")), form


@pytest.mark.parametrize("between", ["\n", " "])
def test_a_crash_is_found_at_the_end_of_a_long_file(between):
    text = "".join(lines(SENTENCE, 13)).replace("\n", between) + "Segmentation fault"
    assert check(io.BytesIO(text.encode()), {}).verdict == "unfinished"


def test_a_crash_does_not_hide_an_illegal_move_or_pass_among_positions():
    assert answer("A -> C\nA -> C\nA -> B\n", CRASHES[0]) == "illegal 1"
    assert answer("[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]\nKilled") == "unfinished 3"


@pytest.mark.parametrize("line", ["Error: stack is empty", "Błąd!", "Fehler 5", "errors: 2"])
def test_a_bare_error_is_refused(line):
    assert answer(lines(), line) == "refused 8"


@pytest.mark.parametrize(
    "line",
    [
        "No errors.",
        "Errors: 0",
        "Process finished with exit code 0",
        "Process returned 0 (0x0)   execution time : 0.02 s",
        "h.py:3: DeprecationWarning: old",
        "h.c:4:9: warning: unused variable [-Wno-error]",
    ],
)
def test_a_warning_or_a_good_end_is_no_crash(line):
    assert answer(line, "\n", lines(), line) == "optimal 7"


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    "sentence",
    [
        "The whole tower went from A to C",
        "All disks were moved from A to C.",
        "Done: A -> C",
        "Solved A -> C in 7 moves",
        "Wszystko przeniesiono z A na C",
        "Fertig, alles von A nach C",
        "Listo: todo pasó de A a C",
    ],
)
def test_a_closing_sentence_neither_fails_a_right_list_nor_finishes_a_wrong_one(form, sentence):
    assert answer(lines(form), sentence) == "optimal 7"
    assert answer(lines(form)[:-1], sentence, **TASK) in ("unfinished 6", "refused 7")
    assert answer(lines(form, goal=1), sentence, **TASK) == "unfinished 7"


@pytest.mark.parametrize("title", ["Solving it from A to C", "We carry everything from A to C"])
def test_a_title_does_not_stand_in_for_a_missing_move(title):
    moves = lines("from {s} to {t}")
    assert answer(title, "\n", moves) == "optimal 7"
    assert answer(title, "\n", moves[1:], **TASK) == "refused 1"


@pytest.mark.parametrize("disks", [2, 3, 4, 7])
@pytest.mark.parametrize("form", ["{s} {t}", "{s},{t}", "{d} {s} {t}", "{s} -> {t}"])
def test_a_header_of_disks_and_moves(disks, form):
    header, moves = f"{disks} {2**disks - 1}\n", lines(form, disks, "123")
    assert answer(header, moves) == f"optimal {len(moves)}"
    assert answer(header, moves[:-1], disks=str(disks)).startswith(("unfinished", "refused"))


def test_a_header_states_the_size_and_an_unknown_one_is_refused():
    assert answer("4 15\n", lines("{s} {t}", names="123")) == "unfinished 7"
    assert answer("3 1 3\n", lines("{d} {s} {t}", names="123"), **TASK) == "refused 1"
    assert answer(lines("{s} {t}", 2, "123"), "2 3\n", disks="2") == "refused 4"


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("gap", ["\n", "Second way\n", "\n-----\nIteracyjnie:\n\n"])
@pytest.mark.parametrize("disks", [2, 3, 4])
def test_several_runs_pass_only_if_each_is_right(form, gap, disks):
    right, wrong = lines(form, disks), lines(form, disks, goal=1)
    assert answer(right, gap, right) == answer(right, gap, right, gap, right) == answer(right)
    for first, second in [(right, wrong), (wrong, right), (right, right[:-1]), (wrong, wrong)]:
        assert answer(first, gap, second, disks=str(disks), goal="C").startswith("refused")


@pytest.mark.parametrize("disks", [2, 3, 4])
def test_runs_that_nothing_sets_apart_or_that_differ_in_size_are_refused(disks):
    moves = lines(disks=disks)
    assert answer(moves, moves) == f"refused {len(moves) + 1}"
    assert answer(moves, "\n", lines(disks=disks + 1)).startswith("refused")
    assert answer(f"{disks} disks\n", moves, "9 disks\n", moves).startswith("refused")


@pytest.mark.parametrize(
    ("form", "names"), [("de {s} a {t}", "ABC"), ("{s} {t}", "123"), (SENTENCE, "XYZ")]
)
def test_a_second_run_in_other_words_is_read_too(form, names):
    second = lines(form, names=names)
    assert answer(lines(SENTENCE), "\n", second[:4], second[5:], **TASK).startswith("refused")


@pytest.mark.parametrize("form", ["{s} -> {t}", "{n}. {s} -> {t}", SENTENCE])
@pytest.mark.parametrize("row", ["{} -> {}: {}\n", "from {} to {} was used {} times\n"])
@pytest.mark.parametrize("disks", [3, 5])
def test_a_true_tally_of_roads_is_no_move(form, row, disks):
    moves, roads = lines(form, disks), lines("{s}{t}", disks)
    tally = [row.format(s, t, roads.count(f"{s}{t}\n")) for s, t in permutations("CAB", 2)]
    assert answer(moves, "Roads\n", tally) == answer(tally, "\n", moves) == f"optimal {len(moves)}"
    false = [row.format(s, t, 9) for s, t in permutations("CAB", 2)]
    assert answer(moves, "Roads\n", false, goal="C").startswith("refused")


@pytest.mark.parametrize("names", ["ABC", "abc", "123"])
@pytest.mark.parametrize(
    ("form", "is_known"),
    [
        ("from {s} via {u} to {t}", True),
        ("z {s} przez {u} na {t}", True),
        ("via {u}: Scheibe {d} von {s} nach {t}", True),
        ("Move disk {d} to {t} using {u} from {s}", True),
        ("{s} -> {u} -> {t}", False),
        ("{s} {u} {t}", False),
        ("de {s} por {u} hasta {t}", False),
        ("tappiin {t} tapista {s}", False),
    ],
)
def test_pegs_in_another_order_never_fail_a_right_list(form, is_known, names):
    said = answer(lines(form, names=names), **TASK)
    assert said == "optimal 7" or (not is_known and said.startswith("refused"))
    assert not answer(lines(form, names=names, goal=1), **TASK).startswith(("optimal", "solved"))


def test_a_header_may_put_the_target_first():
    assert answer("disco;destino;origen\n", lines("{d};{t};{s}"), **TASK) == "optimal 7"
    assert answer("levy;minne;mistä\n", lines("{d};{t};{s}"), **TASK) == "refused 2"
    assert answer(lines("{t} -> {s}"), **TASK) == answer(lines("{t} {s}"), **TASK) == "illegal 0"


@pytest.mark.parametrize(
    "names", ["origen auxiliar destino", "Quelle Hilfe Ziel", "home spare end"]
)
def test_pegs_named_by_their_roles_tell_the_goal(names):
    assert answer(lines(names=names.split()), **TASK) == "optimal 7"
    assert answer(lines(names=names.split(), goal=1), **TASK) == "unfinished 7"


@pytest.mark.parametrize("names", ["alku,apu,loppu", "K,W,N", "Żółty,Różowy,Biały"])
def test_other_names_need_a_flag_if_the_goal_matters(names):
    right, wrong = (lines(names=names.split(","), goal=goal) for goal in (2, 1))
    assert answer(right, **TASK) == answer(wrong, **TASK) == "refused 1"
    assert answer(right) == answer(right, names=f"x,y,z\n{names}", **TASK) == "optimal 7"
    assert answer(wrong, names=names, **TASK) == "unfinished 7"
    assert answer(lines(), names=names, **TASK) == "optimal 7"


def pictures(form, *, home=0, is_top_first=False, slid=None):
    stacks = [[3, 2, 1] if peg == home else [] for peg in range(3)]
    for n, (_, source, target) in enumerate([(0, 0, 0), *solution(3, home, 2, 1 - home)]):
        if n:
            stacks[target].append(stacks[source].pop())
        shown = [row[::-1] if is_top_first != (n == slid) else row for row in stacks]
        yield form.format(*shown) + "\n"


@pytest.mark.parametrize("form", ["{} {} {}", "A: {}  B: {}  C: {}", "A: {}\nB: {}\nC: {}\n"])
@pytest.mark.parametrize("is_top_first", [False, True])
def test_in_positions_the_order_on_a_peg_counts_and_the_first_is_the_start(form, is_top_first):
    assert answer(pictures(form, is_top_first=is_top_first), **TASK) == "optimal 7"
    assert answer(pictures(form, is_top_first=is_top_first, home=1), **TASK) == "optimal 7"
    assert answer(pictures(form, is_top_first=is_top_first, slid=3), **TASK) == "illegal 2"
    assert answer(pictures(form, is_top_first=is_top_first, slid=7), **TASK) == "illegal 6"


def test_a_torn_position_or_a_tower_that_starts_on_its_goal_does_not_pass():
    assert answer(pictures("{} {} {}"), "[1] []\n") == "refused 9"
    assert answer(pictures("{} {} {}"), "C -> A\n") == "refused 9"
    assert answer("[] [] [2, 1]\n[1] [] [2]\n[] [] [2, 1]\n", goal="C") == "refused 2"


@pytest.mark.parametrize(
    "form", [SENTENCE, "Krążek {d}: {s} -> {t}", '{{"disk": {d}, "from": "{s}", "to": "{t}"}}']
)
def test_a_negative_disk_is_illegal(form):
    moves = lines(form)
    assert answer(moves[:2], moves[2].replace("1", "-1"), moves[3:]) == "illegal 2"
    assert answer(lines(form.replace("{d}", "-{d}"))) == "illegal 0"
    assert (
        answer(lines("Disk-{d}: {s} -> {t}")) == answer(lines("Disk - {d}: {s}{t}")) == "optimal 7"
    )


def test_a_negative_number_that_may_be_the_disk_does_not_pass():
    moves = lines("{d} {s} {t}")
    assert answer(moves[:2], "-", moves[2:]) == "refused 1"


def test_two_runs_of_one_disk_are_not_called_illegal():
    assert answer("A -> C\nAgain\nA -> C\n", disks="1") == "refused 3"


def test_a_cut_last_line_does_not_hide_an_earlier_illegal_move():
    line = "Move a disk from left to right\n"
    for end in range(len(line)):
        assert answer(line * 40, line[:end], disks="3") == "illegal 1", end
    assert answer(lines(), "C ->") == "refused 8"


def test_a_text_with_no_moves_is_refused_by_its_first_line():
    assert answer("\n\nHello\nworld\n") == "refused 3"


def test_the_report_says_which_reading_was_used():
    def report(*parts):
        return as_text(EN, check_text(["".join(map("".join, parts))], {}))

    assert "Line 8 is read as a title or a summary" in report(lines(), "Done: A -> C")
    assert "several runs, from the lines 1, 9" in report(lines(), "\n", lines())
    assert "Line 1 is read as the number of disks" in report("2 3\n1 2\n1 3\n2 3\n")


@pytest.mark.parametrize("pair", ["AB\nBA\n", "[2] [1] []" + " " * 200 + "\n[2, 1] [] []\n"])
def test_a_long_list_takes_little_memory(pair):
    times = 40_000 // len(pair)
    with at_most_megabytes(3):
        assert check_text((pair * times for _ in range(20)), {}).moves == 40 * times


@pytest.mark.parametrize(
    ("before", "after", "settled"),
    [
        ("Rule: move only 1 disk at a time", "", "optimal"),
        ("The legend says monks move 64 disks.", "", "optimal"),
        ("Moving 3 disks from A to B", "", "optimal"),
        ("", "list index out of range", None),
        ("", "Invalid move!", None),
    ],
)
def test_a_line_that_may_state_the_puzzle_or_a_fault_is_refused(before, after, settled):
    moves = (f"{a} -> {b}" for a, b in ["AC", "AB", "CB", "AC", "BA", "BC", "AC"])
    text = "\n".join([before, *moves, after, ""])
    with pytest.raises(Unreadable) as refusal:
        check_text([text], {})
    assert refusal.value.line == (1 if before else 9)
    if settled:
        assert check_text([text], {"disks": "3", "goal": "C"}).verdict == settled
