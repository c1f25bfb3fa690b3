"""A Word document. Its tables are read as sheets are, and its paragraphs as text is."""

import re
from dataclasses import replace
from operator import attrgetter

from wordgames_cli.common.regex import regex
from wordgames_cli.common.text import caseless
from wordgames_cli.importer.files.quiz_file import QuizFile, Syntax
from wordgames_cli.importer.files.word.paragraph import UNREAD_EQUATION, Paragraph
from wordgames_cli.importer.formats.documents.key_lines import keys_in_table
from wordgames_cli.importer.formats.documents.labels import field_of_label
from wordgames_cli.importer.formats.documents.numbers import NUMBER
from wordgames_cli.importer.formats.documents.outline import names_lines
from wordgames_cli.importer.formats.known import Claim, Format, Tier, claimant, format_named
from wordgames_cli.importer.formats.tables.workbooks import pass_over
from wordgames_cli.importer.guess.sides import is_swapped, swapped
from wordgames_cli.importer.shared.lines import VALUE_FIRST
from wordgames_cli.importer.shared.reading import Facing, QuizEntry, Reading
from wordgames_cli.importer.shared.sheet import Row, Sheet
from wordgames_cli.model import About

_AMOUNT = regex(r"\$?(\d{1,4}00)\b")
_TICK = regex(r"(?i)(?:correct|right|true|yes|x|[✓✔])$")


def read(file: QuizFile) -> Reading:
    reading = _read_parts(file)
    return reading._replace(entries=list(map(_checked, reading.entries)))


def _checked(entry: QuizEntry) -> QuizEntry:
    if any(UNREAD_EQUATION in text for text in (entry.clue, entry.answer, *entry.choices)):
        fault = "its equation is too large, or of an old kind; in Word, convert that to Office Math"
        return entry._replace(fault=fault)
    return entry


def _claim(part: QuizFile) -> Claim | None:
    """Gives the format of the document's text or of its tables, which `--from` may have named."""
    if part.flags.format in (None, FORMAT.name):
        return claimant(part)
    chosen = format_named(part.flags.format or "")
    return Claim(chosen, Tier.SHAPE) if chosen.suits(part) else None


def _read_parts(file: QuizFile) -> Reading:
    whole, file = file, _with_key_as_a_table(_with_tables_as_text(file))
    tables = replace(file, syntax=Syntax.XLSX, lines=lambda: iter(()), paragraphs=())
    text = replace(file, syntax=Syntax.TEXT, tables=())
    parts = [part for part in (tables, text) if part.tables or part.start]
    # Columns that are named by number are a table's, if there is one.
    parts = parts[:1] if names_lines(file) else parts
    claims = [(part, claim) for part in parts if (claim := _claim(part))]
    # Beside questions, a table for names or a paragraph of instructions is not worth a guess.
    found = [(part, claim) for part, claim in claims if claim.tier is not Tier.SHAPE]
    readings = [claim.format.read(part) for part, claim in found or claims[:1]]
    if not readings:
        return Reading([])
    for sheet in () if readings[0].sheets else file.tables:
        pass_over(sheet, file.remarks)
    titles = [line[2:] for line in file.start[:1] if line.startswith("# ")]
    reading = readings[0]._replace(sheets=whole.sheets, is_guess=not found or readings[0].is_guess)
    if titles:
        reading = reading._replace(about=About(titles[0]))
    if len(readings) == 1:
        return reading
    entries = [
        swapped(entry) if is_backwards else entry
        for each in readings
        for is_backwards in [is_swapped(each, file.where, swap=False, can_name=False)]
        for entry in each.entries
    ]
    labels = [text for each in readings for text in each.labels]
    entries.sort(key=lambda entry: entry.line)
    return reading._replace(entries=entries, labels=labels, sides=Facing.KNOWN)


def _with_tables_as_text(file: QuizFile) -> QuizFile:
    """Makes text of a table that has only the paragraphs' answers, or a label on each row."""
    numbers = {int(n["number"]) for p in file.paragraphs if (n := NUMBER.match(p.marker + p.text))}
    paragraphs, tables = list(file.paragraphs), []
    for sheet in file.tables:
        own = _key_in(sheet, numbers) or _labelled_rows(sheet)
        tables += [] if own else [sheet]
        paragraphs += own
    return replace(file.with_paragraphs(sorted(paragraphs, key=attrgetter("line"))), tables=tables)


def _with_key_as_a_table(file: QuizFile) -> QuizFile:
    """Makes a second board of the answers that are listed under the first one's categories."""
    rows = [row for sheet in file.tables[:1] for row in sheet.head if row.filled[1:]]
    if len(file.tables) != 1 or len(rows) < 2:
        return file
    places = {caseless(rows[0].at(at)): at for at in rows[0].filled}
    lists: dict[int, list[Paragraph]] = {}
    for paragraph in (each for each in file.paragraphs if each.text):
        if (at := places.get(caseless(paragraph.text.rstrip(":")))) is not None:
            lists[at] = []
        elif lists:
            lists[next(reversed(lists))].append(paragraph)
    amounts = [[int(v[1]) for p in own if (v := _AMOUNT.match(p.text))] for own in lists.values()]
    # A remark, or another order than the board's, would give a clue its neighbour's answer.
    are_in_order = all(each == sorted(amounts[0]) for each in amounts)
    are_whole = all(len(own) == len(rows) - 1 for own in lists.values())
    if len(lists) < max(len(places) - 1, 2) or not (are_whole and are_in_order):
        return file
    key = [Row(rows[-1].line + 1, rows[0].cells)]
    for n, row in enumerate(rows[1:]):
        cells = [_answer_in(lists[at][n]) if at in lists else t for at, t in enumerate(row.cells)]
        key.append(Row(next(iter(lists.values()))[n].line, cells))
    used = {paragraph.line for own in lists.values() for paragraph in own}
    rest = [paragraph for paragraph in file.paragraphs if paragraph.line not in used]
    answers = Sheet(file.where, key.__iter__, "Answers")
    return replace(file.with_paragraphs(rest), tables=[*file.tables, answers])


def _answer_in(paragraph: Paragraph) -> str:
    value = VALUE_FIRST.match(paragraph.text) or re.match(r"\$\d+ ", paragraph.text)
    return paragraph.text[value.end() :] if value else paragraph.text


def _key_in(sheet: Sheet, numbers: set[int]) -> list[Paragraph]:
    keys = keys_in_table(list(sheet.rows())) if numbers else []
    is_theirs = keys and sum(number in numbers for number, _ in keys) >= 0.7 * len(keys)
    texts = ["Answer key", *(f"{number}. {text}" for number, text in keys)]
    return [Paragraph(sheet.head[0].line, text) for text in texts] if is_theirs else []


def _labelled_rows(sheet: Sheet) -> list[Paragraph]:
    """Gives lines for a table whose rows each start with a label. A choice may end in its tick."""
    labels = {row.line: re.sub(r"[\d:]", "", row.first).strip() for row in sheet.head}
    fields = {line: field_of_label(label) for line, label in labels.items()}
    ticked = {r.line for r in sheet.head if fields[r.line] == "choices" and _TICK.match(r.at(2))}
    is_narrow = ticked or all(len(row.filled) < 3 for row in sheet.head)
    is_whole = {"clue", "answer"} <= {*fields.values()}
    is_a_key = "answer" in fields.values() and all(row.first[-1] == ":" for row in sheet.head)
    if not is_narrow or not (is_whole or is_a_key or (ticked and "clue" in fields.values())):
        return []
    lines = []
    for row in sheet.rows():
        # Beside ticks, a `Solution` explains.
        label = "Note" if ticked and fields.get(row.line) == "answer" else row.first.rstrip(":")
        text = " ".join([*row.texts[1:2], *(["✓"] if row.line in ticked else [])])
        lines.append(Paragraph(row.line, f"{label}: {text}"))
    return lines


FORMAT = Format(
    "docx",
    "a Word document",
    "1. Which river flows through Cairo?\nAnswer: the Nile\n"
    "(or any table or other text that can be imported)",
    (Syntax.DOCX,),
    read,
    by_signature=lambda _: True,
    takes_columns=True,
)
