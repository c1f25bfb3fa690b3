"""A table with a row for each choice, and a column that ticks the right ones."""

import re
from itertools import groupby, pairwise

from wordgames_cli.importer.files.quiz_file import QuizFile
from wordgames_cli.importer.formats.known import SHEETS, Format
from wordgames_cli.importer.formats.tables.workbooks import read_tables
from wordgames_cli.importer.guess.choices import likeliest_clue, repeats
from wordgames_cli.importer.guess.columns import counts_rows, free_columns
from wordgames_cli.importer.guess.named_header import Header
from wordgames_cli.importer.guess.sides import asks, is_a_sentence
from wordgames_cli.importer.guess.ticks import words_that_tick
from wordgames_cli.importer.shared.entries import with_answers
from wordgames_cli.importer.shared.names import fields_of
from wordgames_cli.importer.shared.reading import QuizEntry, Reading
from wordgames_cli.importer.shared.sheet import Row, Sheet


def _header(sheet: Sheet) -> tuple[Header, set[str]] | None:
    """Gives the header, and the words that tick, if each clue spans rows and one is ticked."""
    start = next((at for at, row in enumerate(sheet.head[:10]) if len(row.filled) > 2), None)
    if start is None or len(below := sheet.head[start + 1 :]) < 2:
        return None
    top, free = sheet.head[start], free_columns(below, {})
    named = fields_of(top.cells)
    [clue] = named.get("clue") or [likeliest_clue(free)]
    clues = free.pop(clue, [""])
    starts = [at for at, text in enumerate(clues) if text and (not at or text != clues[at - 1])]
    # The head of a long sheet may end between a question's two choices.
    has_rows_to_each = 2 * len(starts) <= len(below) + sheet.is_long
    is_a_header = (
        top.at(clue) != clues[0] and not is_a_sentence(top.at(clue)) and not asks(top.at(clue))
    )
    if not (clues[0] and is_a_header and has_rows_to_each):
        return None
    spans = list(pairwise([*starts, len(below)]))
    ticks = {
        at: words
        for at, cells in free.items()
        if len(set(cells)) <= 4 and any(len(set(cells[a:b])) > 1 for a, b in spans)
        if (words := words_that_tick([cells[a:b] for a, b in spans]))
        if sum(bool(words & set(cells[a:b])) for a, b in spans) >= 0.7 * len(spans)
        if any(cell not in words for cell in cells)
        and top.at(at)
        and at not in (*named.get("value", ()), *named.get("accept", ()))
    }
    # What is said once of each question stands in its first row, and is no tick.
    if moving := [at for at in ticks if any(any(free[at][a + 1 : b]) for a, b in spans)]:
        ticks = {at: ticks[at] for at in moving}
    texts = [
        at
        for at, cells in free.items()
        if at > clue and at not in (*ticks, *named.get("note", ())) and all(cells)
        if not repeats(cells) and not counts_rows(cells)
    ]
    if len(ticks) != 1 or len(texts) != 1:
        return None
    columns = fields_of(top.cells, {"clue": [clue], "answer": texts, "ticks": list(ticks)})
    return Header(top.line, top.cells, columns), set().union(*ticks.values())


def _unheaded(sheet: Sheet) -> list[QuizEntry]:
    """Reads a sheet whose ticks follow its choices. A clue may have a row to itself."""
    if len(free := free_columns(sheet.head, {})) < 2:
        return []
    # Choices have more different texts than anything else has.
    choice = max(free, key=lambda at: (len(set(free[at])), at))
    if (tick := next((at for at in free if at > choice), None)) is None:
        return []
    clue = likeliest_clue({at: cells for at, cells in free.items() if at != tick})
    questions: list[tuple[Row, list[Row]]] = []
    for row in sheet.rows():
        text = row.at(clue)
        is_new = not questions or text != questions[-1][0].at(clue)
        starts = bool(text) and is_new and (clue != choice or asks(text) or _is_numbered(row))
        if starts:
            questions.append((row, []))
        if questions and row.at(choice) and not (starts and clue == choice):
            questions[-1][1].append(row)
    marks = [[row.at(tick) for row in rows] for _, rows in questions]
    have_choices = sum(len(each) > 1 for each in marks) > 0.7 * len(marks)
    ticks = words_that_tick(marks) if have_choices else set()
    entries = []
    for first, rows in questions if ticks else ():
        right = [row.at(choice) for row in rows if row.at(tick) in ticks]
        entry = QuizEntry(
            sheet.where,
            first.line,
            first.at(clue),
            choices=tuple(row.at(choice) for row in rows),
            marks=tuple(row.at(tick) for row in rows),
            fault="it may be two questions" if clue == choice and right[1:] else "",
        )
        entries.append(with_answers(entry, right))
    return entries


def _is_numbered(row: Row) -> bool:
    return bool(re.match(r"\d+[.)] ", row.at(0)) or (row.at(0).isdigit() and row.filled[2:]))


def read(file: QuizFile) -> Reading:
    if not any(found := list(map(_header, file.sheets))):
        return Reading([e for sheet in file.sheets for e in _unheaded(sheet)], sheets=file.sheets)
    reading = read_tables(file, [each and each[0] for each in found])
    ticks = {word for each in found if each for word in each[1]}
    rows: list[QuizEntry] = []
    for row in reading.entries:
        rows.append(row if row.clue or not rows else row._replace(clue=rows[-1].clue))
    entries = []
    for _, alike in groupby(rows, key=lambda row: (row.where, row.clue)):
        first, *_ = choices = list(alike)
        entry = first._replace(
            answer="",
            choices=tuple(row.answer for row in choices),
            note=" ".join(dict.fromkeys(row.note for row in choices)).strip(),
            marks=tuple(mark for row in choices for mark in row.marks),
            fault=max(row.fault for row in choices),
        )
        right = [row.answer for row in choices if ticks.intersection(row.marks[-1:])]
        entries.append(with_answers(entry, right))
    return reading._replace(entries=entries)


FORMAT = Format(
    "ticked",
    "a table with one choice to a row",
    "Question,Choice,Correct\nWhich river flows through Cairo?,Tiber,no\n,Nile,yes",
    SHEETS,
    read,
    by_signature=lambda file: any(map(_header, file.sheets)),
)
