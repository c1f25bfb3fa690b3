"""The check that a reading accounts for the file, whichever format made it.

A wrong reading seldom fits all of a file. It drops rows, finds fewer questions than the file
counts, runs lines together, or pairs cells that nothing shows to belong together.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from itertools import islice, pairwise, takewhile

from wordgames_cli.common.text import counted, quoted
from wordgames_cli.importer.files.quiz_file import QuizFile
from wordgames_cli.importer.guess.sides import ASKS, are_told_apart, words_in
from wordgames_cli.importer.shared.blanks import is_a_form, is_blank
from wordgames_cli.importer.shared.letters import place_of_letter
from wordgames_cli.importer.shared.names import CLUE_NAMES, column_key, fields_of
from wordgames_cli.importer.shared.numbering import numbers_in
from wordgames_cli.importer.shared.reading import QuizEntry, Reading
from wordgames_cli.importer.shared.values import mostly

_GLIMPSE = 300
_QUESTION_MARKS = ("?", "？", "؟")


def shortfall(file: QuizFile, reading: Reading, *, is_typed: bool) -> str:
    """Says how the reading falls short, if it does. A typed file follows no program's syntax."""
    whole = [e for e in reading.entries[:_GLIMPSE] if e.answer and not e.fault]
    if not whole or file.flags.names_a_side:
        return ""
    if not reading.sheets and is_typed and (doubt := _passed_over(file, reading, whole)):
        return doubt
    if reading.sheets and reading.is_guess:
        lost = _mostly_lost(file, whole) or _dropped_rows(file, reading, whole)
        return lost or _paired_across_rows(file, reading, whole)
    if not reading.sheets and is_typed:
        odd = _odd_one_out(file, whole) or _lost_choices(file, whole) or _displaced(file, reading)
        return odd or _missed_units(file, reading, whole)
    return ""


def _passed_over(file: QuizFile, reading: Reading, whole: Sequence[QuizEntry]) -> str:
    """Says so if the texts that ask are not those that were read, or settings gave one clue."""
    lost = [each.excerpt for each in file.remarks.left_out]
    lost += (entry.clue for entry in reading.entries[:_GLIMPSE] if not entry.answer)
    lost = list(filter(ASKS.search, lost))
    do_ask = mostly(ASKS.search, [entry.clue for entry in whole], 0.3)
    if len(lost) > max(len(whole) / 5, 2) and not do_ask:
        return f"{file.where} would lose its questions, such as {quoted(lost[0], 50)}."
    if file.tree is None:
        return ""
    is_named = column_key(reading.columns.get("clue", "")) in CLUE_NAMES
    has_other_keys = any(not each.line for each in file.remarks.unused)
    if not whole[1:] and has_other_keys and not do_ask and (lost or not is_named):
        return f"{file.where} asks nothing, and may hold no questions."
    return ""


def _mostly_lost(file: QuizFile, whole: Sequence[QuizEntry]) -> str:
    """Says so if more is lost than is read. Beside a few pairs, any unused line counts."""
    clues, remarks = [entry.clue for entry in whole if entry.clue or entry.links], file.remarks
    is_an_aside = len(clues) < 4 and not any(map(ASKS.search, clues))
    lost = [*remarks.left_out, *(each for each in remarks.unused if is_an_aside and each.line)]
    if len(lost) <= len(clues):
        return ""
    return f"{file.where} would lose more lines than it gives, such as line {lost[0].line}."


def _dropped_rows(file: QuizFile, reading: Reading, whole: Sequence[QuizEntry]) -> str:
    """Says so if full rows that are in no entry are about as many as those that are."""
    used = {entry[:2] for entry in reading.entries}
    told = {remark[:2] for remark in (*file.remarks.left_out, *file.remarks.unused)} - used
    width = min(
        (len(row.filled) for s in reading.sheets for row in s.head if (s.where, row.line) in used),
        default=0,
    )
    read = {text for entry in reading.entries for text in (entry.clue, entry.answer)}
    read.update(reading.labels)
    dropped = [
        row
        for sheet in reading.sheets
        for row in sheet.head
        if (sheet.where, row.line) in told and len(row.filled) >= max(width, 2)
        if read.isdisjoint(row.texts[1:]) and not (is_a_form(row.texts) or fields_of(row.texts))
    ]
    if len(dropped) < max(len(used) / 2, 2):
        return ""
    return (
        f"{file.where} would give {counted(len(whole), 'question')} and leave "
        f"{counted(len(dropped), 'row')} unread, such as line {dropped[0].line}."
    )


def _paired_across_rows(file: QuizFile, reading: Reading, whole: Sequence[QuizEntry]) -> str:
    """Says so if answers come from other rows, though each row could be a pair by itself."""
    heads = [(sheet.where, row) for sheet in reading.sheets for row in sheet.head]
    rows = {(where, row.line): " ".join(row.cells) for where, row in heads}
    apart = [e for e in whole if not e.choices and e.answer not in rows.get(e[:2], e.answer)]
    categories = {entry.category for entry in whole}
    if len(categories) != 2 or 2 * len(apart) <= len(whole):
        return ""
    # A row with no value of its own sets answers apart.
    values = Counter(row.first for _, row in heads)
    is_like_a_list = all(values[row.first] > 1 for w, row in heads if (w, row.line) == whole[0][:2])
    is_told = are_told_apart([e.clue for e in whole], [e.answer for e in whole])
    if not is_like_a_list or is_told:
        return ""
    return (
        f"in {file.where}, it is unclear whether the answer to {quoted(apart[0].clue, 40)} is "
        "beside it or in another row."
    )


def _odd_one_out(file: QuizFile, whole: Sequence[QuizEntry]) -> str:
    """Says so if a question seems to be made of lines that were meant as something else."""
    lines = {text for _, text in islice(file.filled_lines(), 10 * _GLIMPSE)}
    asking = {text for text in lines if text.endswith(_QUESTION_MARKS)}
    keyed = sum(bool(entry.choices) for entry in whole)
    has_choices = keyed >= max(0.6 * len(whole), 1)
    for entry in (entry for entry in whole if not entry.choices):
        # A letter may be a vitamin or a note, but then a line of its own asks for it.
        is_a_key = place_of_letter(entry.answer) in range(5) and not (
            ASKS.search(entry.clue) and any(entry.clue in text for text in lines)
        )
        # What follows the question mark is a choice, or the answer to a question that was missed.
        asked, mark, rest = entry.clue.partition("? ")
        goes_on = bool(mark) and any(_end_alike(text, f"{asked}?") for text in asking)
        has_two = goes_on and any(rest.endswith(f" {text}") for text in asking)
        if has_two or (has_choices and (is_a_key or (goes_on and not ASKS.search(rest)))):
            return (
                f"line {entry.line} of {file.where} would give {quoted(entry.clue, 60)}, answer "
                f"{quoted(entry.answer, 30)}, which is unlike its other questions."
            )
    return ""


def _lost_choices(file: QuizFile, whole: Sequence[QuizEntry]) -> str:
    """Says so if the only question with no choices has the short lines that would be them."""
    bare = [at for at, entry in enumerate(whole) if not entry.choices]
    if len(bare) != 1 or len(whole) < 3 or bare[0] == len(whole) - 1:
        return ""
    lines = list(takewhile(lambda each: each[0] < whole[-1].line, file.filled_lines()))
    numbers = [number for number, _ in lines]
    starts = [bisect_left(numbers, entry.line) for entry in whole]
    runs = [[text for _, text in lines[start + 1 : end]] for start, end in pairwise(starts)]
    own = runs.pop(bare[0])
    are_choices = all(words_in(text) < 6 and not is_blank(text) for text in own)
    if len(own) < 3 or len(own) not in map(len, runs) or not are_choices:
        return ""
    return (
        f"the question on line {whole[bare[0]].line} of {file.where} has as many lines as the "
        "others, but would have no choices."
    )


def _displaced(file: QuizFile, reading: Reading) -> str:
    """Says so if a first line that asks nothing has an answer, and only the next one has none."""
    entries = reading.entries[:_GLIMPSE]
    silent = [at for at, entry in enumerate(entries[:-1]) if not ASKS.search(entry.clue)]
    unanswered = [at for at, entry in enumerate(entries) if not entry.answer]
    if silent[:1] != [0] or unanswered != [1] or len(silent) > len(entries) / 3:
        return ""
    first, second = entries[:2]
    return (
        f"line {second.line} of {file.where} would have no answer, and {quoted(first.clue, 40)}, "
        "which asks nothing, may have its answer."
    )


def _end_alike(line: str, clue: str) -> bool:
    """Whether a clue ends as a line does. It may have lost a number, or gained the line above."""
    return line.endswith(clue) or clue.endswith(line)


def _missed_units(file: QuizFile, reading: Reading, whole: Sequence[QuizEntry]) -> str:
    """Says so if the file's own numbers, or its lines, count far more questions than were read."""
    numbers = numbers_in([text.lstrip("#* ") for text in file.start]).values()
    highest = max((int(found[1]) for found in numbers), default=0)
    # Choices and the steps of an answer may be numbered too, but end up in an entry.
    units = min(highest, len(numbers), len(file.remarks.unused) + len(reading.entries))
    unread = {remark.line for remark in file.remarks.unused} - {e.line for e in reading.entries}
    if units >= 2 * len(reading.entries) + 2:
        return f"{file.where} counts to {units}, but would give {counted(len(whole), 'question')}."
    if len(unread) > 3 and len(unread) > 0.6 * sum(1 for _ in file.filled_lines()):
        return (
            f"{file.where} would give {counted(len(whole), 'question')} and leave most of its "
            f"lines unread, such as line {min(unread)}."
        )
    return ""
