"""What the sheets of a workbook are to each other: rounds, categories or games."""

from collections.abc import Sequence

from wordgames_cli.common.errors import CannotRun
from wordgames_cli.common.regex import regex
from wordgames_cli.importer.files.quiz_file import QuizFile
from wordgames_cli.importer.formats.tables.rows import RowReader, title_above
from wordgames_cli.importer.guess.named_header import Header
from wordgames_cli.importer.guess.sides import asks
from wordgames_cli.importer.shared import values
from wordgames_cli.importer.shared.names import column_key, places_of, sides_named
from wordgames_cli.importer.shared.reading import Facing, QuizEntry, Reading, Remarks, filled
from wordgames_cli.importer.shared.sheet import Row, Sheet

_LABELS = ("category", "clue", "question", "answer", "response")
_SCORES = regex(r"(?i)score|team|player")
_NOT_QUESTIONS = regex(
    rf"{_SCORES.pattern}|instruction|read ?me|how to|rule|note|about|setting|help"
)


def joined_sheets(read: Sequence[tuple[Sheet, Sequence[QuizEntry]]]) -> Sequence[QuizEntry]:
    """Gives all the entries, with a sheet's name as the first thing that its rows leave unsaid."""
    if len(read) == 1:
        return read[0][1]
    boards = [
        sheet
        for sheet, entries in read
        if len({entry.category for entry in entries}) > 1 or any(e.ends for e in entries[:1])
    ]
    joined: list[QuizEntry] = []
    for sheet, entries in read:
        if values.names_a_round(sheet.name) or sheet.name.lower() in ("single", "double"):
            joined += filled(entries, "round", sheet.name)
        elif sheet not in boards:
            joined += filled(entries, "category", sheet.name)
        else:
            joined += filled(entries, "game", sheet.name) if len(boards) > 1 else entries
    return joined


def has_sentences(sheet: Sheet) -> bool:
    wordy = [row for row in sheet.head if any(map(_is_wordy, row.texts))]
    return len(wordy) > 0.3 * len(sheet.head)


def _is_wordy(text: str) -> bool:
    return asks(text) or text.endswith("。") or len(text.split()) > 4


def holds_scores(sheet: Sheet) -> bool:
    """Whether it is named for scores, and has no sentences, as a category about teams would."""
    return bool(_SCORES.search(sheet.name)) and not has_sentences(sheet)


def pass_over(sheet: Sheet, remarks: Remarks) -> None:
    """Reports a sheet that was not read as a loss, if it looks like a table."""
    if sum(len(row.filled) > 1 for row in sheet.head) > 1 and not _NOT_QUESTIONS.search(sheet.name):
        line = 0 if sheet.where.endswith("]") else sheet.head[0].line
        entry = QuizEntry(sheet.where, line)
        remarks.leave_out(entry, "no clues with answers were found in this table")


def final_in(where: str, rows: Sequence[Row]) -> list[QuizEntry]:
    """Gives the Final, if the rows hold only its clue and answer, and any category or labels."""
    every = tuple(text for row in rows for text in row.texts)
    texts = [t for t in every if column_key(t) not in _LABELS and not values.is_final(t)]
    if len(texts) not in (2, 3):
        return []
    category, clue, answer = ["", *texts][-3:]
    return [QuizEntry(where, rows[0].line, clue, answer, category, values.FINAL, marks=every)]


def _side_by_side(header: Header) -> list[Header]:
    """Gives a header for each list, where several columns of clues each have one of answers."""
    clues, answers = (header.columns.get(side, []) for side in ("clue", "answer"))
    if len(clues) < 2:
        return [header]
    if len(clues) != len(answers):
        raise CannotRun("each column of clues needs one of answers, as in clue=1,4 and answer=2,5.")
    sides = (
        {"clue": [clue], "answer": [answer]} for clue, answer in zip(clues, answers, strict=True)
    )
    return [header._replace(columns=each) for each in sides]


def read_tables(file: QuizFile, headers: Sequence[Header | None]) -> Reading:
    """Reads each sheet that has a header. At least one must have."""
    read, labels = [], []
    for sheet, header in zip(file.sheets, headers, strict=True):
        if values.is_final(sheet.name) and (final := final_in(sheet.where, sheet.head)):
            read.append((sheet, final))
        elif header:
            readers = [RowReader(sheet, each, file.remarks) for each in _side_by_side(header)]
            read.append((sheet, [entry for reader in readers for entry in reader.entries()]))
            labels += readers[0].labels
            if title_above(sheet, header) and len(headers) == 1:
                labels += sheet.head[0].texts
        else:
            pass_over(sheet, file.remarks)
    (sheet, header), *others = [(s, h) for s, h in zip(file.sheets, headers, strict=True) if h]
    sides = (Row(0, header.names).at(header.columns.get(f, [-1])[0]) for f in ("clue", "answer"))
    return Reading(
        joined_sheets(read),
        places_of(header.columns, header.names),
        labels,
        file.sheets,
        Facing.KNOWN if file.flags.names_a_side else sides_named(*sides),
        about=title_above(sheet, header) if not others else None,
    )
