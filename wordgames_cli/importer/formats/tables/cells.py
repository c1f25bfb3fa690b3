"""The cells of a grid that each hold both a clue and its answer, and what parts the two."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.guess.choices import repeats
from wordgames_cli.importer.shared.lines import VALUE_FIRST, without_emphasis
from wordgames_cli.importer.shared.names import field_named
from wordgames_cli.importer.shared.reading import QuizEntry
from wordgames_cli.importer.shared.values import mostly

_USUAL_WAYS = regex(
    r"""
    (?:Q:|Question:)? \s*+ (.{1,5000}?)
    (?: \|+ | \s*\(?\b(?:Answer|ANSWER|Ans|A): | \n | \s[-–—]\s(?!.*\s[-–—]\s)
      | [;:/=(](?=\s*(?:Wh(?:at|o|ere)\ (?:is|are|was|were)\ )) )
    ([^|\n]++)
    """,
    re.VERBOSE | re.DOTALL,
)
_AFTER_ITS_QUESTION = regex(r"(.{1,5000}[?？؟])\s+([^?？؟]+)", re.DOTALL)
_LABEL = regex(r"(?<=[\s(\[（？。])[^\W\d]{1,20}(?: ?[:：]|/ )|(?<=\s)[A-Z][a-z]{0,3}\. ")
_SIGN = regex(r"[(\[（;]|(?<= )(?:[-=]*>|[=/→⇒➜]+)(?= )")
_IN_BRACKETS = regex(r"[(\[（]?([^()\[\]（）]*)[)\]）]")


class Parting(NamedTuple):
    pattern: re.Pattern[str]
    """Its two groups are the clue and the answer."""
    is_sure: bool = True
    """An unknown label or a sign may as well stand before a hint, or be part of the clue."""


def parting_of(cells: Sequence[str]) -> Parting | None:
    """Gives the way in which most of the cells go on to an answer, if they do."""
    cells = list(map(_as_shown, cells))
    label, sign = (_recurring(marks, cells) for marks in (_LABEL, _SIGN))
    is_known = field_named(label) == "answer" or label in ("A:", "R:")
    ways = [Parting(_USUAL_WAYS), Parting(_AFTER_ITS_QUESTION)]
    if label:
        # A hint may have a label too, before the usual sign for the answer.
        is_first = is_known or mostly(lambda cell: f"\n{label}" in cell and "|" not in cell, cells)
        ways.insert(0 if is_first else 1, Parting(_at_the_last(label), is_known))
    if sign:
        ways.append(Parting(_at_the_last(sign), is_sure=False))
    return next((way for way in ways if _gives_answers(way.pattern, cells)), None)


def _as_shown(cell: str) -> str:
    """Gives a cell without its value. In a Markdown table, a tag may come before a label."""
    text = cell[found.end() :] if (found := VALUE_FIRST.match(cell)) else cell
    lines = re.split(r"<br ?/?>(?=[*_]*[^\W\d]+[*_]*:)", text)
    return "\n".join(map(without_emphasis, lines)) if lines[1:] else text


def _recurring(marks: re.Pattern[str], cells: Sequence[str]) -> str:
    counts = Counter(mark for cell in cells for mark in dict.fromkeys(marks.findall(cell[:5000])))
    return next((mark for mark, count in counts.most_common(1) if count >= 0.8 * len(cells)), "")


def _at_the_last(mark: str) -> re.Pattern[str]:
    """Gives a pattern that parts a cell at the mark, and drops a short label from its start."""
    return re.compile(
        rf"(?s)(?:(?:[^\W\d]|Question): *)?(.{{1,5000}}[^(\[（])[(\[（]?{re.escape(mark)}(.+)"
    )


def _gives_answers(pattern: re.Pattern[str], cells: Sequence[str]) -> bool:
    """Whether most cells are parted, and not before a value or `Explain.` every time."""
    endings = [found[2] for found in map(pattern.fullmatch, cells) if found]
    if not endings or len(endings) < 0.8 * len(cells):
        return False
    are_values = mostly(re.compile(r"\W*\d+00\b").match, endings)
    return pattern is _USUAL_WAYS or not (are_values or repeats(endings))


def parted(cell: QuizEntry, pattern: re.Pattern[str]) -> QuizEntry:
    found = pattern.fullmatch(_as_shown(cell.clue))
    value = VALUE_FIRST.match(cell.clue)
    clue, answer = map(str.strip, found.groups()) if found else (cell.clue, "")
    bare = _IN_BRACKETS.fullmatch(answer)
    return cell._replace(
        clue=clue,
        answer=bare[1] if bare else answer,
        value=cell.value or (value[1] if value else ""),
        marks=(*cell.marks, cell.clue),
    )
