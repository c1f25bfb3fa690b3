"""The questions that are answered in another way than most of their file's.

A test has parts, and its author slips. Once other questions show that the file is a teacher's copy,
a sign that could not be trusted by itself is enough.
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.files.word.paragraph import ITALIC, PLAIN, Look
from wordgames_cli.importer.formats.documents.choices import Marking, choice_in, listed_in
from wordgames_cli.importer.formats.documents.lines import QUESTION_MARKS, Line
from wordgames_cli.importer.formats.documents.questions import Question
from wordgames_cli.importer.guess.sides import words_in

_STOP = r"[?？؟.。!…]"
_END_OF_ASKING = regex(r"(?s).*[?？؟]|.*?[^\W\d]{2}[.。:…]+(?=\s)|[^\t]*(?=\t)")
_ONLY_AN_ASIDE = regex(r"[\s_.]*(?:[(（][^()（）]*[)）]\.?)?")
_AFTER_A_SIGN = regex(rf"(?s)(.*{_STOP})\s*(?:[-=]+>|[→⇒➜]|[-–—] )\s*([^?？؟]+)")
_IN_BRACKETS = regex(rf"(?s)(.*{_STOP})\s*[(（\[]\s*([^\s\d()（）\[\]/]{{1,12}})\s*[)）\]]")
_LABELLED = regex(r"([^\W\d][^\d:：=?]{0,20}?) ?[:：=]\s*(\S.*)")


class _Parting(NamedTuple):
    clue: list[Line]
    answer: str
    sign: str = ""
    """What set the answer off, if that counts only where several questions have it."""


def answer_odd_ones(questions: Sequence[Question]) -> None:
    told = [question for question in questions if question.is_answered]
    rest = [q for q in questions if q.is_open and _is_plainly_one(q)]
    is_a_copy = len(told) >= max(len(questions) / 5, 2)
    # With none of those, the marked ones must be most.
    marked = sum(bool(_by_look(q, PLAIN) or _marked_choice(q)) for q in rest[:100] if not is_a_copy)
    if not is_a_copy and marked < max(0.4 * len(questions[:100]), 3):
        return
    answers = [line for question in told for line in question.lines if line.field == "answer"]
    right = [q.choices[at] for q in told for at in q.right]
    looks = Counter(way for line in (*answers, *right) for way in line.look() | line.last_look)
    usual = frozenset(way for way in looks if looks[way] >= len(told) / 2)

    def parting_of(question: Question) -> _Parting | None:
        found = _by_label(question, answers) or _by_look(question, usual) or _by_sign(question)
        return found or _by_place(question, answers)

    for question in rest:
        if right := _marked_choice(question):
            (question.stem, *question.body), last = _last_part(question)
            question.choices, question.right = listed_in(last), right
    rest = [question for question in rest if question.is_open]
    found = {question: parting for question in rest if (parting := parting_of(question))}
    for question, parting in found.items():
        alike = [each.answer.lower() for each in found.values() if each.sign == parting.sign]
        if not parting.sign or _could_be_answers(alike, parting.sign):
            question.lines += question.body
            question.stem, *question.body = parting.clue
            question.texts["answer"] = parting.answer


def _is_plainly_one(question: Question) -> bool:
    stem = question.stem
    return bool(stem.text and (question.number or stem.label or stem.text.endswith(QUESTION_MARKS)))


def _could_be_answers(texts: list[str], sign: str) -> bool:
    """Whether they differ, as instructions do not. In brackets they must be verdicts, not hints."""
    kinds = Counter(texts)
    return len(kinds) == 2 if sign == "(" else len(kinds) > 1


def _last_part(question: Question) -> tuple[list[Line], Line]:
    """Gives the lines that are surely the clue's, and what follows them on its last line."""
    *above, last = question.stem, *question.body
    if above:
        return above, last
    end = found.end() if (found := _END_OF_ASKING.match(last.text[:1000])) else len(last.text)
    return [last.part(0, end)], last.part(end)


def _marked_choice(question: Question) -> frozenset[int]:
    """Gives the place of the one text that stands out among several side by side."""
    _, last = _last_part(question)
    spaced = last.text and last.looks and re.search(r"\t|\s\s| [/|] ", last.text)
    choices = [choice_in(line) for line in listed_in(last)] if spaced else []
    right = Marking([choices]).right(choices)
    return right if len(right) == 1 else frozenset()


def _by_label(question: Question, answers: Sequence[Line]) -> _Parting | None:
    """Reads a label that the file's others resemble, or any that several such questions have."""
    clue, last = _last_part(question)
    known = {line.name for line in answers}
    for name in filter(None, (*sorted(known), last.name)):
        if own := re.fullmatch(rf"(?i)(?:\w+ )?{re.escape(name)}\b[ .:：=-]+(\S.*)", last.text):
            return _Parting(clue, own[1], "" if name in known or any(last.looks) else name)
    found = _LABELLED.fullmatch(last.text)
    if not found:
        return None
    return _Parting(clue, found[2], found[1])


def _by_look(question: Question, answers_look: Look) -> _Parting | None:
    """Reads the words that stand out after a question, if only an aside follows them."""
    clue, last = _last_part(question)
    # A line of its own may be a heading, unless it looks as the answers do.
    if question.body and (last.is_apart or not last.look() & answers_look):
        return None
    usual = clue[0].look() | ({ITALIC} - answers_look)
    looks = last.looks[-len(last.text) :] or [PLAIN] * len(last.text)
    marked = [at for at, look in enumerate(looks) if look - usual]
    if not marked or "?" in last.text or last.text[: marked[0]].strip(" \t_-–—"):
        return None
    answer, after = last.text[marked[0] : marked[-1] + 1], last.text[marked[-1] + 1 :]
    is_a_score = re.match(r"[(\[]\d", answer)
    if is_a_score or not answer.strip("_ ") or not _ONLY_AN_ASIDE.fullmatch(after):
        return None
    return _Parting(clue, answer.strip("_ "))


def _by_sign(question: Question) -> _Parting | None:
    *above, last = question.stem, *question.body
    for sign, pattern in (("->", _AFTER_A_SIGN), ("(", _IN_BRACKETS)):
        if len(last.text) < 1000 and (found := pattern.fullmatch(last.text)):
            return _Parting([*above, last.part(0, found.end(1))], found[2], sign)
    return None


def _by_place(question: Question, answers: Sequence[Line]) -> _Parting | None:
    """Reads a short line under a question, if it has the bullet that the file's answers have."""
    if len(question.body) != 1 or not (under := question.body[0]).bullet or under.asks:
        return None
    alike = sum(line.bullet == under.bullet for line in answers)
    is_alike = 2 * alike > len(answers) and words_in(under.text) < 8
    return _Parting([question.stem], under.text) if is_alike else None
