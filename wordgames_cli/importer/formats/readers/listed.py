"""A sheet that is laid out as a typed quiz is, with a row for each of its lines."""

from dataclasses import replace
from itertools import groupby
from operator import attrgetter

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.files.quiz_file import QuizFile, Syntax
from wordgames_cli.importer.files.word.paragraph import PLAIN, Paragraph
from wordgames_cli.importer.formats.documents.layouts import layouts_of
from wordgames_cli.importer.formats.documents.outline import outline_of
from wordgames_cli.importer.formats.documents.questions import Question
from wordgames_cli.importer.formats.known import Format
from wordgames_cli.importer.formats.readers import labelled
from wordgames_cli.importer.formats.tables.workbooks import pass_over
from wordgames_cli.importer.guess.named_header import headers_of
from wordgames_cli.importer.guess.ticks import is_a_tick
from wordgames_cli.importer.shared.names import field_named
from wordgames_cli.importer.shared.reading import Reading
from wordgames_cli.importer.shared.sheet import Row, Sheet

_LEAD = regex(r"\(?(?:\w|\w?\d+)[.)]?")
_LETTERED = regex(r"\(?[^\W\d][.)]? ?(?:(?<=[.)] ).*)?")
_MARKED = frozenset({"bold"})


def _as_typed(file: QuizFile) -> dict[str, QuizFile]:
    """Gives each sheet of a workbook as a text, or all the tables of a document as one."""
    if "typed" not in file.findings:
        file.findings["typed"] = {}
        for where, sheets in groupby(file.sheets, key=attrgetter("where")):
            paragraphs = [each for sheet in sheets for each in _paragraphs(sheet)]
            typed = replace(file.with_paragraphs(paragraphs), syntax=Syntax.TEXT, tables=())
            file.findings["typed"][where] = typed
    return dict(file.findings["typed"])


def _paragraphs(sheet: Sheet) -> list[Paragraph]:
    # Beside `O` or `OK`, a cross marks the wrong choices.
    kinds = {(at, row.at(at)) for row in sheet.head if _is_lettered(row) for at in row.filled[1:]}
    others = {at for at, text in kinds if not is_a_tick(text)}
    ticks = {at for at, _ in kinds} - others
    above, paragraphs = Row(-1, []), []
    for row in sheet.rows():
        if row.is_apart_from(above):
            paragraphs.append(Paragraph(row.line))
        paragraphs.append(_as_a_line(sheet, row, ticks))
        above = row
    return paragraphs


def _is_lettered(row: Row) -> bool:
    return bool(_LETTERED.fullmatch(row.first))


def _as_a_line(sheet: Sheet, row: Row, ticks: set[int]) -> Paragraph:
    """Gives a row's text, after any number, letter or label, and before any tick."""
    first, *others = row.filled
    lead = row.at(first)
    sign = "." if lead[-1].isalnum() else ""
    if others and lead[-1].isalpha() and lead[1:] and field_named(lead):
        sign = ":"
    has_a_lead = others and (_LEAD.fullmatch(lead) or field_named(lead.rstrip("0123456789.: ")))
    parts = {first: lead + sign, others[0]: row.at(others[0])} if has_a_lead else {first: lead}
    parts |= {at: "✓" for at in others if at in ticks and at not in parts and is_a_tick(row.at(at))}
    parts = {at: " ".join(text.split()) + " " for at, text in parts.items()}
    looks = {at: _MARKED if (row.line, at) in sheet.marked else PLAIN for at in parts}
    text = "".join(parts.values())[:-1]
    return Paragraph(row.line, text, [looks[at] for at in parts for _ in parts[at]][:-1])


def read(file: QuizFile) -> Reading:
    typed = _as_typed(file)
    quizzes = {where: each for where, each in typed.items() if _with_choices_in_rows(each)}
    readings = {where: labelled.read(each) for where, each in (quizzes or typed).items()}
    entries = [e._replace(where=where) for where, each in readings.items() for e in each.entries]
    labels = [text for each in readings.values() for text in each.labels]
    for sheet in (sheet for sheet in file.sheets if sheet.where not in readings):
        pass_over(sheet, file.remarks)
    first = next(iter(readings.values()), Reading([]))
    return first._replace(entries=entries, labels=labels, sheets=file.sheets, first_choice=None)


def _with_choices_in_rows(typed: QuizFile) -> list[Question]:
    whole = (q for q in outline_of(typed).questions if q.choices[1:] and q.is_answered)
    return [q for q in whole if q.choices[0].line != q.choices[1].line]


def claims(file: QuizFile) -> bool:
    """Whether most rows are short, and belong to questions that each take several."""
    rows = [row for sheet in file.sheets for row in sheet.head]
    is_narrow = sum(len(row.filled) < 4 for row in rows) > 0.9 * len(rows)
    has_cells = file.tables or sum(len(row.filled) > 1 for row in rows) > 0.7 * len(rows)
    has_letters = any(map(_is_lettered, rows))
    if not (is_narrow and has_cells and has_letters) or any(headers_of(file)):
        return False
    if not file.tables and layouts_of(file) == ["labelled"]:
        return False
    found = [q for typed in _as_typed(file).values() for q in _with_choices_in_rows(typed)]
    return len(found) > 1 and sum(len(q.lines) for q in found) > len(rows) / 2


FORMAT = Format(
    "listed",
    "a sheet with a row for each line of a quiz",
    "1,Which river flows through Cairo?\nA,Tiber    (each choice in a row of its own)\nB,Nile,x",
    (Syntax.XLSX, Syntax.TEXT),
    read,
    by_header=claims,
)
