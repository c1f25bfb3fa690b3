"""Finding a table's header by the names that are known, and what its columns hold."""

import re
from typing import NamedTuple

from wordgames_cli.common.text import quoted
from wordgames_cli.importer.files.quiz_file import QuizFile
from wordgames_cli.importer.guess.columns import free_columns, with_choices, with_unnamed
from wordgames_cli.importer.guess.ticks import is_a_tick, verdict_columns
from wordgames_cli.importer.shared.flags import Flags
from wordgames_cli.importer.shared.names import (
    CLUE_NAMES,
    Columns,
    column_key,
    fields_of,
    given_columns,
    has_a_given_name,
    is_complete,
    names_in,
    positions_in,
)
from wordgames_cli.importer.shared.reading import Unsure
from wordgames_cli.importer.shared.sheet import Row, Sheet
from wordgames_cli.importer.shared.values import points_in

_DEEPEST_HEADER = 50


class Header(NamedTuple):
    line: int
    """The rows below this line are the table."""
    names: list[str]
    """Empty if the table has no header."""
    columns: Columns
    unclear: Row | None = None
    """A first row that was taken for a clue, and could as well be a header."""


def headers_of(file: QuizFile) -> list[Header | None]:
    """Gives, for each sheet, the row that names its clues and answers."""
    if "headers" not in file.findings:
        file.findings["headers"] = [_header(sheet, file.flags) for sheet in file.sheets]
    return list(file.findings["headers"])


def _header(sheet: Sheet, flags: Flags) -> Header | None:
    """Gives the first row that names both the clue and the answer."""
    given = flags.columns
    for index, row in enumerate(sheet.head[:_DEEPEST_HEADER], start=1):
        if flags.header not in (None, row.line):
            continue
        below = sheet.head[index:]
        if not given and row.filled[1:] and index < 10 and (header := _of_verdicts(row, below)):
            return header
        cells = names_in(row.cells, given)
        positions = given_columns(given, cells)
        names = without_numbering(row, below)
        columns = fields_of(names, positions)
        # A column's number fits any row, so it is no sign of a header.
        is_named = has_a_given_name(cells, given)
        has_value = any((points_in(cell) or 0) >= 100 for cell in row.cells)
        # Under a question, `A` is a key and `multiple choice` a type.
        asks = any(row.at(at).endswith("?") for at in positions.get("clue", ()))
        has_names = len(fields_of(names)) > 1 and not (has_value or asks)
        is_header = is_named or flags.header or has_names
        if not is_header or _is_said_again(row, columns, sheet.head) or len(positions) < len(given):
            continue
        if "answer" not in given:
            columns = with_choices(below, row.cells, columns)
        # With nothing beside the choices, the right one may be marked among them.
        others = set(row.filled) - positions_in(columns)
        is_alone = "choices" in columns and not any(_varies(at, below) for at in others)
        is_marked = "clue" in columns and ("ticks" in columns or is_alone)
        if is_complete(columns) or is_marked:
            is_plain = "clue" in columns and "date" not in columns
            columns = with_unnamed(below, columns) if is_plain else columns
            return Header(row.line, row.cells, columns)
    return None


def _is_said_again(row: Row, columns: Columns, rows: list[Row]) -> bool:
    """Whether the answer's name is in most rows, as a tick or a row's type is."""
    names = {row.at(at) for at in columns.get("answer", ()) if row.at(at)[1:]}
    return len(rows) > 3 and 2 * sum(not names.isdisjoint(e.cells) for e in rows) > len(rows)


def _of_verdicts(row: Row, below: list[Row]) -> Header | None:
    """Gives the row as the header if it names two columns of ticks, which are the choices."""
    if not below or not any(map(is_a_tick, below[0].texts)) or any(map(is_a_tick, row.texts)):
        return None
    columns = verdict_columns(free_columns(below, {}))
    if not columns or not all(map(row.at, columns["ticks"])):
        return None
    named = fields_of(row.cells, columns)
    # Beside an answer or choices, ticks say something else, such as who has checked them.
    is_beside = columns["clue"][0] - columns["ticks"][0] in (-1, 2)
    is_alone = is_beside and not named.keys() & {"answer", "choices"}
    return Header(row.line, row.cells, named) if is_alone else None


def _varies(at: int, rows: list[Row]) -> bool:
    """Whether the column could be the answers: it has texts, and does not just count the rows."""
    return any(row.at(at).rstrip(".") not in ("", str(n)) for n, row in enumerate(rows, start=1))


def without_numbering(row: Row, below: list[Row]) -> list[str]:
    """Gives the header's names, but for a `Question` that only counts the questions."""

    def is_numbering(at: int) -> bool:
        cells = [other.at(at) for other in below if other.at(at)]
        return len(cells) > 1 and all(re.fullmatch(r"[Q#]?\d+\.?", cell) for cell in cells)

    return [
        "" if column_key(name) in CLUE_NAMES and is_numbering(at) else name
        for at, name in enumerate(row.cells)
    ]


def refuse_rivals(sheet: Sheet, header: Header, flags: Flags) -> None:
    given = flags.columns
    below = [row for row in sheet.head if row.line > header.line]
    names = without_numbering(Row(0, header.names), below)
    for field in sorted({"clue", "answer"} & header.columns.keys() - given.keys(), reverse=True):
        chosen = header.columns[field][0]
        alike = {column_key(names[chosen]), *(["question"] if field == "clue" else [])}
        for at, name in enumerate(names):
            if at not in positions_in(header.columns) and column_key(name) in alike:
                raise Unsure(
                    f"in {sheet.where}, either {quoted(names[chosen].strip())} or "
                    f"{quoted(name.strip())} could be the {field}.",
                    *(flags._replace(columns={**given, field: str(n + 1)}) for n in (chosen, at)),
                )
