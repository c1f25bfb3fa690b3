"""Gathers a quiz's lines into questions, each with all that stands under it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile
from statistics import median_low

from wordgames_cli.importer.formats.documents.lines import (
    NO_LINE,
    PART,
    QUESTION_MARKS,
    Line,
    with_below,
)
from wordgames_cli.importer.guess.sides import is_a_statement, words_in

HABIT = 0.7
"""The share of its questions in which an author must do a thing for it to mean something."""
_WRAPPED = 50
"""No editor breaks a line that is shorter."""
STOPS = (".", "。", "!", "！")


@dataclass(slots=True, eq=False)
class Question:
    above: list[Line]
    """The headings and the spare lines since the last question."""
    stem: Line
    number: str = ""
    texts: dict[str, str] = field(default_factory=dict)
    """What its labelled lines say, by field."""
    body: list[Line] = field(default_factory=list)
    """The bare lines straight under it: more of the clue, its choices, or its answer."""
    choices: list[Line] = field(default_factory=list)
    right: frozenset[int] = frozenset()
    """The places of the choices that are marked."""
    lines: list[Line] = field(default_factory=list)
    """All the others that it took."""
    fault: str = ""

    @property
    def is_open(self) -> bool:
        """Whether nothing has ended its clue yet."""
        return not self.choices and "answer" not in self.texts

    @property
    def is_answered(self) -> bool:
        return bool(self.right or self.texts.get("answer"))


def questions_in(lines: Sequence[Line]) -> list[Question]:
    """Gives the questions. Each answer of a key is one too, so far."""
    counts = Counter(line.field for line in lines)
    order = [*counts, "clue"]
    opener = next(name for name in order if name in ("clue", "answer"))
    # These stand above their question, and not under it.
    leading = {*order[: order.index(opener)], "heading", "round", "key"} - {"", "choice"}
    leading |= {"category"} if counts["category"] < counts["clue"] else set()
    found, spare = [Question([], NO_LINE)], list[Line]()
    for line, below in with_below(lines):
        now, name = found[-1], line.field
        if name == opener or (name in ("clue", "answer") and not _lacks(now, line)):
            found.append(now := Question(spare, Line(line.line, line.row, "", ""), line.number))
            spare = []
        is_a_new_value = name == "value" and line.is_apart and not now.is_open
        if name in leading or is_a_new_value or now.stem is NO_LINE:
            spare.append(line)
        elif name:
            _take(now, line)
        elif spare or not _take_bare(now, line, below):
            spare.append(line)
    _part_off_headings([*found[1:], Question(spare, NO_LINE, "1")])
    return found[1:]


def _lacks(question: Question, side: Line) -> bool:
    """Whether a side is this question's. One with no partner must not shift all the others."""
    if side.field == "clue":
        return not question.stem.field and question.stem is not NO_LINE
    # A fold's label is followed by the author's own.
    is_only_a_label = any(e.whole.strip(" :").lower() == "answer" for e in question.lines[-1:])
    lacks_one = "answer" not in question.texts or is_only_a_label
    return lacks_one and side.number in ("", question.number or side.number)


def _take(question: Question, line: Line) -> None:
    name, texts = line.field, question.texts
    if name == "clue":
        question.stem = line
    elif name in ("choice", "choices"):
        question.choices.append(line)
    elif name != "other":
        texts[name] = f"{texts[name]}\n{line.text}" if texts.get(name) else line.text
    question.lines.append(line)


def _take_bare(question: Question, line: Line, below: Line) -> bool:
    """Adds a bare line to the question above it, and says whether it was the question's."""
    last, texts = question.lines[-1], question.texts
    # A label that stands alone has its text on the next line.
    if not last.text and last.field in ("clue", "answer"):
        line.field, line.value = last.field, last.value
        texts.pop(last.field, "")
        _take(question, line)
        return True
    if question.is_open and line.text.startswith(("@ ", "~ ")) and is_a_statement(line.text):
        line.field, line.text = "note", line.text[2:]  # Respondus marks its feedback so.
        _take(question, line)
        return True
    if question.is_open:
        question.body.append(line)
        return True
    is_above_a_question = below.field in ("clue", "key", "heading", "category", "round")
    is_a_heading = is_above_a_question and not line.bullet and line.could_be_a_heading
    if line.is_apart or line.name or line.text.endswith(QUESTION_MARKS):
        return False
    return (line.goes_on or not is_a_heading) and _go_on(question, line, below)


def _go_on(question: Question, line: Line, below: Line) -> bool:
    """Adds a line to the choice, the answer or the note above it, if it can be their rest."""
    last, texts = question.lines[-1], question.texts
    name = last.field
    if name == "choice" and (line.goes_on or below.field == name or len(last.text) > _WRAPPED):
        last.whole, last.text = f"{last.whole} {line.text}", f"{last.text} {line.text}"
        last.looks = [*last.looks, *(look for look in last.looks[-1:] for _ in f" {line.text}")]
        return True
    if name not in ("answer", "note"):
        return False
    if name == "answer" and (question.choices or _is_an_afterword(texts[name], line, below)):
        name = "note"
    gap = ", " if line.bullet else " "
    line.field, texts[name] = name, texts[name] + gap + line.text if name in texts else line.text
    question.lines.append(line)
    return True


def _is_an_afterword(answer: str, line: Line, below: Line) -> bool:
    """Whether the line under an answer is a sentence of its own, and not the answer's rest."""
    is_wrapped = len(answer) > _WRAPPED and answer[-1].isalpha()
    is_unfinished = is_wrapped or answer.endswith((",", ";", ":", "-"))
    is_sentence = words_in(line.text) > 3 or line.text.endswith(STOPS) or not below.field
    starts_afresh = not (line.goes_on or line.bullet or line.text[0] in "([0123456789")
    return is_sentence and starts_afresh and not is_unfinished


def _part_off_headings(questions: Sequence[Question]) -> None:
    """Moves what ends a part, or heads the next, from under the question above it."""
    pairs = [(question, after) for question, after in pairwise(questions) if question.is_open]
    asked = takewhile(lambda q: all(e.field != "key" for e in q.above), questions[:-1])
    usual = median_low([len(question.body) for question in asked if question.is_open] or [0])
    # A colour that marks choices marks an answer too.
    colours = {way for q in questions for line in q.choices for way in line.look() if " " in way}
    for question, after in pairs:
        starts_again = after.number == "1" or "" != after.stem.value == questions[0].stem.value
        is_last = starts_again or any(line.field for line in after.above)
        start = max(usual, any(colours & line.look() for line in question.body[:1]))
        for at in range(start, len(question.body)):
            # What is under the very last answer may be more of it.
            if _is_spare(question, at, is_last=is_last and (not at or after.stem is not NO_LINE)):
                after.above[:0], question.body = question.body[at:], question.body[:at]
                break


def _is_spare(question: Question, at: int, *, is_last: bool) -> bool:
    """Whether a line that other questions have no match for is none of this one's."""
    line, others = question.body[at], question.body[:at]
    if line.goes_on or line.text.startswith("!["):
        return False
    if not others:
        stem = question.stem
        is_whole = stem.last_look or stem.text.endswith((*QUESTION_MARKS, *STOPS, *"_)）…"))
        is_set_off = line.is_apart or line.look() or PART.fullmatch(line.text)
        is_a_heading = (is_set_off or (is_last and stem.value)) and line.could_be_a_heading
        return bool(is_a_heading or (is_last and (is_whole or line.is_apart)))
    is_unlike = line.is_apart > others[0].is_apart or (others[0].bullet and not line.bullet)
    is_set_off = (
        is_last or (line.look() and any(map(Line.look, others))) or PART.fullmatch(line.text)
    )
    return bool(is_unlike or (is_set_off and line.could_be_a_heading) or line.text[-1] in "!！")
