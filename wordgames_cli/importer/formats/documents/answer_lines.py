"""The answers that can be told before a quiz is parted into questions, by a habit of its lines."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.formats.documents.choices import Marking, choice_in
from wordgames_cli.importer.formats.documents.lines import NO_LINE, QUESTION_MARKS, Line
from wordgames_cli.importer.formats.documents.questions import HABIT
from wordgames_cli.importer.shared.letters import place_of_letter

# As in `__B__ 1. Which...` and in `...is ( B ).`
_FILLED_IN = regex(
    r"^_*\s*([A-H])(?:\s*_+\s*|\s+)(?=\d+[.)])|[(（]\s*([^\W\d_])\s*(?:）|\)(?=\W*$))"
)
_NUMBER = r"(?:\d{1,4}(?:\.-|[.)/-])\s*)?"
_HAS_A_NUMBER = regex(r"\D{0,20}\d{1,4}[.)]")
_PICK = regex(r"([^\d:：?]{2,40}?)(?:[:：] *| \(?(?=\w[.)]*$))(\w(?=[.)]*$)|.+)[.)]*")
_STATEMENT = r"(?P<statement>[^\t]{8,500}?)"
_VERDICTS = tuple(
    regex(f"{_NUMBER}{pattern}")
    for pattern in (
        rf"[(（\[_]+ *(?P<verdict>[^\W\d_]{{1,12}}) *[)）\]_]+ *{_NUMBER}{_STATEMENT}",
        rf"(?P<verdict>[^\W\d_])(?: [-–—] | {{2,}}| (?=\d+[.)] )){_NUMBER}{_STATEMENT}",
        rf"{_STATEMENT} ?[(（\[] *(?P<verdict>[^\W\d_]) *[)）\]]",
        rf"{_STATEMENT}(?:(?<=[.。]) +| ?[._…]{{3,}}+ *| {{2,}})(?P<verdict>[^\W\d_]{{1,12}})_*",
    )
)


def with_verdicts_apart(lines: list[Line]) -> list[Line]:
    """Makes questions of statements that each have one of two words before or after them."""
    for pattern in (each for each in _VERDICTS if _are_verdicts(lines[:40], each, 4)):
        return _parted_at_verdicts(lines, pattern)
    # A test may have one part of them, which its numbers set apart from any list of choices.
    on_a_blank, parted = _VERDICTS[0], []
    for is_numbered, alike in groupby(lines, key=lambda e: bool(_HAS_A_NUMBER.match(e.text))):
        run = list(alike)
        is_a_part = is_numbered and run[2:] and _are_verdicts(run[:40], on_a_blank, 3)
        parted += _parted_at_verdicts(run, on_a_blank) if is_a_part else run
    return parted


def _parted_at_verdicts(lines: list[Line], pattern: re.Pattern[str]) -> list[Line]:
    parted = []
    for line in lines:
        found = pattern.fullmatch(line.text)
        parted += _answered(line, found["statement"], found["verdict"]) if found else [line]
    return parted


def _are_verdicts(lines: list[Line], pattern: re.Pattern[str], least: int) -> bool:
    found = [each for line in lines if (each := pattern.fullmatch(line.text))]
    words = [each["verdict"].lower() for each in found]
    if len(found) < max(0.5 * len(lines), least) or len(set(words)) != 2:
        return False
    # Labels take turns, as `Q` and `A` do, and a list of tasks has no full stops.
    turns = sum(a != b for a, b in pairwise(words))
    are_labels = turns >= max(0.9 * (len(words) - 1), 3) or set(words) == {"q", "a"}
    stops = sum(each["statement"][-1] in ".。" for each in found)
    asked = sum(each["statement"].endswith(QUESTION_MARKS) for each in found)
    are_letters = all(len(word) == 1 for word in words) and not are_labels and not asked
    return are_letters or stops >= 0.8 * len(found)


def _answered(line: Line, clue: str, answer: str, field: str = "clue") -> list[Line]:
    return [
        Line(line.line, line.row, clue, clue, is_apart=line.is_apart, field=field),
        Line(line.line, line.row, answer, answer, field="answer"),
    ]


def with_filled_blanks_apart(lines: list[Line]) -> list[Line]:
    """Takes the letter in each question's blank for its answer, and empties the blank."""
    stems = [above for above, line in pairwise(lines) if line.is_a_first_choice]
    found = {stem: key for stem in stems if (key := _FILLED_IN.search(stem.text))}
    if len(found) < max(HABIT * len(stems), 2):
        return lines
    parted = []
    for line in lines:
        if key := found.get(line):
            blank = "" if key.start() == 0 or key.end() == len(line.text) else "_____"
            clue = line.text[: key.start()] + blank + line.text[key.end() :]
            parted += _answered(line, clue.strip(), key[1] or key[2], "")
        else:
            parted.append(line)
    return parted


def mark_picks(lines: Sequence[Line]) -> None:
    """Marks the lines such as `Choose C`, if the same words pick a choice under most questions."""
    if any(line.field in ("answer", "key") for line in lines):
        _mark_lone_picks(lines)
        return
    if _are_marked(lines):
        return
    bare = (line for line in lines if not line.field)
    found = {line: pick for line in bare if (pick := _PICK.fullmatch(line.text))}
    picks: defaultdict[str, list[str]] = defaultdict(list)
    offered: set[str] = set()
    for line in lines:
        if line.field == "choice":
            offered = {line.number, line.text, *(() if line.is_a_first_choice else offered)}
        elif line in found and found[line][2] in offered:
            picks[found[line][1]].append(found[line][2])
    asked = sum(line.is_a_first_choice for line in lines)
    usual = [words for words, said in picks.items() if HABIT * asked <= len(said) <= asked]
    for line, pick in found.items():
        if usual == [pick[1]] and len(set(picks[pick[1]])) > 1:
            line.field, line.text = "answer", pick[2]


def _are_marked(lines: Sequence[Line]) -> bool:
    """Whether the first questions show their right choices by a tick or a look."""
    runs = groupby(lines[:100], key=lambda line: line.field == "choice")
    questions = [list(map(choice_in, run)) for are_choices, run in runs if are_choices]
    starred = sum(any(choice.text.endswith("*") for choice in each) for each in questions)
    return 2 * (starred + sum(map(bool, map(Marking(questions).right, questions)))) > len(questions)


def _mark_lone_picks(lines: Sequence[Line]) -> None:
    """Marks a line such as `Solution: b` that stands where other questions have their answer."""
    for above, line, below in zip(lines, lines[1:], [*lines[2:], NO_LINE], strict=False):
        is_in_place = above.field == "choice" and not line.field
        is_in_place &= below.field == "clue" or below is NO_LINE
        pick = _PICK.fullmatch(line.text) if is_in_place and re.search("[:：]", line.text) else None
        if pick and place_of_letter(pick[2]) in range((place_of_letter(above.number) or -1) + 1):
            line.field, line.text = "answer", pick[2]
