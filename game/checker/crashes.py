"""Tells the lines that a crash leaves, whatever the programming language."""

import re

from .move_list import Look, Record

_FILE = r"\.(?:py|java|kt|scala|cs|c|cc|cpp|h|[mc]?js|ts|go|rs|rb|php|pas|pp|lpr|swift|lua|pl|hs)"
_CLASS = r"\w(?:Error|Exception|Interrupt)\b"
# An error's class, a frame of a stack, a runtime's last words, a signal, or a bad exit status.
_CRASH = re.compile(
    rf"^[\w.$]{{0,80}}{_CLASS}(?=:|\s*$)|Traceback \(most|File \".{{1,200}}\", line"
    rf"|^\s+at \S.{{0,200}}(?:{_FILE}|:\d+|\))\)?\s*$|{_FILE}(?::\d+:in |\(\d+\): \S+\()"
    r"|Exception in thread|(?i:un(?:handled|caught) \w{0,40}(?:exception|error)|stack ?overflow"
    r"|(?:fatal|run-?time|parse|bus) error|segmentation fault|core dumped|access violation"
    r"|stack smashing|double free|floating.point exception|abort trap|assertion .{0,200}failed"
    r"|naruszenie ochrony|zrzut pami|speicherzugriffsfehler|time limit exceeded"
    r"|recursion depth exceeded|command not found"
    r"|illegal instruction|\(\): invalid|corrupted|stack traceback|stopped working|by signal"
    r"|(?:exit(?:ed with)?[ -]?(?:code|status)|process returned|with return value)[ :=]+-?[1-9])"
    r"|terminate called|panic: |panicked at|goroutine \d+ \[|overflowed its|AddressSanitizer"
    r"|\bSIG(?:SEGV|ABRT|FPE|BUS|ILL|KILL|TERM)|(?:Killed|Aborted|Terminated)(?=\s*$|:|  )|\^C"
)
_ERROR = re.compile(
    r"(?i)(?<!\bno )(?<!\b0 )(?<!without )(?:error|exception|fatal|\bfail(?:ed|ure)|\babort|panic"
    r"|overflow|underflow|timed out|crash|segfault|\bb[lł][aą]d\b|wyj[aą]tek|unicestwion|przerwan"
    r"|fehler\b|ausnahme|abgebrochen|getötet|erreur|\berro\b|violaci|ошибк|помилк|错误"
    r"|out of (?:range|bounds)|went wrong|empty (?:list|stack)|\binvalid|\billegal|nie tak\b"
    rf"|{_FILE}(?::| line |\()\d+\b(?!.*(?:→|->| to )))"
    r"(?!s?\W*(?:summary\W*|count\W*)?(?:0|none|false|null)\b)"
)
_WARNING = re.compile(r"(?i)warn|ostrze|deprecat|\bnot(?:ic)?e:")


def split_off_crash(line: str) -> tuple[str, list[Record]]:
    """What the program itself printed, and any alarm. Buffering can put a crash in mid-line."""
    if re.search(r"[^\W\d]{2}|\^", line):
        if crash := _CRASH.search(line):
            named = re.search(rf"\w{{0,40}}{_CLASS}", line)
            text = (
                named[0]
                if named
                else line[crash.start() :].removeprefix("with ").strip(" ():")[:80]
            )
            return line[: crash.start()], [Record(Look.CRASH, text, words=bool(named))]
        if _ERROR.search(line) and not _WARNING.search(line):
            return line, [Record(Look.ERROR, line.strip()[:80])]
    return line, []
