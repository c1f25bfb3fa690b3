"""Numbered questions, with their answers by number on another sheet or further down."""

from collections import Counter, defaultdict, deque

from wordgames_cli.importer.files.quiz_file import QuizFile, Syntax
from wordgames_cli.importer.formats.known import Format
from wordgames_cli.importer.formats.tables.rows import RowReader, title_above
from wordgames_cli.importer.guess.named_header import Header, headers_of, without_numbering
from wordgames_cli.importer.guess.sides import ASKS, are_told_apart
from wordgames_cli.importer.shared.blanks import is_blank
from wordgames_cli.importer.shared.letters import place_of_letter
from wordgames_cli.importer.shared.names import fields_of, places_of
from wordgames_cli.importer.shared.reading import QuizEntry, Reading
from wordgames_cli.importer.shared.sheet import Row, Sheet
from wordgames_cli.importer.shared.values import mostly


def _with_only(file: QuizFile, field: str) -> list[tuple[Sheet, Header, int]]:
    """Gives the sheets that have this side and not the other, each with its column of numbers."""
    found = []
    for sheet in file.sheets:
        for at, row in enumerate(sheet.head[:10], start=1):
            below = sheet.head[at:]
            columns = fields_of(without_numbering(row, below))
            named = {n for name in ("round", "value", field) for n in columns.get(name, ())}
            numbers = (
                n
                for n in row.filled
                if n not in named and mostly(str.isdigit, [_number(each, n) for each in below])
            )
            if columns.keys() & {"clue", "answer"} == {field} and (n := next(numbers, -1)) >= 0:
                found.append((sheet, Header(row.line, row.cells, columns), n))
                break
    return found


def _number(row: Row, at: int) -> str:
    return row.at(at).strip("Q#.)")


def _numbered(file: QuizFile, sheet: Sheet, header: Header, at: int) -> list[tuple[str, QuizEntry]]:
    numbers = {row.line: _number(row, at) for row in sheet.rows()}
    return [(numbers[e.line], e) for e in RowReader(sheet, header, file.remarks).entries()]


def read(file: QuizFile) -> Reading:
    if not _is_named(file):
        return _read_by_shape(file)
    [asked], [key] = _with_only(file, "clue"), _with_only(file, "answer")
    # Each round may count from 1 again.
    keys: defaultdict[str, deque[QuizEntry]] = defaultdict(deque)
    for number, entry in _numbered(file, *key):
        keys[number].append(entry)
    questions, entries = _numbered(file, *asked), []
    uses = Counter(number for number, _ in questions)
    is_even = {number: len(keys[number]) == count for number, count in uses.items()}
    for number, entry in questions:
        told = keys[number].popleft() if is_even[number] else QuizEntry("", 0)
        note, accept = entry.note or told.note, entry.accept or told.accept
        entry = entry._replace(answer=told.answer, accept=accept, note=note, marks=(number,))
        entries.append(entry)
    columns = {f: at for _, h, _ in (key, asked) for f, at in places_of(h.columns, h.names).items()}
    labels = [*asked[1].names, *key[1].names]
    return Reading(entries, columns, labels, file.sheets, about=title_above(*asked[:2]))


def _numbered_lists(file: QuizFile) -> list[list[tuple[str, Row]]]:
    """Gives the runs of rows that count up from 1, if no row is only a number."""
    lists: list[list[tuple[str, Row]]] = []
    for sheet in file.sheets:
        for row in sheet.head:
            number = row.first.strip("Q#.)")
            if sheet.is_long or (number.isdigit() and len(row.filled) < 2):
                return []
            if number == "1":
                lists.append([])
            if lists and number == str(len(lists[-1]) + 1):
                lists[-1].append((sheet.where, _without_blanks(row)))
    return lists


def _without_blanks(row: Row) -> Row:
    return Row(row.line, ["" if is_blank(cell) else cell for cell in row.cells])


def _read_by_shape(file: QuizFile) -> Reading:
    """Pairs a list that asks with one of the same length that does not."""
    lists = _numbered_lists(file)
    texts = [[row.texts[1] for _, row in each] for each in lists]
    is_paired = len(lists) == 2 and len(texts[0]) == len(texts[1]) > 2
    if not is_paired or mostly(ASKS.search, texts[1], 0.2):
        return Reading([])
    if not mostly(ASKS.search, texts[0], 0.6) and not are_told_apart(*texts):
        return Reading([])
    are_letters = mostly(lambda text: place_of_letter(text) is not None, texts[1], 1)
    asked, keys = ({len(row.filled) for _, row in each} for each in lists)
    if keys != {2} or not (min(asked) > 3 if are_letters else asked == {2}):
        return Reading([])
    entries = [
        QuizEntry(
            where, row.line, row.texts[1], answer, marks=(row.first,), choices=(*row.texts[2:],)
        )
        for (where, row), answer in zip(lists[0], texts[1], strict=True)
    ]
    columns = {"clue": "the first numbered list", "answer": "the second"}
    return Reading(entries, columns, sheets=file.sheets, is_guess=True)


def claims(file: QuizFile) -> bool:
    return _is_named(file) or (not _whole_headers(file) and bool(_read_by_shape(file).entries))


def _whole_headers(file: QuizFile) -> list[Header]:
    """Gives those that name a column of answers, unless it is left empty for the pupil."""
    return [
        header
        for sheet, header in zip(file.sheets, headers_of(file), strict=True)
        if header and "answer" in header.columns
        if any(r.at(header.columns["answer"][0]) for r in sheet.head if r.line > header.line)
    ]


def _is_named(file: QuizFile) -> bool:
    """Whether one sheet's header names only the clue, and another's only the answer."""
    if len(file.sheets) < 2:
        return False
    sides = (_with_only(file, field) for field in ("clue", "answer"))
    return not _whole_headers(file) and all(len(found) == 1 for found in sides)


FORMAT = Format(
    "keyed",
    "a list of questions with a key of answers",
    "One sheet:  No., Question    1, Which river flows through Cairo?\n"
    "Another:    No., Answer      1, the Nile\n(and so on for each number)",
    (Syntax.XLSX, Syntax.TEXT),
    read,
    by_signature=claims,
)
