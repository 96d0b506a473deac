"""The words of move lists in Polish and English, and a line boiled down to them."""

import re
import unicodedata

FROM = "from|frm|z|ze|od|skad"
TO = "to|onto|into|na|do|dokad"
STEP = (
    r"moves?|moved|moving|steps?|turn|ruch\w*|krok\w*|lp|przen\w+|przel\w+|przek\w+|przes\w+"
    r"|put|take|wez|poloz"
)

# Each place is a pattern for the names of one peg.
SOURCE = r"source|src|start|origin|initial|zrodl\w+|poczat\w+|startow\w+"
SPARE = r"aux|auxiliary|spare|helper|help|temp|tmp|temporary|buffer|via|pom|pomoc\w*|bufor\w*"
TARGET = r"target|destination|dest|dst|goal|end|final|finish|cel|celu|docelow\w+|konc\w+|koniec"
ROLES = (SOURCE, f"{SPARE}|middle|mid|intermediate|posredn\\w+", TARGET)
PLACES = (
    (r"left|lew[aeyo]\w*", r"middle|mid|cent(?:er|re)|srod\w+", r"right|praw[aeyo]\w*"),
    (
        r"first|pierwsz\w+",
        r"second|drug[aiu]\w*",
        r"third|trzec\w+",
        r"fourth|czwart\w+",
        r"fifth|piat[aey]\w*",
    ),
    ("one|jeden", "two|dwa", "three|trzy"),
    ("i", "ii", "iii", "iv", "v"),
)
NAMED_PEG = f"(?:{'|'.join(name for names in (ROLES, *PLACES) for name in names)}|[a-z])"
PEG = rf"(?:{NAMED_PEG}|\d+)"

# `\S` stands where a wrong code page has spoiled a Polish letter.
_DISKS = re.compile(
    r"\b(?:dis[kc]s|rings|plates|dysk(?:i|ow)|kr(?!ok)\S{0,6}?k(?:i|ami|\S{1,2}w))\b"
)
_DISK = re.compile(r"\b(?:disc|ring|plate|dysku?|klocek|kr(?!ok)\S{0,6}?(?:ek|k[au]|kiem))\b")
_PEG_WORD = re.compile(
    r"\b(?:(?:peg|rod|pole|tower|stack|post|pillar|stick|needle|pin|column|spindle)s?"
    r"|s\S{0,2}up(?:e?k\w*|a)?|pal(?:ik\w*|a)?|wie\S{1,2}[ay]|wieze|stos(?:u|ie)?|pret\w*"
    r"|kol(?:ek|k\w+)|paty\w+|draz\w+|kolumn\w+|pol[ae]|trzpien\w*)\b"
)
_COLOURS = re.compile(r"\x1b\[[0-9;]{0,30}[A-Za-z]")
_ESCAPED = re.compile(r"\\u([0-9a-fA-F]{4})")
_ARTICLE = re.compile(
    r"\b[aA] (?=(?:dis[kc]|larger|smaller|bigger|time)\b)|(?<!the )\ba (?=peg|rod)"
)
_JOINTS = re.compile(r"_|(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Za-z])(?=\d)|(?<=\d)(?=[A-Za-z])")
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"<(\w+)>", r"\1"),
        (r"(?<=\d)\.0(?= ?(?:[,;})\]]|$))", ""),
        (r"(?<![-=–—])[-=–—]*>+|[→⇒⟶⟹➔➜➝➞➡⇨↦»►▶]", " > "),
        (r"<[-=–—]+|[←⇐⟵]", " < "),
        (r"(?<=\d) (?:st|nd|rd|th)\b", ""),
        (r"\b(?:the|nr|no|numer|numerze|of size|size|o rozmiarze|rozmiaru?)\b\.?|#", " "),
        (r"(?<=\d) ?(?:of|z|/) ?\d+ ?(?=[:\]])", ""),
        (r"[\"'`‘’“”„]", ""),
        (r"[^\S\t]{2,}", "  "),
    )
]
_SHORT_PEG = re.compile(r"\b[TPStps](?=\d)")
_SHORT_DISK = re.compile(r"\b[Dd](?=\d)")
_NAMED_DISK = re.compile(r"\bdisk(?: +(?:number|num|id))?[\s:=(\[]{0,6}(\d+)\b[)\]]?")
_TOKEN = re.compile(r"#?\d+|[^\W\d]+|[<>]")
_LARGE = re.compile(r"[1-9][0-9]{2,}")
_ZEROS = re.compile(r"(?<!\d)0+(?=\d)")


def without_counts(line: str) -> str:
    """No peg or disk has three digits. With those made alike, a long list has few lines."""
    return _LARGE.sub("100", line) if "\\u" not in line else line


def plain(line: str) -> str:
    """Lower case without accents, and one spelling each for arrows, `disk`, `disks` and `peg`."""
    text = _ESCAPED.sub(lambda code: chr(int(code[1], 16)), _COLOURS.sub("", line))
    text = unicodedata.normalize("NFKD", text.replace("№", " "))
    text = "".join(c for c in text if c.isascii() or unicodedata.category(c) not in ("Mn", "Nd"))
    text = _SHORT_DISK.sub("disk ", _SHORT_PEG.sub("peg ", _ARTICLE.sub("", text)))
    text = _JOINTS.sub(" ", text).lower().replace("ł", "l")
    text = _LARGE.sub("100", _ZEROS.sub("", text))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return _PEG_WORD.sub("peg", _DISK.sub("disk", _DISKS.sub("disks", text)))


def words(text: str) -> list[str]:
    """The words of a `plain` text that can matter. `disk 3` becomes `#3`."""
    return [word for word in _TOKEN.findall(_NAMED_DISK.sub(r" #\1 ", text)) if word != "peg"]
