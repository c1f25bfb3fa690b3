"""A typed quiz as a table, whose parts the user can name: its labels, or each question's lines."""

from collections import Counter
from collections.abc import Sequence, Sized
from dataclasses import replace
from itertools import islice
from operator import attrgetter

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.files.quiz_file import QuizFile
from wordgames_cli.importer.files.word.paragraph import PLAIN
from wordgames_cli.importer.formats.documents.choices import choice_in
from wordgames_cli.importer.formats.documents.layouts import is_typed
from wordgames_cli.importer.formats.documents.lines import Line
from wordgames_cli.importer.formats.documents.numbers import NUMBER
from wordgames_cli.importer.formats.documents.outline import Outline, outline_of
from wordgames_cli.importer.guess.sides import asks, words_in
from wordgames_cli.importer.shared.entries import LIST_FIELDS, entry_of
from wordgames_cli.importer.shared.names import require_columns
from wordgames_cli.importer.shared.reading import Reading, Unsure
from wordgames_cli.importer.shared.sheet import Row
from wordgames_cli.importer.shared.values import mostly

_LAST_PART = regex(r"(.*\S) +[(\[](.+)[)\]]|(.*\w{3}[.?!…]) +(\S.*)")
_NUMBERED, _LETTERED = "1.", "A."
"""They stand for the lines that have a number or a letter in place of a label."""


def by_label(file: QuizFile) -> tuple[list[str], list[Row]]:
    """Gives the labels that recur, and for each question the texts that they have in it."""
    named = [(line, name) for line in Outline(file, 300).lines if (name := _name_of(line))]
    uses = Counter(name for _, name in named)
    names = [name for name in uses if uses[name] > 1]
    first = next((name for name in names if 5 * uses[name] >= max(uses.values())), "")
    rows: list[Row] = []
    for line, name in named:
        if name == first:
            rows.append(Row(line.line, [""] * len(names)))
        if rows and name in names:
            text = line.text if line.field else line.text.removeprefix(name).lstrip(" :：")
            cells, at = rows[-1].cells, names.index(name)
            cells[at] = f"{cells[at]} | {text}" if cells[at] else text
    # The word before each question's number is no part to pick from by itself.
    openers = {_NUMBERED, _LETTERED, *(line.name for line, _ in named if line.field == "clue")}
    has_labels = names[1:] and not openers.issuperset(names)
    return (names, [row for row in rows if row.filled]) if has_labels else ([], [])


def _name_of(line: Line) -> str:
    return line.name or {"clue": _NUMBERED, "choice": _LETTERED}.get(line.field, "")


def by_place(file: QuizFile, most: int | None = None) -> list[Row]:
    """Gives each question's lines as a row. If nothing parts the questions, each has two."""
    if not is_typed(file):
        return []
    if evenly := _at_a_stride(file, most):
        return evenly
    outline = Outline(file, most) if most else outline_of(file)
    lines = [line for line in outline.lines if line.field != "heading" and line.text]
    groups = [
        sorted(dict.fromkeys([*q.lines, *q.choices, *q.body]), key=attrgetter("row"))
        for q in outline.questions
    ]
    if not _mostly_several(groups):
        if twice := _numbered_twice(lines):
            return [Row(pair[0].line, [line.text for line in pair]) for pair in twice]
        parted = [Row(line.line, _in_two(line)) for line in lines]
        if _mostly_several([row.cells for row in parted]):
            numbered = [row for row, line in zip(parted, lines, strict=True) if line.number]
            return numbered or [row for row in parted if row.cells[1:]]
        are_short = mostly(lambda text: words_in(text) < 8, [line.text for line in lines], 0.5)
        starts = range(len(lines) % 2, len(lines), 2) if are_short and lines[3:] else ()
        groups = [lines[at : at + 2] for at in starts]
    rows = (Row(own[0].line, [_shown(line) for line in own if line.text]) for own in groups)
    return [row for row in rows if row.filled]


def _at_a_stride(file: QuizFile, most: int | None) -> list[Row]:
    """Gives rows of so many lines, if a lone letter or number comes again at just that distance."""
    lines = [text.strip() for _, text in islice(file.lines(), most)]
    keys = {at for at, text in enumerate(lines[:300]) if len(text) == 1 and text.isalnum()}
    for stride in range(4, 12):
        for first in (at for at in keys if at < 2 * stride):
            places = range(first, len(lines[:300]), stride)
            if len(places) < 3 or not keys.issuperset(places):
                continue
            above = range(max(first - stride + 1, 0), first)
            start = max(above, key=lambda at: sum(map(asks, lines[at:300:stride])), default=0)
            rows = (Row(at + 1, lines[at : at + stride]) for at in range(start, len(lines), stride))
            return [row for row in rows if row.filled[1:]]
    return []


def _numbered_twice(lines: Sequence[Line]) -> list[list[Line]]:
    """Pairs two lists that have the same numbers, since either may be the other's key."""
    found = [(line, number) for line in lines if (number := NUMBER.match(line.whole))]
    numbers, half = [number["number"] for _, number in found], len(found) // 2
    if half < 2 or numbers[:half] != numbers[half:]:
        return []
    bare = [replace(line, text=line.whole[number.end() :]) for line, number in found]
    return [bare[at::half] for at in range(half)]


def _mostly_several(groups: Sequence[Sized]) -> bool:
    return 2 * sum(len(each) > 1 for each in groups) > max(len(groups), 2)


def _shown(line: Line) -> str:
    return choice_in(line).text if line.field == "choice" else line.text


def _in_two(line: Line) -> list[str]:
    """Parts a line from the words that stand out in it, or else from its last sentence or aside."""
    text, usual = line.text, frozenset.intersection(*line.looks or [PLAIN])
    marked = [at for at, look in enumerate(line.looks[-len(text) :]) if look != usual]
    if 0 < len(marked) < len(text):
        start, end = marked[0], marked[-1] + 1
        return [f"{text[:start]}{'_____' if start else ''}{text[end:]}".strip(), text[start:end]]
    found = _LAST_PART.fullmatch(text[:1000])
    return list(filter(None, found.groups())) if found else [text]


def read_by_place(file: QuizFile) -> Reading:
    rows, given = by_place(file), {"clue": "1", **file.flags.columns}
    width = max((len(row.cells) for row in rows), default=0)
    places = require_columns(file.where, given, [str(at + 1) for at in range(width)])
    side = min(filter(None, (*places["clue"], *places.get("answer", ()))), default=0)
    among = sum(0 < side <= len(q.choices) for q in outline_of(file).questions if not q.is_answered)
    if 2 * among > len(rows) and not file.flags.format:
        raise Unsure(
            f"in {file.where}, line {side + 1} is only a choice, but would be taken every time.",
            anyway=file.flags._replace(format="labelled"),
        )
    entries = []
    for row in rows:
        lists = {name: list(map(row.at, found)) for name, found in places.items()}
        texts = {name: " ".join(each) for name, each in lists.items() if name not in LIST_FIELDS}
        entries.append(entry_of(file.where, row.line, texts, lists))
    # The lines of a second list are read too, though they are far from their entries' own.
    paired = {line.line for pair in _numbered_twice(outline_of(file).lines) for line in pair}
    labels = [text for number, text in file.lines() if number in paired]
    columns = {name: f"line {at}" for name, at in given.items()}
    return Reading(entries, columns, labels)
