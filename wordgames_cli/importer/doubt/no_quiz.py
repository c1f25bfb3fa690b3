"""Telling a register, a rota, a price list or a form from a quiz, where nothing in it asks."""

import re
from collections.abc import Sequence

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.doubt.unused import UnusedColumn
from wordgames_cli.importer.guess.choices import repeats
from wordgames_cli.importer.guess.sides import (
    ASKS,
    POINTS_AT_IT,
    SUM,
    are_in_two_scripts,
    is_a_sentence,
    words_in,
)
from wordgames_cli.importer.shared.names import fields_of
from wordgames_cli.importer.shared.reading import Facing, QuizEntry, Reading
from wordgames_cli.importer.shared.times import is_a_time
from wordgames_cli.importer.shared.values import (
    is_a_round_value,
    is_truth,
    mostly,
    points_in,
    usual_length,
)

# A time, a price, a date, a telephone number or an address on the web.
_DATUM = regex(
    r"(?i)\d\d?[:.h]\d\d(?: ?[ap]m)?(?: ?[-–] ?\d\d?[:.h]\d\d)?|\d+[.,]\d\d|[$€£¥₹₽₩] ?[\d.,]+"
    r"|[\d., ]+[$€£¥₹₽₩元円]|\d+([-./])\d+\1\d+|[+(\d][\d ()-]{8,}|https?://\S+"
)
_AMOUNT = regex(r"(?<![\w-])\d+[.,]? [^\W\d]|\w \d+, ")
_COUNT = regex(r"\d{1,3}")
_HOW_MANY = regex(r"\d\d?(?: ?[^\W\d]+)?")
_BOX = regex(r"\[[ xX]\] |[☐☒☑□]")
_MARK = regex(r"\d{1,3}(?:[.,]\d)? ?(?:[-+%]|/ ?\d+)?|[A-F][-+*]?")
_NAME = regex(r"[^\W\d]+(?:(?:[-'’]|[.,]? )[^\W\d]+){0,2}\.?")
_MOST_UNITS = 12
_CLASS = regex(r"\d\d? ?[^\W\d]")


def is_no_quiz(
    reading: Reading,
    whole: Sequence[QuizEntry],
    spare: Sequence[UnusedColumn],
    *,
    is_in_lines: bool,
) -> bool:
    sides = [entry.clue for entry in whole], [entry.answer for entry in whole]
    if is_in_lines and _is_a_letter(sides[0]):
        return True
    if any(entry.ends for entry in whole) or any(mostly(_sets_a_task, side, 0.3) for side in sides):
        return False
    if any(mostly(POINTS_AT_IT.search, side, 0.5) for side in sides):
        return False
    is_unnamed = bool(reading.sheets) and reading.sides is not Facing.KNOWN
    if is_unnamed and not are_in_two_scripts(*sides) and _is_forced(reading, whole, spare):
        return True
    if any(entry.value or entry.choices for entry in whole):
        return False
    if _are_records(*sides) or _are_records(*sides[::-1]) or _is_a_form(*sides):
        return True
    if _is_a_plan(*sides) or _is_a_plan(*sides[::-1]) or _is_a_checklist(*sides):
        return True
    if is_unnamed and _is_a_roll(reading, whole):
        return True
    shorter, longer = sorted(map(usual_length, sides))
    are_sentences = all(mostly(is_a_sentence, side) for side in sides)
    return is_in_lines and are_sentences and longer < 1.5 * shorter


def _sets_a_task(text: str) -> bool:
    return bool(ASKS.search(text) or SUM.search(text))


def _is_forced(reading: Reading, whole: Sequence[QuizEntry], spare: Sequence[UnusedColumn]) -> bool:
    """Whether a table gives pairs only if its other columns are dropped or given a new meaning."""
    clues, answers = [entry.clue for entry in whole], [entry.answer for entry in whole]
    others = reading.columns.keys() - {"clue", "answer", "media"}
    are_sentences = mostly(is_a_sentence, clues, 0.5)
    # Beside a name, columns of letters or small numbers are that person's marks.
    has_choices = "choices" in others and (are_sentences or not mostly(_MARK.fullmatch, answers))
    amounts = [entry.value for entry in whole]
    is_a_board = ("category" in others or repeats(amounts)) and mostly(is_a_round_value, amounts)
    if has_choices or is_a_board:
        return False
    shorter, longer = sorted((clues, answers), key=usual_length)
    is_lopsided = usual_length(longer) > 3 * usual_length(shorter)
    is_a_glossary = is_lopsided and mostly(is_a_sentence, longer)
    are_small = all((points_in(entry.value) or 0) <= _MOST_UNITS for entry in whole)
    # A list may number its units, give marks, or tick what has been learnt.
    if is_a_glossary or (are_small and not mostly(is_a_sentence, shorter, 0.3)):
        others -= {"round", "value", "daily_double"}
    # Topics are likely above names, dates and definitions, and less so above passing remarks.
    are_facts = mostly(is_a_sentence, answers, 0.5) or not mostly(str.islower, answers, 0.3)
    if are_sentences:
        others -= {"category", "wrong"}
    elif are_facts or not reading.labels:
        others.discard("category")
    is_renamed = "note" in fields_of([reading.columns.get("answer", "").strip("`")])
    return bool(others or spare) or is_renamed


def _are_records(facts: list[str], subjects: list[str]) -> bool:
    """Whether one side is marks, amounts or dates, or the other is nothing but people."""
    are_marks = mostly(_is_a_name, subjects) and mostly(_MARK.fullmatch, facts)
    has_digits = mostly(re.compile(r"\d").search, subjects, 0.2)
    is_plain = not has_digits and not mostly(is_a_sentence, subjects)
    are_amounts = is_plain and mostly(_AMOUNT.search, facts, 0.5)
    are_people = len(subjects) > 3 and mostly(lambda t: " " in t and _is_a_name(t), subjects, 0.9)
    are_groups = len(facts) > 3 and repeats(facts) and not _are_verdicts(facts, subjects)
    are_grouped = are_groups and mostly(lambda text: text[1:] and _NAME.fullmatch(text), facts)
    are_data = mostly(_DATUM.fullmatch, facts, 0.6)
    return are_marks or are_amounts or are_people or are_grouped or are_data


def _is_a_letter(fronts: list[str]) -> bool:
    """Whether a few cards open or close with a greeting, whose comma no clue ends in."""
    greetings = sum(text.endswith((",", "，", "،")) and words_in(text) < 5 for text in fronts)
    return 0 < greetings < 3 and len(fronts) < 6 * greetings + 3


def _is_a_plan(times: list[str], events: list[str]) -> bool:
    """Whether days each have something to do. Beside one word, they are a vocabulary."""
    are_phrases = mostly(lambda text: words_in(text) > 2, events, 0.5)
    return are_phrases and mostly(is_a_time, times) and not mostly(is_a_time, events, 0.3)


def _is_a_checklist(things: list[str], notes: list[str]) -> bool:
    """Whether things have boxes to tick, lists of items, or amounts of which several are one."""
    ones = sum(note.split()[0] == "1" for note in notes)
    are_amounts = mostly(_HOW_MANY.fullmatch, notes) and not mostly(_COUNT.search, things, 0.2)
    are_listed = mostly(_BOX.match, things) or mostly(_lists_things, notes, 1)
    return are_listed or (are_amounts and ones >= max(len(notes) / 4, 2))


def _lists_things(text: str) -> bool:
    items = text.split(", ")
    return len(items) > 2 and words_in(text) < 2 * len(items)


def _are_verdicts(words: list[str], statements: list[str]) -> bool:
    """Whether words that recur are true and false, and no owners, groups or states."""
    have_stops = mostly(lambda text: text[-1] in ".。!", statements, 0.5)
    return len(set(words)) == 2 and (have_stops or mostly(is_truth, words))


def _is_a_form(labels: list[str], texts: list[str]) -> bool:
    """Whether a few labels each have another sort of thing: a word, a number, a sentence."""
    are_labels = len(labels) < 15 and mostly(_is_a_name, labels)
    has_facts = mostly(lambda t: t[0].isdigit() or (t.istitle() and " " not in t), texts, 0.2)
    return are_labels and has_facts and mostly(lambda text: words_in(text) > 2, texts, 0.4)


def _is_a_roll(reading: Reading, whole: Sequence[QuizEntry]) -> bool:
    """Whether unknown columns give things names or counts, or sort names by class or by day."""
    firsts, seconds = [entry.clue for entry in whole], [entry.answer for entry in whole]
    are_sentences = mostly(lambda text: is_a_sentence(text) or text.endswith("."), firsts, 0.5)
    is_a_stock = mostly(_COUNT.fullmatch, seconds, 1) and not mostly(str.isdigit, firsts)
    if reading.labels and is_a_stock and not are_sentences:
        return True
    if _has_topics(reading, whole):
        return False
    are_names = mostly(_is_a_name, seconds, 0.9)
    if are_sentences:
        # Each task has its owner.
        return bool(reading.labels) and are_names and len(set(seconds)) > 2
    return "category" in reading.columns and are_names and not mostly(str.islower, firsts, 0.3)


def _has_topics(reading: Reading, whole: Sequence[QuizEntry]) -> bool:
    """Whether the groups are topics. Those come first, and a pupil's house comes after a name."""
    groups = [entry.category for entry in whole]
    is_last = any(row.texts[-1] == groups[0] for row in reading.sheets[0].head if row.filled[2:])
    are_classes = mostly(lambda text: _CLASS.fullmatch(text) or is_a_time(text), groups)
    is_a_grid = "category" not in reading.columns
    return all(groups) and not are_classes and (is_a_grid or not is_last)


def _is_a_name(text: str) -> bool:
    return text.istitle() and bool(_NAME.fullmatch(text))
