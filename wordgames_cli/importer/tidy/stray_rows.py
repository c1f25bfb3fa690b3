"""The rows of a list that are no questions, though they have two sides: credits and totals."""

from collections.abc import Sequence

from wordgames_cli.importer.guess.sides import ASKS, SUM, words_in
from wordgames_cli.importer.shared.reading import QuizEntry
from wordgames_cli.importer.shared.values import mostly, points_in

Entries = Sequence[QuizEntry]
_GLIMPSE = 500


def without_credits(entries: Entries, *, is_guess: bool) -> Entries:
    """Leaves out a row such as `Class, 7B` above or below questions that all ask."""
    asking = [at for at, entry in enumerate(entries[:_GLIMPSE]) if ASKS.search(entry.clue)]
    if len(asking) < 4 or len(entries) > _GLIMPSE or asking[-1] - asking[0] >= len(asking):
        return entries
    kept = list(entries)
    for edge in (range(asking[0]), range(asking[-1] + 1, len(entries))):
        rows = [entries[at] for at in edge]
        are_labels = all(words_in(row.clue) < 3 and not (row.links or row.choices) for row in rows)
        # Under a known header, only what follows a gap, a total or the like is set apart.
        is_apart = bool(rows[1:]) and rows[0].line > entries[asking[-1]].line + 1
        is_a_footer = is_apart or not all(row.answer for row in rows)
        if are_labels and len(rows) < 4 and (is_guess or is_a_footer):
            for at in (at for at in edge if kept[at].answer and kept[at].clue[:1].isalpha()):
                kept[at] = kept[at]._replace(fault="unlike the rest, it asks nothing")
    return kept


def without_totals(entries: Entries) -> Entries:
    """Leaves out a row that asks nothing, and whose number counts the rows or the points above."""
    if len(entries) > _GLIMPSE:
        return entries
    do_ask = mostly(ASKS.search, [entry.clue for entry in entries], 0.6)
    has_one_number = sum(entry.answer.isdecimal() for entry in entries) == 1
    kept, points, start = list(entries), list[int](), 0
    for at, entry in enumerate(entries):
        is_last = at == len(entries) - 1
        parts = (part for part in (points, points[start:]) if len(part) > 2)
        # Each question may be worth a few points, though no column says so.
        totals = {
            str(sum(p) * each) for p in parts for each in ((1, 2, 5, 10) if is_last else (1,))
        }
        is_a_label = words_in(entry.clue) < 5 and not (
            ASKS.search(entry.clue) or SUM.search(entry.clue)
        )
        is_plain = is_a_label and not (entry.links or entry.choices or entry.value)
        if entry.answer in totals and is_plain and (do_ask or (is_last and has_one_number)):
            kept[at], start = entry._replace(fault="it seems to be a total"), len(points)
        elif entry.answer:
            points.append(points_in(entry.value) or 1)
    return kept
