"""The answers that no label gives. Each way of telling them must be a habit of the file."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import dropwhile
from statistics import median_low
from string import ascii_lowercase

from wordgames_cli.common.regex import regex
from wordgames_cli.common.text import caseless
from wordgames_cli.importer.files.word.paragraph import ITALIC
from wordgames_cli.importer.formats.documents.choices import (
    TICKED,
    Choice,
    Marking,
    choice_in,
    listed_in,
)
from wordgames_cli.importer.formats.documents.lines import QUESTION_MARKS, Line
from wordgames_cli.importer.formats.documents.questions import HABIT, Question
from wordgames_cli.importer.guess.sides import is_a_sentence
from wordgames_cli.model import CHOICE_LETTERS

_DASHES = " \t-–—→=>"
_BEFORE_AN_ANSWER = (*QUESTION_MARKS, *".。:：=-–—→>_…\t")
# Words that follow a number go on with the question, as in `Round 2.45 to one place`.
_GAP = regex(r"\s\s|(?<=[\d)²³])\s(?![^\W\d²³]{2})")
_IN_BRACKETS = regex(r"^\(([^(),;]+)\)$")


def find_answers(questions: Sequence[Question]) -> list[Question]:
    """Finds each question's choices and answer, and gives those that only their looks tell."""
    for question in questions:
        _take_choices_if_told(question)
    _take_if_announced([question for question in questions if question.is_open])
    untold = [q for q in questions if "answer" not in q.texts and not q.right]
    lettered = {question: _choices(question.choices) for question in untold if question.choices}
    marking = Marking(list(lettered.values()))
    for question, choices in lettered.items():
        question.right = marking.right(choices)
    bare = [question for question in untold if question.is_open]
    _take_if_choices({q: _without_a_passage(q.body) for q in bare if len(q.body) > 1})
    _take_if_choices({q: _on_one_line(q) for q in bare if len(q.body) < 2})
    by_look = _take_lone_answers([question for question in bare if _is_unlabelled(question)])
    marked = (
        q for q in untold if q.right and TICKED not in choice_in(q.choices[min(q.right)]).look
    )
    return [*marked, *by_look]


def _is_unlabelled(question: Question) -> bool:
    return question.is_open and not any(line.name for line in question.body[:1])


def _choices(lines: Sequence[Line]) -> list[Choice]:
    return list(map(choice_in, lines))


def _take_choices_if_told(question: Question) -> None:
    """Takes bare lines for choices if the answer under them is one of them."""
    if question.choices or len(question.body) < 2 or "answer" not in question.texts:
        return
    lines, told = _without_a_passage(question.body), caseless(question.texts["answer"]).rstrip(".")
    texts = [caseless(choice.text).rstrip(".") for choice in _choices(lines)]
    keys = [*texts, *ascii_lowercase[: len(texts)]] if len(texts) > 2 else texts
    if len(texts) <= len(CHOICE_LETTERS) and told in keys:
        _take_choices(question, lines)


def _take_choices(question: Question, lines: list[Line]) -> None:
    if lines[0].row == question.stem.row:
        question.stem = question.stem.part(0, _end_of_asking(question.stem))
    question.choices = lines
    question.body = [line for line in question.body if line.row < lines[0].row]


def _without_a_passage(lines: list[Line]) -> list[Line]:
    """Drops what is the rest of the question: plain, and far longer than a choice or unlisted."""
    if lines[-1].bullet and not lines[0].bullet and not choice_in(lines[0]).look:
        return list(dropwhile(lambda line: not line.bullet, lines))
    return lines[1:] if not lines[0].look() and _ends_in_a_remark(lines[::-1]) else lines


def _end_of_asking(stem: Line) -> int:
    text = stem.text
    end = max(map(text.rfind, QUESTION_MARKS)) + 1 or max(map(text.rfind, (". ", ".\t", ": "))) + 1
    return end or len(text)


def _on_one_line(question: Question) -> list[Line]:
    line = question.body[0] if question.body else question.stem
    return listed_in(line.part(0 if question.body else _end_of_asking(line))) if line.looks else []


def _take_if_announced(questions: Sequence[Question]) -> None:
    """Takes bare lines for choices if one line, such as `Correct!`, moves about above the right."""
    places: defaultdict[str, dict[Question, int]] = defaultdict(dict)
    for question in (question for question in questions if question.body[2:]):
        for at, line in enumerate(question.body):
            if not re.search(r"\d", line.text):
                places[line.text][question] = at
    found = max(places.values(), key=len, default={})
    from_the_end = {len(question.body) - at for question, at in found.items()}
    # Only a mark that is sometimes above them all is known to mean the line below it.
    is_above = {0} < {*found.values()} and 1 not in from_the_end and len(from_the_end) > 2
    if len(found) < max(0.9 * len(questions), 3) or not is_above:
        return
    for question, at in found.items():
        question.lines.append(question.body.pop(at))
        right = question.body[at]
        above = enumerate(question.body[:at], start=1)
        asked = [n for n, line in above if line.asks or line.depth < right.depth]
        _take_choices(question, question.body[max(asked, default=0) :])
        question.right = frozenset({question.choices.index(right)})


def _take_if_choices(listed: dict[Question, list[Line]]) -> None:
    """Takes bare texts for choices if, question after question, one of them stands out."""
    listed = {question: lines for question, lines in listed.items() if lines}
    if sum(map(_ends_in_a_remark, listed.values())) >= HABIT * len(listed):
        listed = {
            q: lines[:-1] if _ends_in_a_remark(lines) else lines for q, lines in listed.items()
        }
    choices = {question: _choices(lines) for question, lines in listed.items()}
    usual, marking = median_low([*map(len, listed.values())] or [0]), Marking([*choices.values()])
    found = {
        question: right
        for question, each in choices.items()
        if (right := marking.right(each)) and len(each) <= len(CHOICE_LETTERS)
        # More lines and more marks than usual are two questions run together.
        if len(right) == 1 or len(each) <= usual
    }
    singles = sum(len(right) == 1 for right in found.values())
    is_a_habit = len(found) >= max(HABIT * len(listed), 2) and 2 * singles > len(found)
    is_fixed = len(set(found.values())) == 1
    explained = sum(_is_an_answer_and_more(listed[q], right) for q, right in found.items())
    is_by_look = is_a_habit and not (is_fixed and 2 * explained >= len(found))
    for question, lines in listed.items():
        is_marked = is_by_look or any(TICKED in choice.look for choice in choices[question])
        ends = [line.text[-1] for line in lines]
        # A star or a remark such as `(richtig)` after one of them is read with the other formats'.
        has_a_remark = ends.count("*") == 1 or (
            ends.count(")") == 1 and lines[0].bullet and ends[2:]
        )
        if (is_marked and question in found) or has_a_remark:
            _take_choices(question, lines)
            question.right = found.get(question, frozenset()) if is_marked else frozenset()


def _take_lone_answers(questions: Sequence[Question]) -> list[Question]:
    """Takes the text that stands out after each question, or under it."""
    # More that stands out further down is the answer to a question that was not told as one.
    if any(line.look() for question in questions for line in question.body[2:]):
        return []
    found = {question: answer for question in questions if (answer := _lone_answer(question))}
    texts = {answer.text for answer in found.values()}
    # Marks to be won, or a line to write on, are much the same each time.
    if len(found) < max(HABIT * len(questions), 2) or len(texts) <= len(found) / 2:
        return []
    # Once that is the habit, nothing more need set an answer off.
    ways = Counter(way for answer in found.values() for way in answer.look())
    looks = {way for way in ways if ways[way] >= len(found) / 2}
    found = {q: answer for q in questions if (answer := _lone_answer(q, is_a_habit=True))}
    found = {q: answer for q, answer in found.items() if not q.body or answer.look() & looks}
    for question, answer in found.items():
        stem = question.stem
        if not question.body:
            question.stem = stem.part(0, len(stem.text[: -len(answer.text)].rstrip(_DASHES)))
        question.texts["answer"] = _IN_BRACKETS.sub(r"\1", answer.text)
        at = question.body.index(answer) if question.body else 0
        if note := " ".join(line.text for line in question.body[at + 1 :]):
            question.texts["note"] = note
        question.lines, question.body = [*question.lines, *question.body[at:]], question.body[:at]
    return list(found)


def _lone_answer(question: Question, *, is_a_habit: bool = False) -> Line | None:
    """Gives the line under a question, or else the end of its own, if that stands out."""
    stem = question.stem
    if question.body:
        first, *rest = question.body
        is_more_of_it = len(rest) == 1 and not first.look() and is_a_sentence(first.text)
        under = rest[0] if is_more_of_it and question.number and not stem.asks else first
        is_a_question = is_a_habit or question.number or stem.asks
        ways = under.look() - stem.look() - {ITALIC}
        return (
            under
            if is_a_question and ways and any(ways & look for look in under.looks[-2:])
            else None
        )
    start, ways = len(stem.text), stem.last_look - {ITALIC}
    looks = stem.looks[-start:]
    while ways and (looks[start - 1] >= ways or stem.text[start - 1] == " "):
        start -= 1
    answer = stem.part(start)
    is_a_score = answer.text[:1] in "([" and answer.text[1:2].isdigit()
    # A sum has no full stop, so a gap after it must do.
    is_apart = stem.text[:start].endswith(_BEFORE_AN_ANSWER) or _GAP.match(stem.text, start)
    return answer if answer.text and (is_apart or is_a_habit) and not is_a_score else None


def _is_an_answer_and_more(lines: list[Line], right: frozenset[int]) -> bool:
    """Whether the plain texts are more likely to explain the marked one than to rival it."""
    lengths = [len(line.text) for line in lines]
    return len(lines) < 3 or _dwarfs(max(lengths), lengths[min(right)])


def _ends_in_a_remark(lines: list[Line]) -> bool:
    *others, last = (len(line.text) for line in lines)
    return len(others) > 1 and _dwarfs(last, max(others))


def _dwarfs(length: int, other: int) -> bool:
    return length > 2 * other + 15
