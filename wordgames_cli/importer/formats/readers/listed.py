"""A sheet that is laid out as a typed quiz is, with a row for each of its lines."""

import re
from dataclasses import replace

from wordgames_cli.importer.files.quiz_file import QuizFile, Syntax
from wordgames_cli.importer.files.word.paragraph import PLAIN, Paragraph
from wordgames_cli.importer.formats.documents.outline import outline_of
from wordgames_cli.importer.formats.known import Format
from wordgames_cli.importer.formats.readers import labelled
from wordgames_cli.importer.guess.named_header import headers_of
from wordgames_cli.importer.guess.ticks import is_a_tick
from wordgames_cli.importer.shared.blanks import is_blank
from wordgames_cli.importer.shared.names import field_named
from wordgames_cli.importer.shared.reading import Reading
from wordgames_cli.importer.shared.sheet import Row, Sheet

_MARKED = frozenset({"bold"})


def _as_typed(file: QuizFile) -> QuizFile:
    if "typed" not in file.findings:
        paragraphs: list[Paragraph] = []
        for sheet in file.sheets:
            paragraphs += _paragraphs(sheet)
        lines = [(each.line, each.as_text()) for each in paragraphs]
        typed = replace(file, syntax=Syntax.TEXT, tables=(), paragraphs=paragraphs)
        file.findings["typed"] = replace(typed, lines=lines.__iter__)
    found: QuizFile = file.findings["typed"]
    return found


def _paragraphs(sheet: Sheet) -> list[Paragraph]:
    above, paragraphs = Row(-1, []), []
    for row in sheet.rows():
        if row.is_apart_from(above):
            paragraphs.append(Paragraph(row.line))
        paragraphs.append(_as_a_line(sheet, above := row))
    return paragraphs


def _as_a_line(sheet: Sheet, row: Row) -> Paragraph:
    """Joins a row's cells. A number, a letter or a label in a cell of its own gets its sign."""
    first, *others = [at for at in row.filled if not is_blank(row.at(at))] or row.filled
    texts = {at: "✓" if is_a_tick(row.at(at)) and at > first + 1 else row.at(at) for at in others}
    lead = row.at(first)
    if others and re.fullmatch(r"\w|\w?\d+", lead):
        lead += "."
    elif others and lead[-1].isalpha() and field_named(lead):
        lead += ":"
    elif others and is_a_tick(row.at(others[-1])):
        texts[others[-1]] = "✓"
    parts = {at: " ".join(text.split()) + " " for at, text in ({first: lead} | texts).items()}
    looks = [
        _MARKED if (row.line, at) in sheet.marked else PLAIN for at in parts for _ in parts[at]
    ]
    return Paragraph(row.line, "".join(parts.values())[:-1], looks[:-1])


def read(file: QuizFile) -> Reading:
    return labelled.read(_as_typed(file))._replace(sheets=file.sheets)


def claims(file: QuizFile) -> bool:
    """Whether most rows are short, and belong to questions that each take several."""
    rows = [row for sheet in file.sheets for row in sheet.head]
    is_narrow = sum(len(row.filled) < 4 for row in rows) > 0.9 * len(rows)
    has_cells = file.tables or sum(len(row.filled) > 1 for row in rows) > 0.7 * len(rows)
    has_letters = any(re.fullmatch(r"\(?[^\W\d][.)]? ?(?:(?<=[.)] ).*)?", r.first) for r in rows)
    if not (is_narrow and has_cells and has_letters) or any(headers_of(file)):
        return False
    whole = [q for q in outline_of(_as_typed(file)).questions if q.choices[1:] and q.is_answered]
    in_rows = [q for q in whole if q.choices[0].line != q.choices[1].line]
    return len(in_rows) > 1 and sum(len(q.lines) for q in in_rows) > len(rows) / 2


FORMAT = Format(
    "listed",
    "a sheet with a row for each line of a quiz",
    "1,Which river flows through Cairo?\nA,Tiber    (each choice in a row of its own)\nB,Nile,x",
    (Syntax.XLSX, Syntax.TEXT),
    read,
    by_header=claims,
)
