"""Ways to solve any tower."""

from .steps import Free, Guided, Lesson, Question, board

FIRST_MOVE = Lesson(
    "first-move",
    "Odd and even",
    "How to get the first move right",
    (
        Guided(
            board("AAA"),
            "Disk 3 wants C, so disk 2 wants B. Make the first move.",
            "With three disks, the first move goes to the goal.",
            until="CAA",
            wrong="Disk 2 needs B, so disk 1 must keep off it.",
        ),
        Guided(
            board("AAAA"),
            "With four disks, disk 4 wants C, disk 3 wants B and disk 2 wants C. "
            "Make the first move.",
            "The pegs take turns. So an odd tower starts towards the goal, and an even one "
            "towards the spare peg.",
            until="BAAA",
            wrong="Disk 2 needs C, so disk 1 must keep off it.",
        ),
        Question(
            board("AAAAAAAA"),
            "Eight disks must go to C. Where does disk 1 go first?",
            ("B", "C"),
            "B",
            "Yes. Eight is even, so disk 1 goes to the spare peg.",
            "Is eight odd or even? Only an odd tower starts towards the goal.",
            (("A", "Disk 1 is on A already, and has to leave it."),),
        ),
        Question(
            board("AAAAA", "B"),
            "Five disks must go to B. Where does disk 1 go first?",
            ("B", "C"),
            "B",
            "Yes, five is odd, so disk 1 goes to the goal. "
            "The rule holds for every smaller tower on the way, too.",
            "Five is odd, and this time the goal is B.",
            (("A", "Disk 1 is on A already, and has to leave it."),),
        ),
    ),
)

CIRCLE = Lesson(
    "circle",
    "The smallest disk’s circle",
    "Solve any tower without thinking",
    (
        Guided(
            board("AAAA"),
            "In an even tower, disk 1 goes round A → B → C → A. Move it one step on.",
            "Solved in the fewest moves, with no planning at all.",
            wrong="Disk 1 makes every other move, always A → B → C → A. "
            "In between, another disk moves.",
            then="Now leave disk 1 alone. Only one other move is possible, so make it.",
            coached=False,
        ),
        Guided(
            board("AAA"),
            "In an odd tower, disk 1 goes the other way, A → C → B → A. Move it one step on.",
            "The same two steps, over and over.",
            wrong="Disk 1 makes every other move, always A → C → B → A. "
            "In between, another disk moves.",
            then="Now leave disk 1 alone. Only one other move is possible, so make it.",
            coached=False,
        ),
        Guided(
            board("AAAAAAAA"),
            "Begin eight disks by yourself: disk 1, another disk, disk 1, another disk. "
            "I will stop you after 15 moves.",
            "Carry on like that, and all eight arrive in 255 moves. You can now solve any tower!",
            until="CCCCAAAA",
            wrong="Disk 1 makes every other move, always A → B → C → A. "
            "In between, another disk moves.",
            coached=False,
        ),
    ),
)

ANY_POSITION = Lesson(
    "any-position",
    "Any position",
    "Find your way when you are lost",
    (
        Question(
            board("BCAC"),
            "When you are lost, find the largest disk that is not on the goal. Which is it here?",
            ("1", "2", "3", "4"),
            "3",
            "Yes, disk 3. Disk 4 is home and never needs to move.",
            "Disk 4 is on C already. Look at the next largest.",
            (
                ("1", "Disk 1 is not on the goal, but neither is a larger one."),
                ("2", "Disk 2 is on C, the goal. Look for a larger one that is not."),
            ),
        ),
        Question(
            board("BCAC"),
            "Disk 3 must go from A to C. Where must the smaller disks gather?",
            ("A", "B", "C"),
            "B",
            "Yes, on B. Getting them there is the same puzzle, only smaller.",
            "Disk 3 needs both A and C. Which peg is left?",
        ),
        Guided(
            board("BCAC"),
            "Gather disks 1 and 2 on B, move disk 3, and finish the tower.",
            "That was the shortest way.",
        ),
        Guided(
            board("CACB"),
            "Now one by yourself. Which disk is the largest out of place, and what is in its way?",
            "Those two questions lead home from every position.",
        ),
    ),
)

FOURTH_PEG = Lesson(
    "fourth-peg",
    "A fourth peg",
    "More room, fewer moves",
    (
        Free(
            board("AAA", "D", 4),
            "On three pegs, three disks take 7 moves. With a fourth peg, get them to D in 5.",
            "Five! Each small disk had a peg of its own to wait on.",
            "That took {moves}, but five are enough. Give disks 1 and 2 a spare peg each.",
        ),
        Guided(
            board("AAAA", "D", 4),
            "Four disks are three small jobs. First park disks 1 and 2 on B.",
            "They are parked. That peg is of no use to the larger disks now.",
            until="BBAA",
            aim="B",
        ),
        Guided(
            board("BBAA", "D", 4),
            "Move disks 3 and 4 to D, using the three pegs that are left.",
            "That was just the two-disk puzzle again.",
            until="BBDD",
            made=3,
        ),
        Guided(
            board("BBDD", "D", 4),
            "Now fetch the parked pair.",
            "Nine moves instead of 15. Park some, move the rest and fetch them back: that "
            "is Frame and Stewart’s method.",
            made=6,
        ),
        Question(
            board("AAAAAAAA", "D", 4),
            "Parking four disks takes 9 moves, the other four cross in 15, and fetching "
            "takes 9. How many is that for eight disks?",
            ("33", "64", "127"),
            "33",
            "Just 33, where three pegs need 255. "
            "That nothing is shorter was proved for every tower only in 2014.",
            "Add up the three jobs: 9 + 15 + 9.",
        ),
    ),
)
