"""Brightspace's question file. A question takes many rows, and each starts with what it holds."""

from collections import defaultdict

from wordgames_cli.importer.files.quiz_file import QuizFile, Syntax
from wordgames_cli.importer.formats.known import Format
from wordgames_cli.importer.shared.entries import with_answers
from wordgames_cli.importer.shared.reading import QuizEntry, Reading, unplayable
from wordgames_cli.importer.shared.sheet import Row
from wordgames_cli.importer.shared.values import points_in

_START = "newquestion"


def read(file: QuizFile) -> Reading:
    entries: list[QuizEntry] = []
    for sheet in file.sheets:
        questions: list[list[Row]] = []
        for row in sheet.rows():
            if row.at(0).lower() == _START:
                questions.append([])
            if questions:
                questions[-1].append(row)
        entries += (_entry(sheet.where, rows) for rows in questions)
    return Reading(entries, sheets=file.sheets, is_bank=True)


def _entry(where: str, rows: list[Row]) -> QuizEntry:
    named: defaultdict[str, list[Row]] = defaultdict(list)
    for row in rows:
        named[row.at(0).lower()].append(row)
    clue, note, image = (
        " ".join(row.at(1) for row in named[name]) for name in ("questiontext", "feedback", "image")
    )
    kind, marks = rows[0].at(1).upper(), tuple(text for row in rows for text in row.texts[:2])
    # Each has its share of the marks after its name.
    scored = [(row.at(2), row.at(1)) for row in (*named["option"], *named["answer"])]
    scored += ((row.at(0).capitalize(), row.at(1)) for row in (*named["true"], *named["false"]))
    if kind not in ("MC", "MS", "TF", "SA"):
        return unplayable(where, rows[0].line, clue, kind, [t for row in rows for t in row.texts])
    best = max((points_in(share) or 0 for _, share in scored), default=0)
    entry = QuizEntry(
        *(where, rows[0].line, clue),
        marks=marks,
        note=note,
        choices=() if kind == "SA" else tuple(text for text, _ in scored),
        links=(image,) if image else (),
    )
    return with_answers(entry, [text for text, share in scored if 0 < best == points_in(share)])


FORMAT = Format(
    "brightspace",
    "a Brightspace question file",
    "NewQuestion,SA\nQuestionText,Which river flows through Cairo?\nAnswer,100,the Nile",
    (Syntax.TEXT, Syntax.XLSX),
    read,
    by_signature=lambda file: any(
        {_START, "questiontext"} <= {row.at(0).lower() for row in sheet.head}
        for sheet in file.sheets
    ),
)
