"""Taking out what only laid a quiz out: its numbers, marks, bullets and labels."""

import re
from collections.abc import Sequence

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.guess.sides import is_a_sentence, swapped
from wordgames_cli.importer.shared.blanks import is_blank
from wordgames_cli.importer.shared.lines import BULLET, LABEL
from wordgames_cli.importer.shared.names import fields_of
from wordgames_cli.importer.shared.numbering import counts_up, numbers_in
from wordgames_cli.importer.shared.reading import QuizEntry, Reading
from wordgames_cli.importer.shared.values import commonest, mostly
from wordgames_cli.importer.tidy.stray_rows import without_credits, without_totals

Entries = Sequence[QuizEntry]

# A bullet, an arrow, a row of dots or a label such as `R/`. A sign that is part of an answer,
# as in `$5` or `-3`, has no space after it.
_LEAD = regex(r"(?:[^\w\s$€£¥<≤≥±~]+|[^\W\d]{1,5}[/=>]+:?) +(?=\S)|[._…]{3,}(?=\w)")
_ON_A_RULE = regex(r"_{2,} ?([^_]+?) ?_{2,}")
# It goes by the word, since `(5 letters)` and `(2 dp)` have the same shape and are part of a clue.
_MARKS = (
    r"[(（\[] ?/?\d\d?(?:[.,]\d\d?)? ?(?:ma?r?ks?|(?<= )p|pts?|pkt|be|points?|pun[kt]\w{1,3}"
    r"|pont\w{0,2}|puan|poäng|poeng|pistettä|bod\w?|балл\w{0,2}|điểm|分|点|점)\.? ?[)）\]]|\(0–\d\)"
)
_MARKS_TO_WIN = regex(
    rf"(?i)^(?:{_MARKS})[:.]? ?(?=\S)|(?<=\S)(?:\s{{0,9}}(?:{_MARKS})|\t\[\d\d?\])$"
    r"|(?<=[?.])\s{1,9}(?:/\d\d?|\[\d\d?\]|\(\d\d?p\))$"
)
_VALUE = regex(
    r"^(\$\d+00|\d+00(?= ?p|\n))(?: ?(?:points|pts))?(?: ?[:.)–-])?\s++(?![a-z])"
    r"|(?<=\S) \((\d00)\)$"
)
_VERDICT_AND_REASON = regex(r"(?is)(true|false)(?:[.!] | ?[-–—] )(\S+ \S.*)")
_COUNTED = regex(r"^[A-Z]\.(\d{1,3})\) +(?=\S)")
# Exam banks put a question mark first, or a question's type, or a label of one character.
_IDLE_LEAD = regex(r"^(?:\? ?(?=[^\W\d] ?\w)|【[^\W\d]{2,6}】|[^\W\d]：)(?=\S)")
_GLIMPSE = 500


def without_layout(entries: Entries, reading: Reading) -> Entries:
    entries = _without_counted_answers(_without_numbers(entries))
    entries = _without(_IDLE_LEAD, _without(_MARKS_TO_WIN, entries, 0.1), 0.9)
    entries = _with_verdicts_apart(_with_values_apart(entries))
    if reading.is_guess or reading.sheets:
        entries = without_credits(entries, is_guess=reading.is_guess)
        entries = without_totals(entries) if reading.sheets else entries
        entries = [e._replace(answer="") if is_blank(e.answer) else e for e in entries]
    return _as_guessed(entries, reading) if reading.is_guess else entries


def _as_guessed(entries: Entries, reading: Reading) -> Entries:
    """Drops the bullets and labels that a reader which went by shape took for text."""
    if mostly(_is_a_numbered_sentence, [entry.answer for entry in entries[:50]]):
        # The answer is on a blank before the number. Which side is the clue is settled later.
        turned = _without_numbers(list(map(swapped, entries)))
        entries = [swapped(e._replace(answer=e.answer.strip("_ "))) for e in turned]
    firsts = [entry.clue for entry in entries[:_GLIMPSE] if entry.answer]
    seconds = [entry.answer for entry in entries[:_GLIMPSE] if entry.answer]
    if len(firsts) > 2 and mostly(BULLET.match, firsts, 1):
        entries = [entry._replace(clue=BULLET.sub("", entry.clue)) for entry in entries]
    if _has_one_label(firsts) and _has_one_label(seconds):
        return [
            e._replace(clue=LABEL.sub("", e.clue), answer=LABEL.sub("", e.answer)) for e in entries
        ]
    return entries if reading.sheets or len(seconds) < 3 else _with_bare_answers(entries, seconds)


def _is_a_numbered_sentence(text: str) -> bool:
    return text[0].isdigit() and is_a_sentence(text.partition(" ")[2])


def _has_one_label(texts: list[str]) -> bool:
    """Whether the same word, such as `Answer:`, opens them all."""
    labels = {found and found[1] for found in map(LABEL.match, texts)}
    return len(texts) > 1 and len(labels) == 1 and None not in labels


def _without(mark: re.Pattern[str], entries: Entries, share: float) -> Entries:
    """Drops a mark from the clues, if that share of them has it."""
    if not mostly(mark.search, [entry.clue[:1000] for entry in entries[:50]], share):
        return entries
    return [entry._replace(clue=mark.sub("", entry.clue)) for entry in entries]


def _with_values_apart(entries: Entries) -> Entries:
    """Takes `$200` before each clue, or `(200)` after it, for its value, if the values recur."""
    first = [_VALUE.search(entry.clue) for entry in entries[:50]]
    amounts = [found[1] or found[2] for found in first if found]
    if len(amounts) < 0.8 * len(first) or len(set(amounts)) > 0.7 * len(amounts):
        return entries
    return [
        entry._replace(clue=_VALUE.sub("", entry.clue), value=entry.value or found[1] or found[2])
        if (found := _VALUE.search(entry.clue))
        else entry
        for entry in entries
    ]


def _with_verdicts_apart(entries: Entries) -> Entries:
    """Makes a note of the reason that follows true or false."""
    if not any(_VERDICT_AND_REASON.fullmatch(entry.answer) for entry in entries[:_GLIMPSE]):
        return entries
    return [
        entry._replace(answer=parts[1], note=entry.note or parts[2])
        if not entry.choices and (parts := _VERDICT_AND_REASON.fullmatch(entry.answer))
        else entry
        for entry in entries
    ]


def _without_counted_answers(entries: Entries) -> Entries:
    """Drops the numbers that count the answers, as `A.1)` and `A.2)` do."""
    first = [_COUNTED.match(entry.answer) for entry in entries[:50]]
    counts = [int(found[1]) for found in first if found]
    if len(counts) < max(len(first), 3) or counts[0] != 1 or not counts_up(counts):
        return entries
    return [e._replace(answer=_COUNTED.sub("", e.answer, count=1)) for e in entries]


def _without_numbers(entries: Entries) -> Entries:
    """Drops the numbers that count the clues, since a game asks them in another order."""
    start = [_from_its_number(e.clue) for e in entries[:50] if e.answer or e.choices]
    if len(numbers_in(start)) < max(0.6 * len(start), 3):
        return entries
    numbers = numbers_in([_from_its_number(entry.clue) for entry in entries])
    return [
        entry._replace(clue=numbers[at].string[numbers[at].end() :]) if at in numbers else entry
        for at, entry in enumerate(entries)
    ]


def _from_its_number(clue: str) -> str:
    """Drops the word in `Frage 3`, but not that in `Article 3`, which is part of the clue."""
    word, _, rest = clue.partition(" ")
    return rest if rest[:1].isdigit() and "clue" in fields_of([word]) else clue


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
