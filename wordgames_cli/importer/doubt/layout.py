"""Showing any file as a table whose parts the user can name."""

from itertools import islice

from wordgames_cli.importer.doubt.question import Layout, Parts
from wordgames_cli.importer.files.delimited import usual_width
from wordgames_cli.importer.files.quiz_file import QuizFile
from wordgames_cli.importer.formats.documents import parts
from wordgames_cli.importer.formats.documents.pairs import Pairs
from wordgames_cli.importer.formats.tables.workbooks import holds_scores
from wordgames_cli.importer.guess import keys
from wordgames_cli.importer.guess.header import body_of
from wordgames_cli.importer.guess.named_header import headers_of
from wordgames_cli.importer.shared.sheet import Row

_MOST_PARTS = 60


def layout_of(file: QuizFile) -> Layout:
    found = _by_keys(file) or _by_labels(file) or _by_lines(file) or _by_columns(file)
    if found and (rows := [row for row in found.rows if row.filled]):
        return found._replace(rows=rows)
    lines = [Row(number, [text]) for number, text in islice(file.filled_lines(), 20)]
    return Layout(Parts.LINES, (), lines)


def _by_columns(file: QuizFile) -> Layout | None:
    named = [
        [row for row in sheet.head if row.line >= header.line and len(row.filled) > 1]
        for sheet, header in zip(file.sheets, headers_of(file), strict=True)
        if header
    ]
    is_narrow = all(usual_width(sheet.head)[0] < 4 for sheet in file.sheets)
    if not named and not file.tables and file.sheets and is_narrow and Pairs(file, 300).separator:
        return None
    bodies = (*named, *map(body_of, sorted(file.sheets, key=holds_scores)))
    if not (rows := next(filter(None, bodies), None)):
        return None
    width = min(max(row.filled[-1] for row in rows) + 1, _MOST_PARTS)
    cut = [Row(row.line, list(map(row.at, range(width)))) for row in rows]
    return Layout(Parts.COLUMNS, [str(at + 1) for at in range(width)], cut)


def _by_labels(file: QuizFile) -> Layout | None:
    names, rows = parts.by_label(file)
    shown = sum(len(cell.split(" | ")) for row in rows for cell in row.texts)
    is_labelled = rows and shown > 0.6 * len(file.start) and not any(headers_of(file))
    return Layout(Parts.LABELS, names, rows) if is_labelled else None


def _by_lines(file: QuizFile) -> Layout | None:
    rows = parts.by_place(file, 300)
    width = min(max((len(row.cells) for row in rows), default=0), _MOST_PARTS)
    cut = [Row(row.line, row.cells[:width]) for row in rows]
    return Layout(Parts.LINES, [str(at + 1) for at in range(width)], cut) if rows else None


def _by_keys(file: QuizFile) -> Layout | None:
    names, rows = keys.as_table(() if file.tables else file.nodes)
    return Layout(Parts.KEYS, names, rows) if rows else None
