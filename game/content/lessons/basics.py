"""From the rules to recursion."""

from .steps import Forbidden, Free, Guided, Lesson, Question, board

RULES = Lesson(
    "rules",
    "The rules",
    "What may move, and where",
    (
        Guided(
            board("A"),
            "Move the disk to peg C. Choose A and then C, or drag the disk there.",
            "That is one move. Only the top disk of a peg can be moved.",
            wrong="That is peg B. Peg C is the one with the golden ring.",
        ),
        Forbidden(
            board("BA"),
            "One move is forbidden. Try to put the large disk on the small one.",
            "It will not go. A larger disk never lies on a smaller one.",
            "That one would be allowed. Take disk 2 from A and try it on B.",
        ),
        Free(
            board("BA"),
            "Now build the tower on C, with the large disk at the bottom.",
            "Well done! You know all the rules there are.",
        ),
    ),
)

TWO_DISKS = Lesson(
    "two-disks",
    "Two disks",
    "What the third peg is for",
    (
        Free(
            board("AA"),
            "Move both disks to C. Can you do it in three moves?",
            "Three moves! The small disk stepped aside, the large one crossed, and the "
            "small one followed.",
            "That took {moves}, but three are enough. Keep C free for the large disk.",
        ),
        Question(
            board("AA", "B"),
            "This time the goal is B. Where should the small disk wait?",
            ("A", "B", "C"),
            "C",
            "Yes, on the spare peg. That is the one which is neither the start nor the goal.",
            "It would be in the large disk’s way there. Which peg does the large disk not need?",
        ),
        Guided(
            board("AA", "B"),
            "Now move both disks to B.",
            "Aside, across, on top. Every tower moves in this way.",
        ),
    ),
)

LARGEST = Lesson(
    "largest",
    "Freeing the largest disk",
    "Think from the bottom up",
    (
        Question(
            board("AAA"),
            "Disk 3 must go from A to C. Where must the other two be at that moment?",
            ("A", "B", "C"),
            "B",
            "Right, both on B. Then nothing lies on disk 3, and C is empty.",
            "On A they would pin it down, and on C they would block it. What is left?",
        ),
        Guided(
            board("AAA"),
            "Move disks 1 and 2 to B.",
            "The way is clear for disk 3.",
            until="BBA",
            aim="B",
            wrong="Disk 2 wants B, so disk 1 has to wait on C and follow it.",
        ),
        Guided(
            board("BBA"),
            "Take disk 3 across, then bring the other two onto it.",
            "Seven moves, and there is no shorter way. The largest disk moved only once.",
            made=3,
        ),
    ),
)

ONE_PIECE = Lesson(
    "one-piece",
    "A tower as one piece",
    "The idea called recursion",
    (
        Guided(
            board("AAAA"),
            "You can move three disks, so think of the top three as one piece. "
            "Drag that piece to B.",
            "The piece has stepped aside, just as the small disk did.",
            until="BBBA",
            aim="B",
            piece=3,
        ),
        Guided(
            board("BBBA"),
            "Now disk 4 goes across.",
            "Disk 4 is home for good. From now on you can treat it as the floor.",
            until="BBBC",
            wrong="Leave the piece where it is. Disk 4 is free to go to C.",
            made=7,
        ),
        Guided(
            board("BBBC"),
            "Drag the piece from B onto disk 4.",
            "You solved four disks by solving three disks twice. That is recursion.",
            made=8,
            piece=3,
        ),
        Question(
            board("AAAAAAAA"),
            "Eight disks work in the same way. How many go to B before the largest can move?",
            ("1", "4", "7", "8"),
            "7",
            "Yes, seven, as one piece. "
            "And to move seven you first move six, and so on down to one.",
            "All the disks above the largest must be out of its way. Count them.",
        ),
    ),
)

DOUBLING = Lesson(
    "doubling",
    "Double and add one",
    "Why the count grows so fast",
    (
        Guided(
            board("AAA"),
            "Move the top two disks to B, and watch the count.",
            "Two disks took 3 moves.",
            until="BBA",
            aim="B",
        ),
        Guided(
            board("BBA"),
            "Now finish the tower.",
            "That was 1 move for disk 3, and 3 more for the other two. In all, 3 + 1 + 3 = 7.",
            made=3,
        ),
        Question(
            board("AAAA"),
            "Three disks take 7 moves. How many do four take?",
            ("8", "11", "14", "15"),
            "15",
            "Yes, 7 + 1 + 7 = 15. Each new disk doubles the count and adds one.",
            "The top three move twice: off disk 4, and back onto it. Disk 4 needs a move too.",
        ),
        Question(
            board("AAAAAAAA"),
            "Seven disks take 127 moves. How many do eight take?",
            ("128", "135", "254", "255"),
            "255",
            "Yes, 127 + 1 + 127 = 255. The count is always one less than a power of two.",
            "Double 127, then add one for the largest disk.",
        ),
    ),
)
