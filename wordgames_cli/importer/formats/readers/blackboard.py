"""Blackboard's upload file. It has no header, and each row starts with its question's type."""

from wordgames_cli.importer.files.quiz_file import QuizFile, Syntax
from wordgames_cli.importer.formats.known import Format
from wordgames_cli.importer.shared.entries import with_answers
from wordgames_cli.importer.shared.reading import QuizEntry, Reading, unplayable
from wordgames_cli.importer.shared.sheet import Row
from wordgames_cli.importer.shared.values import mostly

_WITH_CHOICES = ("MC", "MA")
_TYPES = (*_WITH_CHOICES, "TF", "FIB", "NUM", "ESS", "SR", "MAT", "ORD", "FIB_PLUS")
_TICKS = {"correct", "incorrect"}


def read(file: QuizFile) -> Reading:
    entries = [_entry(sheet.where, row) for sheet in file.sheets for row in sheet.rows()]
    return Reading(entries, sheets=file.sheets, is_bank=True)


def _entry(where: str, row: Row) -> QuizEntry:
    kind, clue, texts = row.at(0).upper(), row.at(1), row.texts[2:]
    entry = QuizEntry(where, row.line, clue, marks=(row.at(0),))
    if kind in _WITH_CHOICES:
        choices, ticks = texts[::2], texts[1::2]
        entry = entry._replace(choices=tuple(choices), marks=(row.at(0), *ticks))
        if len(choices) != len(ticks) or not _has_ticks(row):
            return entry._replace(fault="each choice needs `correct` or `incorrect` after it")
        right = [a for a, tick in zip(choices, ticks, strict=True) if tick.lower() == "correct"]
        return with_answers(entry, right)
    if kind == "NUM":
        return entry._replace(answer=row.at(2), tolerance=row.at(3))
    if kind in ("TF", "FIB"):
        return with_answers(entry, texts)
    return unplayable(where, row.line, clue, row.at(0), row.texts)


def _has_ticks(row: Row) -> bool:
    return bool(row.texts[3:]) and _TICKS.issuperset(map(str.lower, row.texts[3::2]))


def claims(file: QuizFile) -> bool:
    rows = [row for sheet in file.sheets[:1] for row in sheet.head]
    has_types = mostly(_TYPES.__contains__, [row.at(0).upper() for row in rows], 0.9)
    return has_types and any(map(_has_ticks, rows))


FORMAT = Format(
    "blackboard",
    "a Blackboard question file",
    "MC\tWhich river flows through Cairo?\tTiber\tincorrect\tNile\tcorrect\n"
    "TF\tRome stands on the Tiber.\ttrue\nFIB\tParis stands on the ___.\tSeine",
    (Syntax.TEXT, Syntax.XLSX),
    read,
    by_signature=claims,
)
