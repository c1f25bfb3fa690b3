"""Lines that each hold both sides, and what parts a term from its definition."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from statistics import median

from wordgames_cli.common.regex import regex
from wordgames_cli.common.text import quoted
from wordgames_cli.importer.files.delimited import usual_width
from wordgames_cli.importer.files.quiz_file import QuizFile
from wordgames_cli.importer.formats.documents.lines import (
    NO_LINE,
    PART,
    QUESTION_MARKS,
    Line,
    lines_of,
    with_below,
)
from wordgames_cli.importer.formats.documents.numbers import NUMBER, mark_numbers
from wordgames_cli.importer.formats.documents.questions import Question
from wordgames_cli.importer.guess.sides import ASKS, RESPONSE, words_in
from wordgames_cli.importer.shared.lines import LABEL
from wordgames_cli.importer.shared.names import field_named
from wordgames_cli.importer.shared.sheet import Sheet
from wordgames_cli.importer.shared.values import mostly

_DASH = regex(r" ?(?:--|[-–—]) | [-–—]|—")
AFTER_A_QUESTION = ("? ", "？")
_IN_BRACKETS = "("
_BRACKETED = regex(r"(.*?\S)\s*[(（\[]((?:[^()（）\[\]]|\([^()]*\))+)(?<! )[)）\]]\.?")
_DOTS, _ROW_OF_DOTS = "...", regex(r"\.{3,}+(?= ?\w)")
_DOTS_AFTER_A_QUESTION = regex(r"\? ?\.{3,}+ ?[^\Wa-z]")
_ARROWS = ("=>", "->", "→")
_ANY_ARROW = regex("|".join(_ARROWS))
# From the least likely to occur in the text itself.
_USUAL = (
    *("---", ":::", "::", *_ARROWS, "||", ";;", " -- ", "--", "`", " = ", " — ", " – "),
    *(" - ", "—", "*", ": ", "：", "=", "- ", " / ", " \\ ", _DOTS, *AFTER_A_QUESTION),
)
# Quizlet lets its users choose their own.
_CHOSEN = regex(r"(?<!:)[/#@~%^&+<>|=*\\$-]{2,}")
# A backtick before these is an apostrophe.
_BACKTICK = regex(r"`(?!(?<=\w`)(?:s|t|d|m|re|ll|ve) )")
# Where a sentence that asks nothing ends. An initial ends none.
_FULL_STOP = regex(r"(?<=[^\W\d]{3}[.:])\s+|(?<=[。：])")
_ANY_SEPARATOR = regex(r"[-–—:=→?\t]")
_GLIMPSE = 300


class Pairs:
    def __init__(self, file: QuizFile, most: int | None = None) -> None:
        lines = _unwrapped(_with_numbers(lines_of(file, most)))
        self.separator = file.flags.separator or _guess_separator(file, lines[:_GLIMPSE])
        self.unclear: list[Line] = []
        """The lines that could be parted in several places."""
        # In `1 - uno` and `1500: Brazil`, the number is a side.
        numbered = [line for line in lines if line.field]
        is_a_side = not mostly(self._parts, [line.text for line in numbered[:_GLIMPSE]], 0.5)
        if numbered and (is_a_side or (numbered[0].value and 2 * len(numbered) < len(lines))):
            for line in (line for line in numbered if not line.label.endswith((".", ")"))):
                line.made_bare()
            self.separator = self.separator or _guess_separator(file, lines[:_GLIMPSE])
        elif numbered:
            # A first round that asks nothing passes for numbered rules, until it is seen to pair.
            for line in takewhile(lambda line: not line.field, lines):
                if (found := NUMBER.match(line.text)) and found["firm"] and self._parts(line.text):
                    line.field, line.text = "clue", line.text[found.end() :]
        parts = {line: self._parts(line.text) for line in lines if line.field or not line.heading}
        plain = [each for each in parts.values() if len(each) == 2][:_GLIMPSE]
        words = [median(map(words_in, side)) for side in zip(*plain, strict=True)] or [0, 0]
        self._short_side = next((n for n in (0, 1) if 2 * words[n] < words[1 - n]), None)
        """The side that has far fewer words, and so is unlikely to hold a separator."""
        self.questions: list[Question] = []
        spare: list[Line] = []
        asked = _asked_lines(lines, [line for line, own in parts.items() if own])
        for line in lines:
            if line in asked:
                self.questions.append(self._question(spare, line, parts.get(line, ())))
                spare = []
            else:
                spare.append(line)

    def _question(self, above: list[Line], line: Line, parts: Sequence[str]) -> Question:
        question = Question(above, line, line.number, lines=[line])
        if not parts:
            question.fault = f"it has no {quoted(self.separator.strip())}"
        elif len(parts) == 2 or self.separator == "`":
            # Chat bots' lists go on with the other right answers.
            question.texts = {"clue": parts[0], "answer": parts[1]}
            question.texts |= {"accept": "|".join(parts[2:])} if parts[2:] else {}
        else:
            start, end = self._likeliest_cut(line)
            question.texts = {"clue": line.text[:start].strip(), "answer": line.text[end:].strip()}
        return question

    def _likeliest_cut(self, line: Line) -> tuple[int, int]:
        """Gives the separator that follows the question, or is in no aside, sum or range."""
        text = line.text
        cuts = [found.span() for found in self._pattern(text).finditer(text[:5000])] or [(0, 0)]
        if asked := [cut for cut in cuts if text[: cut[0]].rstrip().endswith(QUESTION_MARKS)]:
            return asked[0]
        cuts = [(a, b) for a, b in cuts if text.count("(", 0, a) <= text.count(")", 0, a)] or cuts
        free = [
            (a, b)
            for a, b in cuts
            if not (text[:a].rstrip()[-1:] + text[b:].lstrip()[:1]).isdigit()
        ]
        if not free and self._short_side is None:
            self.unclear.append(line)
            return cuts[-1]
        return (free or cuts)[-1 if self._short_side else 0]

    def _pattern(self, text: str) -> re.Pattern[str]:
        separator = self.separator
        if separator == _DOTS:
            return _ROW_OF_DOTS
        # Whoever types dashes, or spaces around a sign, seldom types them all alike.
        if separator in _ARROWS and separator not in text:
            return _ANY_ARROW
        if separator not in text and _DASH.fullmatch(separator):
            return _DASH
        if separator not in text and separator in (" = ", " | ", " -- "):
            separator = separator.strip()
        return (
            _BACKTICK if separator == "`" else re.compile(re.escape(separator).replace("\t", "\t+"))
        )

    def _parts(self, text: str) -> Sequence[str]:
        """Gives the texts between the separators, or none if there is no separator."""
        if self.separator == _IN_BRACKETS:
            return (
                both.groups() if len(text) < 1000 and (both := _BRACKETED.fullmatch(text)) else ()
            )
        if self.separator in AFTER_A_QUESTION:
            question, mark, answer = text.rpartition(self.separator)
            bare = re.sub(r"^\(([^()]*)\)$|^\[(.*)\]$", r"\1\2", answer.strip())
            sides = [question + mark.strip(), bare] if mark else _FULL_STOP.split(text)
            return sides if len(sides) == 2 and all(sides) else ()
        parts = self._pattern(text).split(text) if self.separator else []
        return list(map(str.strip, parts)) if parts[1:] else ()


def _with_numbers(lines: list[Line]) -> list[Line]:
    """Marks the lines that a number, a value or a label such as `Q:` opens."""
    mark_numbers(lines)
    labels = Counter(found[1] for line in lines[:_GLIMPSE] if (found := LABEL.match(line.text)))
    usual = [
        n for n in labels if 2 * labels[n] > len(lines[:_GLIMPSE]) and field_named(n) == "clue"
    ]
    for line, below in with_below(lines):
        if usual and (label := LABEL.match(line.text)) and label[1] in usual:
            line.field, line.text = "clue", line.text[label.end() :]
        elif not line.text and below.text:
            below.field, below.number = "clue", line.number
    return [line for line in lines if line.text]


def _unwrapped(lines: list[Line]) -> list[Line]:
    """Joins to a numbered line its rest, if that starts in the middle of a sentence."""
    joined: list[Line] = []
    for line in lines:
        above = joined[-1] if joined else NO_LINE
        is_cut_short = line.goes_on and not _ANY_SEPARATOR.search(above.text)
        is_its_rest = is_cut_short or (line.text[0] in "([" and line.text.rstrip(".")[-1:] in ")]")
        if above.number and not (line.field or line.is_apart) and is_its_rest:
            whole, text = f"{above.whole} {line.text}", f"{above.text} {line.text}"
            joined[-1] = replace(above, whole=whole, text=text, looks=())
        else:
            joined.append(line)
    # Where most numbers have such a line under them, it is the back of a card.
    return joined if len(lines) - len(joined) < 0.4 * sum(bool(e.number) for e in joined) else lines


def _asked_lines(lines: Sequence[Line], paired: Sequence[Line]) -> set[Line]:
    """Gives the pairs, and the lines that were meant as such, but no heading or farewell."""
    listed = [line for line in paired if line.field or line.bullet]
    # Among lines that have numbers or bullets, one with neither is no pair.
    is_listed = len(listed) >= 0.6 * len(paired)
    rows = [line.row for line in (listed if is_listed else paired)]
    if not rows:
        return set()
    # Nor is a first line that stands apart from lines that do not.
    if rows[3:] and lines[1].is_apart and not (is_listed or any(e.is_apart for e in lines[2:4])):
        rows = [row for row in rows if row != lines[0].row or lines[0].asks]
    pairs, asked = set(paired), set()
    for line, below in with_below(lines):
        if line.field or (line.bullet and is_listed):
            asked.add(line)
        elif line.heading or PART.fullmatch(line.text) or (is_listed and below.number == "1"):
            continue
        elif not rows[0] <= line.row <= rows[-1]:
            asked |= {line} if line.row and any(map(line.text.count, QUESTION_MARKS)) else set()
        elif (
            line in pairs
            or not line.could_be_a_heading
            or not (is_listed or line.is_apart or line.look() or line.text.endswith((":", "]")))
        ):
            asked.add(line)
    return asked


def is_prose(sheet: Sheet) -> bool:
    """Whether its commas have a space after them, as those of a table have not."""
    cells = (cell for row in sheet.head for cell in row.cells[1:])
    return sheet.delimiter in ",;" and all(cell[:1] in " 0123456789" for cell in cells)


def _guess_separator(file: QuizFile, start: Sequence[Line]) -> str:
    listed = [line for line in start if line.field]
    start = listed if 2 * len(listed) > len(start) else start
    styled = {e for e in start if e.looks and all(e.looks) and e.could_be_a_heading}
    headings = {e for e in start if e.heading} | (styled if 2 * len(styled) < len(start) else set())
    lines = [e.text for e in start if (e.field or e not in headings) and not e.text.endswith(":")]
    if not lines or _end_in_brackets(lines):
        return _IN_BRACKETS if lines else ""
    # In Word or after a list's numbers, one tab is no sign of a table.
    is_typed = file.paragraphs or (start is listed and not start[0].label.isdigit())
    for gap in ("\t", " | ") if is_typed else ():
        if sum(len([*filter(None, line.split(gap))]) == 2 for line in lines) >= 0.7 * len(lines):
            return gap
    [sheet] = file.sheets
    width, regularity = usual_width(sheet.head)
    # Nor is the tab that follows each number, as in a list that is pasted from Word.
    regularity = 0 if is_typed and (sheet.delimiter, width) == ("\t", 2) else regularity
    runs = Counter(run for line in lines for run in set(_CHOSEN.findall(line)))
    for separator in (*(run for run, count in runs.most_common(1) if count > 1), *_USUAL):
        share = sum(separator in line[:-1] for line in lines) / len(lines)
        if separator == _DOTS:
            share = sum(bool(_DOTS_AFTER_A_QUESTION.search(line)) for line in lines) / len(lines)
        if share > 0.3 and _DASH.fullmatch(separator):
            share = sum(bool(_DASH.search(line)) for line in lines) / len(lines)
        is_doubled = set(separator) == {sheet.delimiter}
        if share >= 0.6 and (share > regularity or is_doubled or (width < 4 and is_prose(sheet))):
            return separator
    return ""


def _end_in_brackets(lines: list[str]) -> bool:
    """Whether most are a question or a whole sentence, and then its answer in brackets."""
    ends = (line for line in lines if len(line) < 1000 and line.rstrip(".")[-1:] in ")）]")
    found = list(filter(None, map(_BRACKETED.fullmatch, ends)))
    before, asides = [each[1] for each in found], [each[2] for each in found]
    is_after_a_stop = mostly(lambda text: text[-1] in "?？؟;:.。!…）", before, 0.6)
    are_truths = len(set(asides)) == 2 < len(found) / 2
    is_asked = mostly(ASKS.search, before, 0.6)
    are_responses = mostly(lambda text: RESPONSE.match(text) and text[-1] != ".", asides)
    are_answers = are_responses or (is_after_a_stop and (is_asked or are_truths))
    return len(found) >= 0.6 * len(lines) and are_answers
