"""The questions that are answered in another way than most of their file's.

A test has parts, and its author slips. Once other questions show that the file is a teacher's copy,
a sign that could not be trusted by itself is enough.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.files.word.paragraph import ITALIC, PLAIN
from wordgames_cli.importer.formats.documents.choices import Marking, choice_in, listed_in
from wordgames_cli.importer.formats.documents.lines import QUESTION_MARKS, Line
from wordgames_cli.importer.formats.documents.questions import Question
from wordgames_cli.importer.guess.sides import words_in
from wordgames_cli.importer.shared.names import field_named
from wordgames_cli.importer.shared.values import commonest, is_truth

_LOOK, _BRACKETS = "a look", "()"
_FALSE = ("f", "false", "falso", "falsch", "faux", "x", "×", "✗", "错")
_STOP = r"[?？؟.。!…]"
_END_OF_ASKING = regex(r"(?s).*[?？؟]|.*?[^\W\d]{2}[.。:…]+(?=\s)|[^\t]*(?=\t)")
_ONLY_AN_ASIDE = regex(r"[\s_.]*(?:[(（][^()（）]*[)）]\.?)?")
_AFTER_A_SIGN = regex(rf"(?s)(.*{_STOP})\s*(?:[-=]+>|[→⇒➜])\s*([^?？؟_]+)")
_IN_BRACKETS = regex(rf"(?s)(.*{_STOP})\s*[(（\[]\s*([^\s\d()（）\[\]/]{{1,12}})\s*[)）\]]")


class _Parting(NamedTuple):
    clue: list[Line]
    answer: str
    sign: str
    """What set the answer off: a label, an arrow, brackets or its look."""
    is_sure: bool = False
    """If not, it counts only where several questions have that sign."""


class _Habits:
    """How the answered questions show their answers."""

    def __init__(self, told: Sequence[Question]) -> None:
        answers = [line for question in told for line in question.lines if line.field == "answer"]
        shown = (*answers, *(question.choices[at] for question in told for at in question.right))
        looks = Counter(way for line in shown for way in line.look() | line.last_look)
        self.look = frozenset(way for way in looks if looks[way] >= len(told) / 2)
        self.labels = sorted({line.name for line in answers[:100] if line.name})
        self.other_labels = {line.name for q in told for line in (*q.lines, *q.body, *q.above)}
        bullet, count = commonest(line.bullet for line in answers)
        self.bullet = bullet if count > len(answers) / 2 else ""


def answer_odd_ones(questions: Sequence[Question]) -> list[Question]:
    """Answers those that can be, and gives the ones that only their looks tell."""
    told = [question for question in questions if question.is_answered]
    rest = [question for question in questions if question.is_open and _is_plainly_one(question)]
    if len(told) < max(len(questions) / 5, 2):
        return []
    by_look = [question for question in rest if _take_marked_choice(question)]
    habits = _Habits(told)
    found: defaultdict[str, dict[Question, _Parting]] = defaultdict(dict)
    for question in (question for question in rest if question.is_open):
        partings = (way(question, habits) for way in (_by_label, _by_look, _by_sign, _by_bullet))
        if parting := next(filter(None, partings), None):
            found[parting.sign][question] = parting
    for sign, alike in found.items():
        if _could_be_answers(list(alike.values())):
            for question, parting in alike.items():
                question.lines += question.body
                question.stem, *question.body = parting.clue
                question.texts["answer"] = parting.answer
            by_look += alike if sign == _LOOK else ()
    return by_look


def _is_plainly_one(question: Question) -> bool:
    stem = question.stem
    return bool(stem.text and (question.number or stem.label or stem.text.endswith(QUESTION_MARKS)))


def _could_be_answers(alike: Sequence[_Parting]) -> bool:
    """Whether they differ, as instructions do not. In brackets they must be verdicts, not hints."""
    texts = {parting.answer.lower() for parting in alike}
    if alike[0].sign == _BRACKETS:
        return len(texts) == 2 and not texts.isdisjoint(_FALSE)
    return len(texts) > 1 or (alike[0].is_sure and (not alike[1:] or is_truth(min(texts))))


def _last_part(question: Question) -> tuple[list[Line], Line]:
    """Gives the lines that are surely the clue's, and what follows them on its last line."""
    *above, last = question.stem, *question.body
    if above:
        return above, last
    end = found.end() if (found := _END_OF_ASKING.match(last.text[:1000])) else len(last.text)
    return [last.part(0, end)], last.part(end)


def _take_marked_choice(question: Question) -> bool:
    """Takes texts side by side for choices, if one of them stands out."""
    clue, last = _last_part(question)
    are_spaced = last.text and last.looks and re.search(r"\t|\s\s| [/|] ", last.text)
    lines = listed_in(last) if are_spaced else []
    choices = list(map(choice_in, lines))
    if len(right := Marking([choices]).right(choices)) != 1:
        return False
    question.stem, *question.body = clue
    question.choices, question.right = lines, right
    return True


def _by_label(question: Question, habits: _Habits) -> _Parting | None:
    """Reads a label that is like the answers' own, or one that no answered question has."""
    clue, last = _last_part(question)
    for name in filter(None, (*habits.labels, last.name)):
        own = re.fullmatch(rf"(?i)(?:\w+ )?{re.escape(name)}\b[ .:：=-]+(\S.*)", last.text)
        is_known = name in habits.labels
        is_free = not (name in habits.other_labels or field_named(name))
        # A tip has a label too, but is seldom as short as an answer.
        if own and (is_known or (is_free and words_in(own[1]) < 3)):
            return _Parting(clue, own[1], name, is_known or bool(last.look() & habits.look))
    return None


def _by_look(question: Question, habits: _Habits) -> _Parting | None:
    """Reads the words that stand out after a question, if only an aside follows them."""
    clue, last = _last_part(question)
    # A line of its own may be a heading, unless it looks as the answers do.
    if question.body and (last.is_apart or not last.look() & habits.look):
        return None
    usual = clue[0].look() | ({ITALIC} - habits.look)
    looks = last.looks[-len(last.text) :] or [PLAIN] * len(last.text)
    marked = [at for at, look in enumerate(looks) if look - usual]
    if not marked or "?" in last.text or last.text[: marked[0]].strip(" \t_-–—"):
        return None
    answer, after = last.text[marked[0] : marked[-1] + 1], last.text[marked[-1] + 1 :]
    # Bold is as often for an instruction, or for the term that is to be defined.
    is_coloured = any(" " in way for way in looks[marked[0]])
    is_an_aside = answer[0] in "([" or answer.endswith((".", "!")) or clue[-1].text.endswith(":")
    is_a_remark = is_an_aside or (words_in(answer) > 3 and not is_coloured)
    if is_a_remark or not answer.strip("_ ") or not _ONLY_AN_ASIDE.fullmatch(after):
        return None
    return _Parting(clue, answer.strip("_ "), _LOOK, is_sure=True)


def _by_sign(question: Question, _: _Habits) -> _Parting | None:
    *above, last = question.stem, *question.body
    for sign, pattern in (("->", _AFTER_A_SIGN), (_BRACKETS, _IN_BRACKETS)):
        if len(last.text) < 1000 and (found := pattern.fullmatch(last.text)):
            return _Parting([*above, last.part(0, found.end(1))], found[2], sign)
    return None


def _by_bullet(question: Question, habits: _Habits) -> _Parting | None:
    """Reads a short line under a question, if it has the bullet that the file's answers have."""
    if len(question.body) != 1 or not habits.bullet:
        return None
    [under] = question.body
    is_alike = under.bullet == habits.bullet and words_in(under.text) < 8 and not under.asks
    return _Parting([question.stem], under.text, under.bullet, is_sure=True) if is_alike else None
