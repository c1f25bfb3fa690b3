"""Multiple choice: from a letter, a number or a tick to the right choice's text."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from string import ascii_lowercase

from wordgames_cli.common.regex import regex
from wordgames_cli.common.text import caseless, fold
from wordgames_cli.importer.files.quiz_file import QuizFile, Syntax
from wordgames_cli.importer.shared.entries import in_any_order, with_answers
from wordgames_cli.importer.shared.letters import place_of_letter
from wordgames_cli.importer.shared.lines import TICK
from wordgames_cli.importer.shared.lists import (
    labelled_place,
    split_at_labels,
    split_list,
    without_labels,
)
from wordgames_cli.importer.shared.names import field_named
from wordgames_cli.importer.shared.reading import QuizEntry, Reading, Remarks
from wordgames_cli.importer.shared.values import is_truth, mostly
from wordgames_cli.model import CHOICE_LETTERS

_KEY = regex(
    r"(?:(?:option|choice|answer|ans|opt)[ _]?)?\(?([a-h]|\d)(?:\.0|[.):])?", re.IGNORECASE
)
_BETWEEN_KEYS = regex(r"\s*[,;/&|+，、]\s*(?:and )?| and |(?<=^.) (?=.\b)|(?<= .) (?=.\b)")
_LETTER_FIRST = regex(r"\(?[a-hA-H](?:[.):]\s| [-–] |[、．])")
_SURE_LABEL = regex(r"(?:a\.|\(?[aA][):、]|[aA] [-–]) |[①❶]")
_WORDS_AND_A_KEY = regex(r"(\D{0,30})\d(\D{0,10})|(\D{2,30}?)\(?\w[.)]{0,2}")
_REMARK = regex(r"[(\[（][^\d()\[\]（）]{1,25}[)\]）]$|(?:<-+|←) ?\D{0,25}$|[√☑◎○●+]$|(?<=\s)X$")
# A teacher's copy has the right letter in the gap of the question.
_FILLED_IN = regex(r"[(（]\s*([A-Ha-h])\s*[)）](?=\W*$)")
_MAY_PICK = regex(r"[(（]?\w(?:[.):）]?$|\) )").match


def with_choices_picked(reading: Reading, file: QuizFile) -> Reading:
    entries, is_text = reading.entries, not reading.sheets and file.tree is None
    first = reading.first_choice if file.flags.first_choice is None else file.flags.first_choice
    is_sure = first is not None and not is_text
    ready = {
        at: _with_bare_choices(entry)
        for at, entry in enumerate(entries)
        if (entry.choices or _MAY_PICK(entry.answer)) and not entry.fault
    }
    bare = _with_bare_keys(_with_tick_words(_without_letters(list(ready.values()))))
    bare = list(map(_without_semicolons, bare))
    ready = dict(zip(ready, bare, strict=True))
    asked = [entry for entry in ready.values() if entry.choices and entry.answer]
    answers = [entry.answer for entry in asked]
    # One column is all letters, all numbers or all text. A lone `A` may be a vitamin.
    is_numbered = mostly(lambda answer: "".join(_keys(answer)).isdigit(), answers)
    needs_texts = () if is_numbered and is_sure else asked
    by_text = sum(_by_text(entry.answer, entry.choices) is not None for entry in needs_texts)
    by_key = mostly(_keys, answers) and by_text <= 0.9 * len(asked)
    is_listed = (
        by_key or by_text > len(asked) / 2 or (is_text and "choices" not in file.flags.columns)
    )
    if first is None and by_key and is_numbered:
        first = _first_by_range(asked)
        first = _first_by_names(reading, file) if first is None else first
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


def _with_tick_words(entries: list[QuizEntry]) -> list[QuizEntry]:
    """Answers the questions in which one choice ends in the same remark, such as `(richtig)`."""

    def remarks(entry: QuizEntry) -> list[str]:
        return [found[0] if (found := _REMARK.search(text[-40:])) else "" for text in entry.choices]

    open_ones = [entry for entry in entries if not entry.answer and entry.choices[2:]]
    lone = Counter(
        said for each in map(remarks, open_ones) for said in each if each.count(said) == 1
    )
    [(tick, count)] = lone.most_common(1) or [("", 0)]
    if not tick or count < max(0.7 * len(open_ones), 2):
        return entries

    def answered(entry: QuizEntry) -> QuizEntry:
        right = [text.removesuffix(tick).strip() for text in entry.choices if text.endswith(tick)]
        choices = tuple(text.removesuffix(tick).strip() for text in entry.choices)
        return with_answers(entry._replace(choices=choices), right)

    return [entry if entry.answer else answered(entry) for entry in entries]


def _with_bare_keys(entries: list[QuizEntry]) -> list[QuizEntry]:
    """Drops the words that every answer has around its letter or number, as in `letra b`."""
    asked = [e for e in entries[:300] if e.choices and e.answer and e.answer not in e.choices]
    wordings = Counter(map(_wording_of, (entry.answer for entry in asked)))
    [(usual, count)] = wordings.most_common(1) or [(None, 0)]
    if not usual or count < max(0.7 * len(entries[:300]), 2):
        return entries
    before, after = usual
    return [e._replace(answer=e.answer.removeprefix(before).removesuffix(after)) for e in entries]


def _wording_of(answer: str) -> tuple[str, str] | None:
    """Gives what stands before and after an answer's one figure, or before its last letter."""
    found = _WORDS_AND_A_KEY.fullmatch(answer)
    return found and (found[1] or found[3] or "", found[2] or "")


def _without_semicolons(entry: QuizEntry) -> QuizEntry:
    """Drops the signs from choices that are written as one sentence. Code ends in one too."""
    *others, last = entry.choices or [""]
    if not (others and all(text.endswith(";") for text in others)) or last.endswith(";"):
        return entry
    bare = {text: text[:-1].rstrip() for text in others} | {last: last.removesuffix(".")}
    choices = tuple(bare[text] for text in entry.choices)
    return entry._replace(choices=choices, answer=bare.get(entry.answer, entry.answer))


def _could_be_a_key(entry: QuizEntry) -> bool:
    return entry.answer in map(str, range(len(entry.choices) + 1))


@lru_cache(maxsize=256)
def _keys(answer: str) -> list[str]:
    """Gives `b` for `Option B`, `1` and `3` for `1,3`, and none for any other text."""
    found = [_KEY.fullmatch(_in_latin(part)) for part in _BETWEEN_KEYS.split(_spaced(answer))]
    return [each[1].lower() for each in found if each] if all(found) else []


def _spaced(answer: str) -> str:
    """Gives `A,C` for `AC` and `1,3` for `[1, 3]`."""
    bare = re.sub(r"""^\[(.*)\]$""", lambda found: re.sub("['\"]", "", found[1]), answer[:100])
    return ",".join(bare) if re.fullmatch("A?B?C?D?E?F?", bare) else bare


def _in_latin(key: str) -> str:
    word, _, last = key.rpartition(" ")
    key = last if word.isalpha() and field_named(word) == "answer" else key
    place = place_of_letter(key.strip("().（）"))
    if place is None:
        return re.sub(r"\d", lambda digit: str(int(digit[0])), key)
    return ascii_lowercase[place]


def _with_bare_choices(entry: QuizEntry) -> QuizEntry:
    """Takes the choices out of the clue or of one text, and drops their ticks."""
    choices = entry.choices
    if len(choices) < 2:
        before, *parts = split_at_labels(choices[0] if choices else entry.clue)
        if choices:
            choices = tuple(parts or [part.strip() for part in re.split(",| / ", choices[0])])
        elif parts and before and _picks_one_of(entry.answer, len(parts)):
            entry, choices = entry._replace(clue=before), tuple(parts)
    if not entry.answer and not all(map(TICK.search, filter(None, choices))):
        right = [at for at, choice in enumerate(choices) if TICK.search(choice)]
        choices = tuple(TICK.sub("", choice) for choice in choices)
        entry = with_answers(entry, [choices[at] for at in right])
    if not entry.answer and len(filled_in := _FILLED_IN.findall(entry.clue)) == 1:
        clue = _FILLED_IN.sub("( )", entry.clue).replace("? ( )", "?")
        entry = entry._replace(clue=clue, answer=filled_in[0])
    return entry if choices == entry.choices else entry._replace(choices=choices)


def _picks_one_of(answer: str, count: int) -> bool:
    """Whether an answer may point into its clue. A number after a short list may be a count."""
    keys = _keys(answer)
    if keys and keys[0].isdigit():
        return count > 2 and 0 < int(keys[0]) <= count
    return bool(keys or labelled_place(answer))


def _without_letters(entries: list[QuizEntry]) -> list[QuizEntry]:
    """Drops the letters before choices. If few questions have them, `A. A. Milne` has initials."""
    bare = [without_labels(entry.choices) if entry.choices else None for entry in entries]
    is_a_habit = 2 * sum(map(bool, bare)) > max(sum(bool(entry.choices) for entry in entries), 2)
    return [
        entry._replace(choices=choices)
        if choices and (is_a_habit or _SURE_LABEL.match(entry.choices[0]))
        else entry
        for entry, choices in zip(entries, bare, strict=True)
    ]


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


def _first_by_range(asked: Sequence[QuizEntry]) -> int | None:
    """Gives the number of the first choice, if only one way of counting fits the answers."""
    told = [(text, str(len(e.choices))) for e in asked for text in (e.answer, *e.accept)]
    keys = [(key, count) for text, count in told for key in _keys(text)]
    if any(key == "0" for key, _ in keys):
        return 0
    if any(key == count for key, count in keys):
        return 1
    # Nor does a quiz have the same answer to every question.
    from_one = {e.choices[int(key) - 1 :][:1] for e in asked for key in _digits(e.answer)}
    return 0 if len(from_one) == 1 < len(asked) else None


def _digits(answer: str) -> list[str]:
    return list(filter(str.isdigit, _keys(answer)))


def _first_by_names(reading: Reading, file: QuizFile) -> int | None:
    """Gives the number of the first choice, if the file numbers them or is no program's own."""
    numbered = re.match(r"`[^`\d]*([01])\W*`", reading.columns.get("choices", ""))
    if re.search("(?i)index|idx", reading.columns.get("answer", "")):
        return 0 if file.tree is not None or (numbered and numbered[1] == "0") else None
    if numbered:
        return int(numbered[1])
    is_typed = not reading.sheets and file.tree is None
    return 1 if is_typed or file.syntax in (Syntax.XLSX, Syntax.DOCX) else None


def _picked(entry: QuizEntry, first: int, *, by_key: bool, is_listed: bool) -> QuizEntry:
    """Finds the right choice. If `is_listed`, the file's answers are among their choices."""
    choices = entry.choices
    if not choices or not entry.answer:
        return entry

    def positions(answer: str) -> list[int | None]:
        keys = [int(k) - first if k.isdigit() else ascii_lowercase.index(k) for k in _keys(answer)]
        found = None if keys and by_key else _by_text(answer, choices)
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
