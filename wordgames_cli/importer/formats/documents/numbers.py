"""The numbers and values that open questions, told from those of dates, parts and choices."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.formats.documents.lines import PART, QUESTION_MARKS, Line, leads
from wordgames_cli.importer.guess.sides import ASKS, words_in
from wordgames_cli.importer.shared.names import field_named
from wordgames_cli.importer.shared.numbering import counts_up
from wordgames_cli.importer.shared.values import mostly, usual_length
from wordgames_cli.model import CHOICE_LETTERS

NUMBER = regex(
    r"""(?: (?P<word> [^\W\d_][^\s\d:：.()?,]{0,11} ) \.?\ ?(?:[\#№]\ ?)? | [\#*✓]
      | (?P<part> [1-9]\d?\. ) (?=\d\d?\.?\ (?![a-z])[^\W\d]) )?
    [(（]? (?P<number> \d{1,4} )
    (?P<sign>
        (?P<firm> \.[-–)] | \)- | -\) | \.(?!\d) | [)）、．] | \.?[º°][.)]?\s
            | [題题问問][:：、.．]? | (?<=\#\d)\s | (?<=\#\d\d)\s )
      # Before a figure, a dash or a slash is arithmetic.
      | \ ?[-–—/:：] (?! \s*\d | [a-z]{2} | [-:>] ) | \ ?[-–—:]\ (?=.*[^\W\d]{2})
      | (?(word) :\ | (?!) )
      | \s(?![\W\d]*$) | \s(?=\(\d) | $
    )\s* (?: \(\d[^()]{0,15}\)$ )?""",
    re.VERBOSE,
)
"""As in `1.`, `(1)`, `2.1`, `Q1:`, `Câu 1.`, `Vraag 1 (2 punten)` or `第1题`."""
_VALUE = regex(
    r"(\$?\d+00|\d+0(?= [^\W\d]+[.:] | ?pts))(?: ?(?:points|pts)|(?P<unit> [^\W\d]{4,9})(?=[.:] ))?"
    r"(?:[.:)]| [-–—](?=.*(?:[^\W\d]|\?$|=$))|(?<=\$\d00)|(?<=\$\d000)) +(?=\S)"
)
_DIGIT = regex(r"\d")


class _Numbered(NamedTuple):
    at: int
    word: str
    number: int
    sign: str
    is_firm: bool
    """Whether its sign follows only the numbers of a list."""
    text: str
    has_a_part: bool = False
    """Whether it follows the number of its part, as in `2.1`."""


def mark_numbers(lines: Sequence[Line]) -> None:
    """Marks the lines that a number or a value opens, as clues or else as choices."""
    series: defaultdict[tuple[str, int], list[_Numbered]] = defaultdict(list)
    valued = _valued(lines)
    for at, line in enumerate(lines):
        if line.field or not _DIGIT.search(line.text, 0, 17):
            continue
        if (found := NUMBER.match(line.text)) and not PART.fullmatch(line.text):
            word, part, digits, sign, firm = found.groups("")
            text = line.text[found.end() :]
            each = _Numbered(at, word, int(digits), sign.strip(), bool(firm), text, bool(part))
            series[word.lower(), line.heading].append(each)
    plain = _in_turn(lines, _without_choices(lines, series.pop(("", 0), [])))
    worded = max((e for e in series.values() if _counts_questions(lines, e)), key=len, default=[])
    # Beside other questions, they head the quiz's parts, as `Teil 2` does.
    if worded and (_mostly_lead(lines, plain) or len(worded) < _least_questions(lines, plain)):
        worded = []
    if len(valued) >= max(0.8 * len(plain), len(worded), len(lines) / 12, 2 if lines[6:] else 1):
        for line, value in valued:
            line.field, line.text, line.value = "clue", line.text[value.end() :], value[1]
    for each in (*plain, *worded):
        if not (line := lines[each.at]).field:
            line.field, line.name = "clue", each.word
            line.number, line.text = str(each.number), each.text
    _mark_run_together(lines, plain)
    _unnumber_preamble(lines)


def _valued(lines: Sequence[Line]) -> list[tuple[Line, re.Match[str]]]:
    """Gives the lines that a value opens. With an unknown unit, values are told by recurring."""
    found = [(e, value) for e in lines if not e.field and (value := _VALUE.match(e.text))]
    do_recur = len({value[0] for _, value in found}) < len(found)
    return [(line, value) for line, value in found if do_recur or not value["unit"]]


def _mark_run_together(lines: Sequence[Line], numbered: Sequence[_Numbered]) -> None:
    """Marks a question whose number is missing from the count, as the 8 of `8.1 byte is?` is."""
    for each, after in pairwise(numbered):
        label = f"{each.number + 1}."
        is_a_gap = each.sign == "." and after.number == each.number + 2
        for at in range(each.at + 1, after.at) if is_a_gap else ():
            if not lines[at].field and lines[at].text.startswith(label) and leads(lines, at):
                line = lines[at]
                line.field, line.number, line.text = "clue", label[:-1], line.text[len(label) :]


def _mostly_lead(lines: Sequence[Line], numbered: Sequence[_Numbered]) -> bool:
    return 2 * sum(leads(lines, each.at) for each in numbered) > len(numbered)


def _least_questions(lines: Sequence[Line], plain: Sequence[_Numbered]) -> float:
    labelled = sum(line.field == "clue" for line in lines)
    asked = sum(line.text.endswith(QUESTION_MARKS) for line in lines)
    return max(0.6 * len(plain), 0.6 * labelled, 0.8 * asked)


def _counts_questions(lines: Sequence[Line], series: list[_Numbered]) -> bool:
    """Whether they count up, and are more than names such as `Apollo 11` or `Level 2 cache`."""
    first = series[0]
    # Alone under a question or over choices, it is an answer or a whole clue.
    neighbours = lines[first.at - 1 : first.at], lines[first.at + 1 : first.at + 2]
    is_a_side = any(e.asks for e in neighbours[0]) or any(e.field for e in neighbours[1])
    if not counts_up([each.number for each in series]) or (is_a_side and not first.text):
        return False
    asked = sum(any(line.asks for line in lines[at : at + 4]) for at, *_ in series)
    has_a_clue = bool(first.text) or words_in(lines[first.at + 1].text) > 1
    are_long = has_a_clue and all(b.at - a.at > 2 for a, b in pairwise(series))
    have_signs = all(each.sign and each.text for each in series)
    return have_signs or are_long or 2 * asked >= len(series) or field_named(first.word) == "clue"


def _without_choices(lines: Sequence[Line], numbered: list[_Numbered]) -> list[_Numbered]:
    """Marks the numbers that count a question's choices, since they are unlike its own."""
    by_place = {each.at: each for each in numbered}
    inner: set[_Numbered] = set()
    for first in (each for each in numbered if each.number == 1 and each.at):
        run, stem, own = [first], lines[first.at - 1], by_place.get(first.at - 1)
        style = first.sign, lines[first.at].depth
        while (each := by_place.get(run[-1].at + 1)) and each.number == len(run) + 1:
            if (each.sign, lines[each.at].depth) != style:
                break
            run.append(each)
        texts, below = [each.text for each in run], lines[run[-1].at + 1 : run[-1].at + 2]
        is_unlike = not own or (own.sign, stem.depth) != style or own.text.endswith(":")
        is_answered = any(e.field == "answer" and e.text and not e.number for e in below)
        is_numbered = own and (usual_length(texts) < 3 * len(own.text) or style[1] > stem.depth)
        is_a_stem = is_numbered or stem.field == "clue" or (not stem.field and stem.asks)
        are_choices = (is_answered and not stem.heading) or (
            is_a_stem and not mostly(ASKS.search, texts, 0.3)
        )
        if not (is_unlike and are_choices and all(texts) and 1 < len(run) <= len(CHOICE_LETTERS)):
            continue
        inner.update(run)
        # Above lettered choices, they are the statements that those are about.
        if (
            any(line.is_a_first_choice for line in lines[run[-1].at + 1 : run[-1].at + 3])
            and not is_answered
            and run[-1].at + 1 not in by_place
        ):
            continue
        for each in run:
            line = lines[each.at]
            line.field, line.number, line.text = "choice", str(each.number), each.text
            line.is_a_first_choice = each.number == 1
    return [each for each in numbered if each not in inner]


def _in_turn(lines: Sequence[Line], numbered: list[_Numbered]) -> list[_Numbered]:
    """Drops the numbers that are out of turn, as that of the answer `9. November 1989` is."""
    kept = [_Numbered(-2, "", 0, "", False, "")]
    for at, each in enumerate(numbered):
        # With no sign at all, a number may as well be an amount.
        is_a_number = each.sign or not kept[-1].sign or len(each.text) == 1
        if is_a_number and _follows(lines, each, kept, numbered[at + 1 : at + 6]):
            kept.append(each)
    del kept[0]
    if not any(each.sign for each in kept):
        least = max(0.4 * len(kept), 2 if all(each.has_a_part for each in kept) else 3)
        return kept if sum(leads(lines, each.at) for each in kept) >= least else []
    is_a_list = counts_up([each.number for each in kept]) or 3 * len(kept) > len(lines)
    return (
        kept
        if is_a_list or (kept[0].at == 0 and len(lines) < 8) or _mostly_lead(lines, kept)
        else []
    )


def _follows(
    lines: Sequence[Line], each: _Numbered, kept: list[_Numbered], after: list[_Numbered]
) -> bool:
    """Whether a number goes on from those that are `kept`, given the few that come `after` it."""
    line, last = lines[each.at], kept[-1]
    if line.bullet and last.number and not lines[last.at].bullet:
        return False
    # A later line may have a better claim to be the next.
    later = takewhile(lambda e: e.number != 1, (e for e in after if e.sign or not each.sign))
    rivals = [e for e in later if e.number == last.number + 1]
    if each.number == last.number + 1:
        return not any(leads(lines, e.at) for e in rivals) or leads(lines, each.at)
    starts_a_run = any(other.number == each.number + 1 for other in after[:2])
    if each.number == 1 and (starts_a_run or (each.has_a_part and last.has_a_part)):
        return True
    if not each.is_firm:
        return False
    starts_again = each.number == 1 and each.at > last.at + 1
    is_placed_alike = each.at > last.at + 1 or last.at == kept[-2:][0].at + 1
    is_near = is_placed_alike and last.number <= each.number <= last.number + 3
    is_likely = starts_a_run or starts_again or is_near or leads(lines, each.at)
    return line.asks or line.is_apart or not last.number or (is_likely and not rivals)


def _unnumber_preamble(lines: Sequence[Line]) -> None:
    """Makes bare lines of a title such as `2. Term`, or of numbered rules, above question 1."""
    clues = [at for at, line in enumerate(lines) if line.field == "clue" and line.number]
    starts = [n for n, at in enumerate(clues) if n and lines[at].number == "1"]
    if not starts or starts[:2] == [1, 2] or any(leads(lines, at) for at in clues[: starts[0]]):
        return
    top = clues[: starts[0]]
    # A round of statements has a line under each, or else its own part of the key.
    asking = sum(leads(lines, clues[n]) for n in starts)
    are_rules = top[-1] - top[0] < len(top) and 0 < len(starts) <= 2 * asking
    for at in top if are_rules or not top[1:] else ():
        lines[at].made_bare()
