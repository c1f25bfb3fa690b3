"""Multiple choice: from a letter, a number or a tick to the right choice's text."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from wordgames_cli.common.regex import regex
from wordgames_cli.common.text import caseless, fold
from wordgames_cli.importer.files.quiz_file import QuizFile
from wordgames_cli.importer.shared.entries import in_any_order, with_answers
from wordgames_cli.importer.shared.lists import labelled_place, split_list
from wordgames_cli.importer.shared.reading import QuizEntry, Reading, Remarks
from wordgames_cli.importer.shared.values import is_truth, mostly
from wordgames_cli.importer.tidy.bare_choices import with_bare_choices
from wordgames_cli.importer.tidy.keys import first_number, keys_in, with_bare_keys
from wordgames_cli.model import CHOICE_LETTERS

_MOST = 0.6
"""A slip or two in a short quiz must not make texts of its other letters and numbers."""
_LETTER_FIRST = regex(r"\(?[a-hA-H](?:[.):]\s| [-–] |[、．])")
_LETTER_ALONE = regex(r"[(（]?[^\W\d](?:[.):）]?$|\) )")


def with_choices_picked(reading: Reading, file: QuizFile) -> Reading:
    entries, is_text = reading.entries, file.is_text_in(reading)
    first = reading.first_choice if file.flags.first_choice is None else file.flags.first_choice
    is_sure = first is not None and not is_text
    picking = (at for at, e in enumerate(entries) if e.choices or _LETTER_ALONE.match(e.answer))
    places = [at for at in picking if not entries[at].fault]
    bare = with_bare_keys(with_bare_choices(entries[at] for at in places))
    ready = dict(zip(places, bare, strict=True))
    asked = [entry for entry in ready.values() if entry.choices and entry.answer]
    answers = [entry.answer for entry in asked]
    # One column is all letters, all numbers or all text. A lone `A` may be a vitamin.
    is_numbered = mostly(lambda answer: "".join(keys_in(answer)).isdigit(), answers, _MOST)
    needs_texts = () if is_numbered and is_sure else asked
    by_text = sum(_by_text(entry.answer, entry.choices) is not None for entry in needs_texts)
    by_key = mostly(keys_in, answers, _MOST) and by_text <= 0.9 * len(asked)
    is_listed = (
        by_key or by_text > len(asked) / 2 or (is_text and "choices" not in file.flags.columns)
    )
    if first is None and by_key and is_numbered:
        first = first_number(asked, reading, file)
        if first is None:
            # Programs count from 0, and people from 1.
            reading = reading._replace(unsure_firsts=(1, 0) if file.tree is None else (0, 1))
    first = int(file.tree is None) if first is None else first
    if is_numbered and not by_key and all(_could_be_a_key(entry) for entry in asked):
        file.remarks.note(asked[0], "the answers were taken as choices' texts, not their numbers")
    if by_key and "в" in (said := set(map(str.lower, answers))) and not said & {"б", "г"}:
        # It is the third letter in Cyrillic, and is typed for the Latin B, which it looks like.
        fault = "its answer is a Cyrillic letter that may mean the second choice or the third"
        ready |= {at: e._replace(fault=fault) for at, e in ready.items() if e.answer.lower() == "в"}
    picked = {at: _picked(e, first, by_key=by_key, is_listed=is_listed) for at, e in ready.items()}
    if not picked:
        return reading
    return reading._replace(entries=[picked.get(at, entry) for at, entry in enumerate(entries)])


def _could_be_a_key(entry: QuizEntry) -> bool:
    return entry.answer in map(str, range(len(entry.choices) + 1))


def _by_text(answer: str, choices: Sequence[str]) -> int | None:
    if answer and answer in choices:
        return choices.index(answer)
    if len(answer) == 1 and min(map(len, choices), default=0) > len("the x."):
        return None
    _, bare = labelled_place(answer) or (0, "")
    texts = answer, bare, re.sub(r"^\w \((.*)\)$", r"\1", answer)
    for spelling in (str, caseless, lambda text: re.sub(r"^(?:the|an?) |\.$", "", fold(text))):
        spelt = list(map(spelling, choices))
        for text in texts:
            if text and spelling(text) in spelt:
                return spelt.index(spelling(text))
    return None


def _picked(entry: QuizEntry, first: int, *, by_key: bool, is_listed: bool) -> QuizEntry:
    """Finds the right choice. If `is_listed`, the file's answers are among their choices."""
    choices = entry.choices
    if not choices or not entry.answer:
        return entry

    def positions(answer: str) -> list[int | None]:
        keys = [
            int(k) - first if k.isdigit() else ascii_lowercase.index(k) for k in keys_in(answer)
        ]
        # `AC` may be a side of a triangle.
        is_a_key = keys and by_key and not (keys[1:] and answer in choices)
        found = None if is_a_key else _by_text(answer, choices)
        if keys and found is None and is_listed:
            return list(keys)
        if found is None and is_listed and _LETTER_FIRST.match(answer):
            return [ascii_lowercase.index(answer.lstrip("(")[0].lower())]
        parts = split_list(answer)
        parts = answer.split(",") if parts == [answer] else parts
        return [found] if found is not None else [_by_text(part.strip(), choices) for part in parts]

    def texts(answer: str) -> list[str]:
        by_place: dict[int | None, str] = dict(enumerate(choices))
        found = [by_place.get(at, "") for at in positions(answer)]
        return found if all(found) else []

    if right := texts(entry.answer):
        others = [text for each in entry.accept for text in texts(each) or [each]]
        return with_answers(entry._replace(accept=()), [*right, *others])
    if is_listed:
        return entry._replace(fault="its answer is not one of its choices")
    return entry._replace(choices=in_any_order(entry.answer, *filter(None, choices)))


def fitted(entry: QuizEntry, remarks: Remarks, *, is_literal: bool) -> QuizEntry:
    """Leaves 2 to 8 different choices that hold all the right answers, or else none."""
    choices = tuple(dict.fromkeys(filter(None, entry.choices)))
    is_true_or_false = is_truth(entry.answer) and all(map(is_truth, choices))
    if is_true_or_false and not is_literal and entry.clue and "true" not in entry.clue.lower():
        is_statement = not re.search(r"(?i)\?|\b(?:this|these|boolean|value)\b", entry.clue)
        if choices or is_statement:
            entry = entry._replace(clue=f"True or false: {entry.clue}")
    if not choices:
        return entry
    right = tuple(dict.fromkeys((entry.answer, *entry.accept)))
    if set(right) <= set(choices) and 2 <= len(choices) <= len(CHOICE_LETTERS):
        match_case = entry.match_case or len(set(map(caseless, choices))) < len(choices)
        if is_literal:
            return entry._replace(choices=choices)
        return entry._replace(choices=choices, accept=right[1:], match_case=match_case)
    if len(choices) > 1:
        most = len(CHOICE_LETTERS)
        is_long = len(choices) > most
        limit = f"more than {most} choices" if is_long else "a right answer that is no choice"
        remarks.note(entry, f"a question with {limit} is answered by typing")
    wrong = (choice for choice in choices if caseless(choice) not in map(caseless, right))
    return entry._replace(choices=(), reject=(*entry.reject, *wrong))
