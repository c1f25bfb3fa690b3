"""The columns of a table with no header, or with one whose names are not known."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import median

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.guess.choices import repeats, series_in
from wordgames_cli.importer.guess.columns import (
    MEDIA_FILE,
    counts_rows,
    guess_columns,
    with_unnamed,
)
from wordgames_cli.importer.guess.named_header import Header
from wordgames_cli.importer.guess.sides import asks, is_a_sentence, words_in
from wordgames_cli.importer.shared.blanks import is_a_form
from wordgames_cli.importer.shared.flags import Flags
from wordgames_cli.importer.shared.languages import is_a_language
from wordgames_cli.importer.shared.letters import place_of_letter
from wordgames_cli.importer.shared.names import (
    Columns,
    fields_of,
    has_a_given_name,
    names_in,
    require_columns,
)
from wordgames_cli.importer.shared.reading import Remark, Remarks
from wordgames_cli.importer.shared.sheet import Row, Sheet
from wordgames_cli.importer.shared.values import NUMBER, mostly, names_a_round

_MENTIONS = {
    "clue": regex(r"(?i)\b(?:question|clue)\b"),
    "answer": regex(r"(?i)\b(?:answer|response)\b"),
}
_LONGEST_NAME = 4
"""In words."""
# What a whole column may be, and its name seldom is.
_KINDS: tuple[Callable[[str], object], ...] = (
    asks,
    NUMBER.fullmatch,
    lambda text: place_of_letter(text) is not None,
    MEDIA_FILE.fullmatch,
)


def body_of(sheet: Sheet) -> list[Row]:
    """Gives the rows from the first that is as wide as most, without headings and shifted rows."""
    rows = [row for row in sheet.head if len(row.filled) > 1 and not is_a_form(row.texts)]
    # Prose has a space after its commas, and none on many of its lines.
    is_prose = sheet.delimiter in (",", ";") and all(
        cell[:1] == " " for row in rows for cell in row.cells[1:]
    )
    is_wide = all(len(row.filled) > 2 for row in rows)
    if len(rows) < len(sheet.head) * (0.6 if is_prose else 0.4 if is_wide else 0.5) or not rows:
        return []
    [(width, _)] = Counter(len(row.cells) for row in rows).most_common(1)
    [(usual, _)] = Counter(len(row.filled) for row in rows).most_common(1)
    start = next(at for at, row in enumerate(rows) if len(row.filled) >= usual - 1)
    rows = [row for row in rows[start:] if not sheet.delimiter or row.filled[-1] < width]
    # A few rows such as `Class, 7B` may stand apart, above the header.
    for at, (above, row) in enumerate(pairwise(rows[:4]), start=1):
        is_new = row.is_apart_from(above) and row.texts != rows[0].texts
        if is_new and not any(map(is_long, rows[:at])) and is_a_header(row, rows[at + 1 :]):
            return rows[at:]
    return rows


def guess_header(sheet: Sheet, flags: Flags, remarks: Remarks) -> Header | None:
    rows = [row for row in sheet.head if row.line == flags.header]
    rows += [row for row in body_of(sheet) if row.line > (flags.header or 0)]
    if not rows:
        return None
    (first, *rest), given = rows, flags.columns
    names = [""] * max(len(row.cells) for row in rows)
    names[: len(first.cells)] = names_in(first.cells, given) if flags.header != 0 else names
    known = require_columns(sheet.where, given, names)
    named = fields_of(first.cells, known)
    verdict: bool | None = False
    if flags.header != 0:
        if mentioned := _mentioned(first, rest) or _two_languages(first, named):
            return Header(first.line, first.cells, with_unnamed(rest, named | mentioned | known))
        has_names = len(fields_of(first.cells).keys() - {"choices"}) > 1 and not is_long(first)
        is_sure = flags.header or has_names or has_a_given_name(names, given)
        if is_sure or (verdict := _is_taken_for_a_header(sheet, rows, remarks)):
            columns = guess_columns(rest, named, first.cells)
            columns = columns or (None if is_sure else guess_columns(rest, known, first.cells))
            return Header(first.line, first.cells, columns) if columns else None
    if not (columns := guess_columns(rows, known)):
        return None
    # A lone text at the top is a title, unless it could be the first category's name.
    top = sheet.head[0]
    has_category = "category" in columns and first.at(columns["category"][0])
    is_title = len(top.filled) == 1 and (has_category or len(sheet.head[1].filled) == 1)
    line = top.line if is_title and not names_a_round(top.first) else 0
    # Names seldom start with a small letter.
    may_be_one = verdict is None and not any(text[0].islower() for text in first.texts)
    return Header(line, [], columns, first if may_be_one else None)


def _mentioned(first: Row, rest: list[Row]) -> Columns:
    """Finds the clue and the answer in a form's prompts, such as `What is your question?`."""
    found = {
        side: [
            at
            for at in first.filled
            if word.search(first.at(at)) and not mostly(word.search, [r.at(at) for r in rest], 0.5)
        ]
        for side, word in _MENTIONS.items()
    }
    clues, answers = found.values()
    return found if len(clues) == len(answers) == 1 and clues != answers else {}


def _two_languages(first: Row, named: Columns) -> Columns:
    """Finds the two sides of a vocabulary, whatever other columns it has."""
    found = [at for at in first.filled if is_a_language(first.at(at))]
    if len(found) != 2 or named.keys() & _MENTIONS.keys() or is_long(first):
        return {}
    return {"clue": found[:1], "answer": found[1:]}


def _is_taken_for_a_header(sheet: Sheet, rows: list[Row], remarks: Remarks) -> bool | None:
    first, *rest = rows
    is_marked = all((first.line, at) in sheet.marked for at in first.filled)
    stands_out = is_marked and not any((row.line, row.filled[-1]) in sheet.marked for row in rest)
    verdict = (stands_out and not is_long(first)) or is_a_header(first, rest)
    if verdict is not False:
        fate = "a header; if it is none, give --header 0"
        fate = fate if verdict else f"a clue; if it is a header, give --header {first.line}"
        remarks.notes.append(
            Remark(sheet.where, first.line, f"this row was taken for {fate}", first.first)
        )
    return verdict


def is_a_header(first: Row, rest: Sequence[Row]) -> bool | None:
    """Whether the first row is unlike those below it, or None if their shape does not tell."""
    numbers = [row.at(0) for row in rest]
    is_above_a_count = numbers[:1] == ["1"] and counts_rows(numbers)
    if is_above_a_count and first.at(0) != "0" and not any(map(is_a_sentence, first.texts)):
        return True
    if is_long(first) or not rest:
        return False
    columns = [(first.at(at), [row.at(at) for row in rest]) for at in first.filled]
    alike = [bool(kind(top)) for top, cells in columns for kind in _KINDS if mostly(kind, cells)]
    # A heading of choices is a letter, and so is the first of a column of keys.
    has_series = any(len(run) > 2 for run in series_in(first.cells))
    is_shorter = any(
        words_in(top) < 3 and median(map(words_in, cells)) > 2 * words_in(top)
        for top, cells in columns
    )
    # Among questions, a phrase that asks nothing may be one more.
    is_uneven = len(columns) == 2 and words_in(columns[0][0]) > words_in(columns[1][0]) == 1
    may_be_a_clue = is_uneven and mostly(asks, columns[0][1]) and not fields_of(first.cells)
    if alike == [False] and may_be_a_clue:
        return None
    if alike:
        return not any(alike) or (has_series and not all(alike))
    has_a_name = fields_of([top for top, _ in columns if len(top) > 4]).keys() & _MENTIONS.keys()
    capitalised = sum(
        top[0].isupper() and mostly(lambda cell: cell[0].islower(), cells, 0.6)
        for top, cells in columns
    )
    if has_series or is_shorter or has_a_name or (capitalised > 1 and len(rest) > 2):
        return True
    comes_again = any(row.texts == first.texts for row in rest)
    if not comes_again and any(top in cells for top, cells in columns):
        return False
    if len(rest) > 2 and any(any(cells) and repeats(cells) for _, cells in columns):
        return True
    # A name may be a phrase, and one that asks nothing above many questions is suspect.
    is_a_phrase = any(words_in(top) > 2 for top, _ in columns)
    is_above_questions = any(not asks(top) and mostly(asks, cells, 0.5) for top, cells in columns)
    has_a_number = any(map(NUMBER.fullmatch, first.texts))
    return False if has_a_number or (is_a_phrase and not is_above_questions) else None


def is_long(row: Row) -> bool:
    """Whether it has a question or a sentence, which no header has."""
    return any(
        words_in(re.sub(r"\(.*", "", text)) > _LONGEST_NAME
        or (text[-1] in "?？؟" and words_in(text) > 1)
        for text in row.texts
    )
