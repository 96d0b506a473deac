"""A line as tokens with one space between each two, and the few words that the checker knows."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

# A list is read in the order written. These words can only turn that round, or name a column.
_START = r"source|src|start|origin|zrodl\w+"
_END = r"target|de?st\w*|goal|cel|docelow\w+"
FROM = rf"\b(?i:from|frm|z|ze|od|skad|von|desde|з|із|зі|звідки|откуда|{_START})\b"
TO = rf"\b(?i:(?:on|in)?to|na|do|dokad|nach|auf|hacia|на|куд[иа]|{_END})\b"
LINK = f"(?:{TO}|→|←)"
DISK = r"\b(?i:dis[kc]|ring|plate|dysku?|klocek|kr\w{1,4}(?:ek|ka)|scheibe|диск)\b"
_LABELLED = re.compile(rf"({DISK}(?: (?i:nr|no|number|numer|of|size|id|[^\w→|]))* )(?=\d)")
_DISKS = r"dis[kc]s|rings|plates|dysk(?:i|ow)|kr(?!ok)\S{1,4}k(?:i|\S{1,2}w)|scheiben|диск(?:и|ів)"
# A line that speaks of several disks sets the task or traces a call.
TOWER = re.compile(rf"\b(?i:{_DISKS})|\b(?i:tower|wiez[ae]|turm|вежу)\b(?! [A-Za-e\d]\b)")
_SIZE = re.compile(
    rf"(?<![:=] )\b(\d+)(?: (?:- )?(?:{_DISKS})| - disk|(?<=\b1) disk)\b"
    rf"|\b(?:{_DISKS}|disk count)(?: \(.*?\))?(?:\W+(?:is|to|wynosi|n))?\W+(\d+)\W*(?:$|[^\W\d])"
)
# A total, a limit or a default answer is no size.
_NO_SIZE = re.compile(
    r"moved|przeniesion|remaining|left|pozosta|(?:ma(?:x|ks)\w*|up to|\d -)\W*\d+ \w"
    r"|(?:moves|ruchow)[a-z ]{1,30}: \d+\W*$|\w (?:\[|←|→ =) \d"
)
LARGE = 100  # No peg or disk has three digits, so all such numbers can be made alike.
_NEGATIVE = "9" * 10  # Other numbers are cut to nine digits.
_REWRITES = (
    (r"\x1b\[[0-9;]{0,30}[A-Za-z]|(?<=[A-Za-z])[\u0300-\u036f]+|^>+|\b[TPStps](?=\d)", ""),
    (r"<(\w+)>", r" \1 "),
    (r"\b[Dd](?=\d)", "disk "),
    (r"(?<=\d)\.0(?= ?(?:[,;})\]]|$))|(?<![\d.])0+(?=\d)|(?<=\d{9})\d+", ""),
    (r"(?<![^\s#(\[,;:=|])(?<!\d )[-−][1-9]\d?\b(?!-|[.)] )", _NEGATIVE),
    (r"(?<![-=–—>])[-=–—]*>+|[⇒⟶⟹➔➜➝➞➡⇨↦»►▶]|--(?=\d+-+>)", "→"),
    (r"<[-=–—]+|[⇐⟵]", "←"),
    (r"(?<=\w\w)[?\ufffd]+(?=\w)|[łŁ]", "l"),  # A wrong code page spoils a letter in a word.
    (r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|[_#\"'`‘’“”„*]|\\n", " "),
    (r"\b([A-EXYZ](?=[A-EXYZ]\b)|(?<=→)\d(?=\d→)|(?<=→ )\d(?=\d →))", r"\1 "),  # Two run together.
    (r"\b(from(?=[a-c]\b)|[A-C](?=(?:to|na|do|z)\b))", r"\1 "),  # A space was forgotten.
)
_COMPILED = [(re.compile(pattern), replacement) for pattern, replacement in _REWRITES]
# The scripts from U+2E80 on put no space round a peg's letter.
_TOKEN = re.compile(r"[0-9]+|[^\W\d\u2e80-\uffff]+|[^\W\d\0-\u2e7f]+|[^\s\d]")
STEM = 3  # A name keeps so many letters in every grammatical case.
# These names have an order of their own, which matters to --goal and to the rules of roads.
_ORDERED = (
    *["xyz", "pqr", "lmr", "lcr", "lsp", "sad", "sat", "std", "shd", "sht", "zpc", "zpd"],
    *["spc", "spd", "fat", "абвгд", "авс"],  # The last is Cyrillic too.
    ("i", "ii", "iii", "iv", "v"),
    ("left|lew.*|link.*", "mid.*|cent.*|srod.*|mitt.*", "right|praw.*|recht.*"),
    ("first|one|pierw.*", "second|two|drug.*", "third|three|trzec.*", "fourth|czwar.*", "fifth"),
)
_SOURCE = f"{_START}|orig.*|quelle|start.*|ini[tcz]i.*|zrod.*|pocz.*"
_SPARE = "aux.*|spare|help.*|hilf.*|te?mp.*|buf.*|via|pom.*|mid.*|inter.*"
_GOAL = f"{_END}|ziel|end|fin.*|cel.*|kon.*"


def usual_places(
    names: Sequence[str], pegs: int, told: Iterable[Sequence[str]] = ()
) -> dict[str, int]:
    """The pegs of as many names as one known set of names has."""
    plain = [f"{letter}|{peg + ('0' not in names)}" for peg, letter in enumerate("abcde")]
    found = (
        {name: peg for name in names for peg, each in enumerate(known) if re.fullmatch(each, name)}
        for known in (*told, plain, [_SOURCE, _SPARE, *["$^"] * (pegs - 3), _GOAL], *_ORDERED)
    )
    return max(found, key=len)


def spaced(line: str) -> str:
    """Without colours and Latin accents, with one spelling for each arrow, and disks as `#1`."""
    text = re.sub(r"\\u([0-9a-fA-F]{4})", lambda code: chr(int(code[1], 16)), line)
    text = unicodedata.normalize("NFKD", text)
    for pattern, replacement in _COMPILED:
        text = pattern.sub(replacement, text)
    if pairs := re.fullmatch(r"([^:?]*[:?])?([\W\d]*+(?:[a-e]{2}(?:[\W\d]++|$))+)", text):
        text = (pairs[1] or "") + re.sub("([a-e])", r"\1 ", pairs[2])
    return _LABELLED.sub(r"\1#", " ".join(_TOKEN.findall(unicodedata.normalize("NFC", text))))


def numbers_in(text: str) -> list[int]:
    return [-1 if each == _NEGATIVE else int(each) for each in re.findall(r"\d{1,10}", text)]


def stated_size(text: str) -> int | None:
    found = not _NO_SIZE.search(text.lower()) and _SIZE.search(text.lower())
    return int(found[1] or found[2]) or None if found else None
