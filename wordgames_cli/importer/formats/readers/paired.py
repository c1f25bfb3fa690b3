"""A grid in which each column of clues has its answers in the next column."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.files.quiz_file import QuizFile
from wordgames_cli.importer.formats.known import SHEETS, Format
from wordgames_cli.importer.formats.tables.workbooks import final_in, joined_sheets, pass_over
from wordgames_cli.importer.guess.choices import repeats
from wordgames_cli.importer.guess.header import is_long
from wordgames_cli.importer.shared import values
from wordgames_cli.importer.shared.names import column_key, fields_of, is_complete
from wordgames_cli.importer.shared.reading import Facing, QuizEntry, Reading, too_wide
from wordgames_cli.importer.shared.sheet import Row, Sheet

_ANSWER = regex(r"\d+a|a\d+|.*(?:answer|response)\d*")
_CLUE = regex(r"\d*(?:q|question|clue)(\d*)")


def read(file: QuizFile) -> Reading:
    found, labels = [], []
    for sheet in file.sheets:
        top = _top(sheet)
        entries = [] if top is None else list(_entries(sheet, top))
        entries += final_in(sheet.where, sheet.head) if values.is_final(sheet.name) else []
        labels += [] if top is None else sheet.head[top].texts
        if entries:
            found.append((sheet, entries))
        else:
            pass_over(sheet, file.remarks)
    columns = {"clue": "the first column of each pair", "answer": "the second"}
    return Reading(joined_sheets(found), columns, labels, file.sheets, Facing.FRONT_AND_BACK)


def _top(sheet: Sheet) -> int | None:
    """Gives which row is the header, unless a plain table's comes first."""
    for at, row in enumerate(sheet.head[:10]):
        if _clue_columns(sheet, at):
            return at
        if is_complete(fields_of(row.cells)):
            break
    return None


def _clue_columns(sheet: Sheet, top: int) -> list[int]:
    """Gives the columns that one of answers follows, if there are several at even distances."""
    row = sheet.head[top]
    is_first = all(len(above.filled) < len(row.filled) for above in sheet.head[:top])
    word = _word_for_answers(row, sheet.head[top + 1 :]) if is_first and not is_long(row) else None
    is_answer = [
        cell.strip() == word or (len(cell) < 60 and bool(_ANSWER.fullmatch(column_key(cell))))
        for cell in row.cells
    ]
    found = [at for at in row.filled if is_answer[at : at + 2] == [False, True]]
    is_even = len({b - a for a, b in pairwise(found)}) == 1
    if not (is_even and len(found) == sum(is_answer) and _are_alike(row, found)):
        return []
    # A column of ticks follows each choice in the same way.
    cells = [below.at(at) for below in sheet.head[top + 1 :] for at in found[1:]]
    return [] if values.mostly(values.is_mark, cells) else found


def _word_for_answers(header: Row, below: list[Row]) -> str | None:
    """Gives a name, in any language, that heads a column of short texts after each of clues."""
    word = header.texts[-1]
    found = [at for at in header.filled if header.at(at) == word]
    if len(found) < 2 or found[0] > 3 or fields_of([word]).keys() - {"answer"}:
        return None
    clues, answers = ([row.at(at - n) for row in below for at in found] for n in (1, 0))
    are_answers = any(answers) and not repeats(answers)
    return (
        word
        if are_answers and values.usual_length(clues) > 1.5 * values.usual_length(answers)
        else None
    )


def _are_alike(row: Row, found: list[int]) -> bool:
    """Whether the pairs are headed alike, as `Question, Answer, Points, Wrong answer` are not."""
    first, second = (
        {re.sub(r"\d", "", column_key(row.at(at + n))) for at in found} for n in (0, 1)
    )
    named = [name for name in first if fields_of([name])]
    return len(first) == 1 or not named or (len(second) == 1 and len(found) > 2)


def _entries(sheet: Sheet, top: int) -> Iterator[QuizEntry]:
    header, above = sheet.head[top], sheet.head[top - 1] if top else Row(0, [])
    starts = _clue_columns(sheet, top)
    side = fields_of(header.cells[: starts[0]])
    is_value = values.points_in(sheet.head[-1].at(0)) and starts[0] and "category" not in side
    is_numbering = [values.points_in(row.at(0)) for row in sheet.head[top + 1 :][:2]] == [1, 2]
    side.setdefault("value", [0] if is_value and not is_numbering else [])
    rows = (row for row in sheet.rows() if row.line > header.line)
    for row, below in pairwise(chain(rows, [Row(0, [])])):
        # The next board's header has other categories, but the same words over its answers.
        if all(row.at(at + 1) == header.at(at + 1) for at in starts):
            header = row
            continue
        # Each band of tables has its names above its header.
        if below.cells == header.cells and not any(row.at(at + 1) for at in starts):
            above = row
        elif values.is_final(row.first) and (final := final_in(sheet.where, [row])):
            yield from final
        elif sheet.overflows(row, len(header.cells)):
            yield too_wide(sheet, row, len(header.cells))
        else:
            for at in (at for at in starts if row.at(at) or row.at(at + 1)):
                shift = at - starts[0]
                said = {f: row.at(_own(header, n, shift)) for f, ns in side.items() for n in ns[:1]}
                is_named = not _CLUE.fullmatch(column_key(header.at(at)))
                name = header.at(at) if is_named else above.at(at) or above.at(at - 1)
                number = re.sub(r"\D", "", header.at(at))
                is_a_value = len(number) > 1 and "category" in said
                yield QuizEntry(
                    *(sheet.where, row.line, row.at(at), row.at(at + 1)),
                    category=said.get("category") or name or f"Category {starts.index(at) + 1}",
                    round=said.get("round", ""),
                    value=said.get("value") or (number if is_a_value else ""),
                )


def _own(header: Row, at: int, shift: int) -> int:
    """Gives a table's own column of this name, since tables side by side may each have one."""
    return at + shift if header.at(at + shift) == header.at(at) != "" else at


FORMAT = Format(
    "paired",
    "a grid with answers beside the clues",
    "Points,Rivers,Answer,Metals,Answer\n"
    "200,It flows through Cairo,the Nile,Its symbol is Fe,iron\n"
    "400,It flows through Rome,the Tiber,Its symbol is Sn,tin",
    SHEETS,
    read,
    by_signature=lambda file: any(_top(sheet) is not None for sheet in file.sheets),
)
