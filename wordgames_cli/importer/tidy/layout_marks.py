"""Taking out what only laid a quiz out: its numbers, marks, bullets and labels."""

import re
from collections.abc import Sequence

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.guess.sides import ASKS
from wordgames_cli.importer.shared.blanks import is_blank
from wordgames_cli.importer.shared.lines import BULLET, LABEL, VALUE_FIRST
from wordgames_cli.importer.shared.names import fields_of
from wordgames_cli.importer.shared.numbering import counts_up, numbers_in
from wordgames_cli.importer.shared.reading import QuizEntry, Reading
from wordgames_cli.importer.shared.values import commonest, is_truth, mostly
from wordgames_cli.importer.tidy.stray_rows import without_credits, without_totals

Entries = Sequence[QuizEntry]

# A bullet, an arrow, a row of dots or a label such as `R/`. A sign that is part of an answer,
# as in `$5` or `-3`, has no space after it.
_LEAD = regex(r"(?:[^\w\s$€£¥<≤≥±~]+|[^\W\d]{1,5}[/=>]+:?) +(?=\S)|[._…]{3,}(?=\w)")
_ON_A_RULE = regex(r"_{2,} ?([^_]+?) ?_{2,}")
_MARKS = r"[(（\[] ?(?:/|0[-–])?(?P<count>\d\d?)(?:[.,]\d\d?)? ?(?P<unit>[^\W\d]{0,8})\.? ?[)）\]]"
_MARKS_AFTER = regex(rf"(?<=\S)\s{{0,9}}{_MARKS}$")
_MARKS_BEFORE = regex(rf"^{_MARKS}[:.]?\s*(?=\S)")
_WORD_FOR_MARKS = regex(r"(?i)ma?r?ks?|p|pts?|pkt|points?|pun[kt]\w+|балл\w*|điểm|分|点|점")
_TYPE_FIRST = regex(r"^[【(（][^\W\d]{2,12}(?: [^\W\d]+)?[】)）][:：]? ?")
_WORTH = regex(r"(?<=\S) \((\$?[1-9]00)\)$|(?<=[?.])\s{1,9}/ ?\d\d?$")
_VERDICT_AND_REASON = regex(r"(?s)([^\W\d]{2,12})(?:[.!] | ?[-–—] )(\S+ \S.*)")
_COUNTED = regex(r"^(\D{0,12}?)(\d{1,3})([.):] +)(?=\S)")
_WORD_BEFORE_A_NUMBER = regex(r"^[^\W\d]{1,12}\.? ?#?(?=\d)")
_SIGN_FIRST = regex(r"^[?#@№]+ ?(?=[\w«“\"¿])")
_GLIMPSE = 500


def without_layout(entries: Entries, reading: Reading) -> Entries:
    entries = _without_counted_answers(_without_numbers(entries))
    entries = _without_marks(_without_marks(entries, _MARKS_AFTER), _MARKS_BEFORE)
    entries = _with_verdicts_apart(_with_values_apart(entries))
    if reading.is_guess or reading.sheets:
        entries = without_credits(entries, is_guess=reading.is_guess)
        entries = without_totals(entries) if reading.sheets else entries
        entries = [e._replace(answer="") if is_blank(e.answer) else e for e in entries]
    return _without_label(_as_guessed(entries, reading) if reading.is_guess else entries)


def _as_guessed(entries: Entries, reading: Reading) -> Entries:
    """Drops the bullets and labels that a reader which went by shape took for text."""
    firsts = [entry.clue for entry in entries[:_GLIMPSE] if entry.answer]
    seconds = [entry.answer for entry in entries[:_GLIMPSE] if entry.answer]
    if len(firsts) > 2 and mostly(BULLET.match, firsts, 1):
        entries = [entry._replace(clue=BULLET.sub("", entry.clue)) for entry in entries]
    if _has_one_label(firsts) and _has_one_label(seconds):
        return [
            e._replace(clue=LABEL.sub("", e.clue), answer=LABEL.sub("", e.answer)) for e in entries
        ]
    return entries if reading.sheets or len(seconds) < 3 else _with_bare_answers(entries, seconds)


def _has_one_label(texts: list[str]) -> bool:
    """Whether the same word, such as `Answer:`, opens them all."""
    labels = {found and found[1] for found in map(LABEL.match, texts)}
    return len(texts) > 1 and len(labels) == 1 and None not in labels


def _without_marks(entries: Entries, marks: re.Pattern[str]) -> Entries:
    """Drops `(2 marks)` from clues. In an unknown word, marks are told by how they recur."""
    found = [(entry, mark) for entry in entries[:50] if (mark := marks.search(entry.clue))]
    # `(5 letters)` counts the answer, and `(5 kg)` differs each time.
    hints = sum(int(mark["count"]) in _sizes_of(entry.answer) for entry, mark in found)
    do_recur = (
        len({mark["count"] for _, mark in found}) <= len(found) / 3 and hints < len(found) / 2
    )
    # A bare number in round brackets may be a year, a count or part of a sum.
    are_set_off = all(mark["unit"] or re.match(r"\s+\[|\(0[-–]", mark[0]) for _, mark in found)
    is_a_habit = do_recur and are_set_off and len(found) > 0.7 * len(entries[:50])

    def bare(mark: re.Match[str]) -> str:
        return "" if is_a_habit or _WORD_FOR_MARKS.fullmatch(mark["unit"]) else mark[0]

    return [e._replace(clue=marks.sub(bare, e.clue)) for e in entries] if found else entries


def _sizes_of(answer: str) -> set[int]:
    """Gives how many letters it has, and how many words unless one mark might be meant."""
    return {sum(map(str.isalnum, answer)), len(answer.split())} - {1}


def _with_values_apart(entries: Entries) -> Entries:
    """Takes a `200` before or after each clue for its value, and drops a `/2` after it."""
    first = [entry.clue for entry in entries[:50]]
    for find, share in ((VALUE_FIRST.match, 0.8), (_WORTH.search, 0.4)):
        # Centuries are round numbers too, but do not recur as a board's values do.
        found = [each[1] for each in map(find, first) if each]
        is_a_board = len(set(found)) < len(found) or all("$" in (text or "$") for text in found)
        if first[2:] and is_a_board and len(found) >= share * len(first):
            entries = [_with_its_value(entry, find(entry.clue)) for entry in entries]
    return entries


def _with_its_value(entry: QuizEntry, found: re.Match[str] | None) -> QuizEntry:
    if not found:
        return entry
    clue = entry.clue[: found.start()] + entry.clue[found.end() :]
    return entry._replace(clue=clue, value=entry.value or found[1] or "")


def _with_verdicts_apart(entries: Entries) -> Entries:
    """Makes a note of what follows true or false, or two such words that open most answers."""
    found = [_VERDICT_AND_REASON.fullmatch(entry.answer) for entry in entries[:50]]
    words = {each[1] for each in found if each}
    is_a_habit = len(words) == 2 and sum(map(bool, found)) >= max(0.8 * len(found), 4)
    if not is_a_habit and not any(map(is_truth, words)):
        return entries
    return [
        entry._replace(answer=parts[1], note=entry.note or parts[2])
        if not entry.choices
        and (parts := _VERDICT_AND_REASON.fullmatch(entry.answer))
        and (is_truth(parts[1]) or (is_a_habit and parts[1] in words))
        else entry
        for entry in entries
    ]


def _without_counted_answers(entries: Entries) -> Entries:
    """Drops the numbers that count the answers, as `A.1)` and `A.2)` do."""
    first = [_COUNTED.match(entry.answer) for entry in entries[:50]]
    counts = [int(found[2]) for found in first if found]
    if len(counts) < max(len(first), 3) or counts[0] != 1 or not counts_up(counts):
        return entries
    return [e._replace(answer=_COUNTED.sub("", e.answer, count=1)) for e in entries]


def _without_numbers(entries: Entries) -> Entries:
    """Drops the numbers that count the clues, since a game asks them in another order."""
    first = [entry for entry in entries[:50] if entry.answer or entry.choices]
    # `Article 3` is part of a clue that only names it.
    are_asked = sum(bool(e.choices or ASKS.search(e.clue)) for e in first) > 0.6 * len(first)

    def from_its_number(clue: str) -> str:
        word = _WORD_BEFORE_A_NUMBER.match(clue)
        is_a_label = word and (are_asked or "clue" in fields_of([word[0]]))
        return clue[word.end() :] if word and is_a_label else clue

    if len(numbers_in([from_its_number(e.clue) for e in first])) < max(0.6 * len(first), 3):
        return entries
    numbers = numbers_in([from_its_number(entry.clue) for entry in entries])
    return [
        entry._replace(clue=numbers[at].string[numbers[at].end() :]) if at in numbers else entry
        for at, entry in enumerate(entries)
    ]


def _without_label(entries: Entries) -> Entries:
    """Drops a sign or a word that opens each clue, unless it sets a task, as `Translate:` does."""
    clues = [entry.clue for entry in entries[:50] if entry.clue]
    # A platform's export starts each with its type, of which there are few.
    types = [found[0] for found in map(_TYPE_FIRST.match, clues) if found]
    has_choices = any(entry.choices for entry in entries[:50])
    if has_choices and len(types) == len(clues) >= 3 * len(set(types)) > 0:
        return [entry._replace(clue=_TYPE_FIRST.sub("", entry.clue)) for entry in entries]
    for pattern in (_SIGN_FIRST, LABEL):
        lead, count = commonest(found[0].strip() for found in map(pattern.match, clues) if found)
        is_idle = len(lead) < 4 or (" " not in lead[:-2] and mostly(ASKS.search, clues, 0.7))
        if count >= max(0.9 * len(clues), 3) and is_idle:
            return [e._replace(clue=e.clue.removeprefix(lead).lstrip()) for e in entries]
    return entries


def _with_bare_answers(entries: Entries, answers: list[str]) -> Entries:
    """Drops what stands before every answer, or the rule that each is written on."""
    if mostly(_ON_A_RULE.fullmatch, answers, 1) and not mostly(str.islower, answers, 1):
        return [entry._replace(answer=entry.answer.strip("_ ")) for entry in entries]
    lead, count = commonest(found[0][:2] for found in map(_LEAD.match, answers) if found)
    if count < 0.9 * len(answers):
        return entries
    return [
        entry._replace(answer=entry.answer[found.end() :])
        if entry.answer.startswith(lead) and (found := _LEAD.match(entry.answer))
        else entry
        for entry in entries
    ]
