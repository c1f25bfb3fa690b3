"""From a quiz's questions to entries, each under the headings above it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from wordgames_cli.common.regex import regex
from wordgames_cli.common.text import caseless
from wordgames_cli.importer.formats.documents.choices import choice_in, starts_with_a_letter
from wordgames_cli.importer.formats.documents.lines import PART, STRUCK_CHOICE, Line
from wordgames_cli.importer.formats.documents.questions import Question
from wordgames_cli.importer.shared import values
from wordgames_cli.importer.shared.entries import LIST_FIELDS, entry_of
from wordgames_cli.importer.shared.lists import split_list
from wordgames_cli.importer.shared.reading import QuizEntry, Reading
from wordgames_cli.model import About

_DECORATION = regex(r"(?i)^category ?\d*: *|^\[(.+)\]$|:$")
_VALUE_LAST = regex(
    r"(?i)(?:^|\sfor\s|(?::|\s[-–—])?\s(?=\$|\d+ ?p))(\$\d+00|\d00|1000)(?: ?(?:points|pts))?$"
)
_TWO_ANSWERS = regex(r"\(?a\) .+ \(?b\) ")
_LETTER = regex(r"(?:^|(?<=^[(（])|(?<=[,;、，])|(?<=[,;] ))(\w)(?=$|[.)）．、,;，]|\s[-–])")


def reading_of(where: str, questions: Sequence[Question], *, has_rounds: bool = False) -> Reading:
    """Gives the entries. Unless it `has_rounds`, a heading such as `Round 2` is a category."""
    entries: list[QuizEntry] = []
    labels, top, lasting = [], [], dict[str, str]()
    has_parts = any(line.could_be_a_heading for q in questions[1:] for line in q.above[-1:])
    uses = Counter(_wording(line) for q in questions for line in q.above if not line.name)
    # What each question has above it heads nothing.
    idle = {wording for wording in uses if uses[wording] > max(0.7 * len(questions), 2)}
    for question in questions:
        own: dict[str, str] = {}
        for line in _said_above(question, is_first=not entries, has_parts=has_parts):
            if _wording(line) in idle and not _VALUE_LAST.search(line.text):
                continue
            labels.append(line.whole)
            name, text = line.field, line.text
            if name in ("", "heading"):
                text = _DECORATION.sub(r"\1", text)
                is_a_round = has_rounds and values.names_a_round(text)
                if not is_a_round and (value := _VALUE_LAST.search(text)):
                    own["value"], text = value[1], text[: value.start()]
                    text = text or lasting.get("category", "")
                name = "round" if is_a_round else "category"
                top += [] if entries or is_a_round or PART.match(text) else [text]
                if (final := values.final_category(text)) is not None:
                    lasting["round"], name, text = values.FINAL, "category", final
            (lasting if name in ("category", "round") else own)[name] = text
        entries.append(_entry(where, question, lasting | own))
    # The first heading is the title, unless it is the first of several categories.
    names = {entry.category for entry in entries}
    title = top[0] if top and (top[0] not in names or len(names) == 1) else ""
    return Reading(entries, labels=labels, about=About(title[:200]))


def _wording(line: Line) -> str:
    return re.sub(r"\d+", "", line.text)


def _said_above(question: Question, *, is_first: bool, has_parts: bool) -> Iterator[Line]:
    """Gives the headings and the labelled lines above a question, but no instructions."""
    is_headed = False
    for at, line in enumerate(question.above):
        is_the_title = is_first and not at
        if line.field or line.heading or PART.fullmatch(line.text):
            is_said, is_headed = line.field not in ("other", "key", "choice"), not is_the_title
        elif is_the_title:
            # It may ask, as `True or false?` does.
            may_ask = question.number or not question.stem.asks
            is_said = line.could_be_a_heading or bool(may_ask and line.text.endswith("?"))
        else:
            ends_the_last = question.stem.is_apart and not (line.is_apart or is_first)
            is_nearest = line is question.above[-1] and not ends_the_last
            is_set_off = line.look() or (is_nearest and (has_parts or line.is_apart))
            is_said = bool(is_set_off) and line.could_be_a_heading and not is_headed
        if is_said:
            yield line


def _entry(where: str, question: Question, above: dict[str, str]) -> QuizEntry:
    stem, lines, texts = question.stem, question.choices, above | question.texts
    clue = [stem.text, *(line.text for line in question.body)]
    choices = [choice_in(line).text for line in lines]
    marks = [line.label for line in question.lines if line.field not in ("choice", "other")]
    marks += (e.whole.replace(text, " ", 1).strip() for e, text in zip(lines, choices, strict=True))
    if lines and (answer := texts.get("answer")) and caseless(answer) not in map(caseless, choices):
        letters = {line.number.lower(): ascii_lowercase[at % 26] for at, line in enumerate(lines)}
        if not "".join(letters).isascii() or answer[0] == "[":
            texts["answer"] = _LETTER.sub(
                lambda e: letters.get(e[1].lower(), e[1]), answer.strip("[]")
            )
        if _TWO_ANSWERS.match(answer) and not any(text in answer for text in choices):
            question.fault = "it has several parts"
        # The parts of a question may have letters or numbers too.
        is_inside = lines[0].row == stem.row or (lines[0].number == "1" and stem.name)
        if is_inside and not (answer[0] in letters or starts_with_a_letter(answer)):
            clue, choices = [*clue, *(line.whole for line in lines)], []
    texts.setdefault("clue", " ".join(clue))
    texts |= {"value": stem.value} if stem.value else {}
    lists = {name: split_list(text) for name, text in texts.items() if name in LIST_FIELDS}
    if choices:
        choices = [text.replace(STRUCK_CHOICE, "") for text in choices]
        lists["choices"] = choices if choices[1:] else split_list(choices[0])
    if question.right:
        lists["ticks"] = ["x" if at in question.right else "" for at in range(len(choices))]
    entry = entry_of(where, stem.line, texts, lists)
    return entry._replace(marks=(*entry.marks, *marks), fault=question.fault)
