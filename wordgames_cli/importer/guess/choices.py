"""Finding multiple choice among columns by its shape: the choices, and what picks the right one."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, takewhile

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.guess.sides import asks, is_a_sentence
from wordgames_cli.importer.shared.letters import place_of_letter
from wordgames_cli.importer.shared.lists import split_list
from wordgames_cli.importer.shared.names import Columns
from wordgames_cli.importer.shared.values import NUMBER, mostly, usual_length

Cells = list[str]
Free = dict[int, Cells]
"""The cells of each column that has no field yet."""

_PLACE_IN_A_SERIES = regex(r"\d{1,3}|^\w|\w(?=\W*$)")
_USUAL_CHOICES = 4


def likeliest_clue(free: Free) -> int:
    """Gives the first column that asks, or else that has sentences, or else the longest."""
    asking = (at for at in free if mostly(asks, free[at], 0.5))
    wordy = (at for at in free if mostly(is_a_sentence, free[at], 0.5))
    return next(chain(asking, wordy), max(free, key=lambda at: usual_length(free[at])))


def picked_choices(
    free: Free, names: Sequence[str], known: Columns
) -> Iterator[tuple[Columns, bool]]:
    """Gives each column that may pick among choices, with them, and whether the shape is sure."""
    if not free:
        return
    clue, *_ = known.get("clue") or [likeliest_clue(free)]
    for at in known.get("answer") or [at for at in free if at != clue]:
        others = {n: cells for n, cells in free.items() if n not in (at, clue)}
        named = known.get("choices")
        for run in [named] if named else _runs(others, names, clue) if at in free else ():
            rows = zip(*(free[n] for n in run if n in free), strict=True)
            lists = [split_list(row[0]) if len(row) == 1 else list(row) for row in rows]
            is_named = len(run) == 1 or run in series_in(names)
            # A column just before them may be the first choice, and then a letter picks another.
            before = others.get(min(run) - 1) if run[1:] and not named else None
            is_plain = not before or (is_named and not are_alike(others[run[0]], before))
            if (is_sure := _picks(free.get(at, []), lists, is_named)) is not None:
                yield {"clue": [clue], "answer": [at], "choices": run}, is_sure and is_plain


def _runs(others: Free, names: Sequence[str], clue: int) -> Iterator[list[int]]:
    """Gives the columns that may be the choices: a series of names, like neighbours, or a list."""
    series = [run for run in series_in(names) if all(at in others for at in run)]
    yield from series
    after = [at for at in others if at > clue]
    start = next((at for at in after if not repeats(others[at])), None)
    # The first may be a hint or a source, and no choice.
    for first in () if series or start is None else (start, start + 1):
        if first in others and len(run := like_run(others, first)) > 1:
            yield run
    yield from ([at] for at in others if mostly(lambda cell: split_list(cell)[1:], others[at]))


def series_in(names: Sequence[str]) -> list[list[int]]:
    """Gives the names that differ only in a number or a letter, in the order of those."""
    found: defaultdict[tuple[str, str], dict[int, int]] = defaultdict(dict)
    for at, name in enumerate(each.strip() for each in names[:100]):
        for mark in _PLACE_IN_A_SERIES.finditer(name[:100]):
            place = int(mark[0]) if mark[0].isdecimal() else place_of_letter(mark[0])
            if place is not None:
                found[name[: mark.start()], name[mark.end() :]].setdefault(place, at)
    return [
        [places[place] for place in sorted(places)]
        for places in found.values()
        if len(places) > 1 and min(places) < 2 and max(places) - min(places) < len(places)
    ]


def like_run(free: Free, start: int) -> list[int]:
    """Gives the column, and those straight after it that have texts of its kind."""
    after = range(start + 1, start + len(free))
    return [start, *takewhile(lambda at: at in free and are_alike(free[start], free[at]), after)]


def are_alike(first: Cells, second: Cells) -> bool:
    lengths = sorted(usual_length(cells) + 2 for cells in (first, second))
    are_numbers = {mostly(NUMBER.fullmatch, c, 1) for c in (first, second)}
    return lengths[1] < 2.5 * lengths[0] and len(are_numbers) == 1 and not repeats(second)


def repeats(cells: Cells) -> bool:
    """Whether it has few different texts, as a category, an author or a time limit has."""
    filled = [cell for cell in cells if cell]
    return len(set(filled)) <= len(filled) / 2


def explains(answers: Cells, notes: Cells) -> bool:
    """Whether, after a question, these are short answers and then sentences about them."""
    is_varied = len(set(answers)) > 0.7 * len(answers)
    return is_varied and usual_length(notes) > max(2.5 * usual_length(answers), 12)


def lists_side_by_side(free: Free) -> Columns:
    """Gives the clues and answers of pairs of columns that have an empty one between them."""
    firsts, seconds = [*free][::2], [*free][1::2]
    are_apart = len(firsts) > 1 and all(at - 1 not in free for at in firsts)
    are_pairs = seconds == [at + 1 for at in firsts]
    return {"clue": firsts, "answer": seconds} if are_apart and are_pairs else {}


def unpicked_choices(free: Free, names: Sequence[str]) -> Columns:
    """Gives a series of choices that no column picks from, with any answer that is beside them."""
    clue = likeliest_clue(free)
    for run in series_in(names):
        if clue in run or not all(at in free and are_alike(free[run[0]], free[at]) for at in run):
            continue
        rest = [at for at in free if at != clue and at not in run and not repeats(free[at])]
        if not rest:
            return {"clue": [clue], "choices": run}
        is_beside = rest[0] in (min(run) - 1, max(run) + 1) and rest[0] > clue
        # Other spellings of an answer are fewer, and not every answer has them.
        are_wrong = len(run) > 2 and all(all(free[at]) for at in (rest[0], *run))
        if is_beside and are_wrong and are_alike(free[run[0]], free[rest[0]]) and not rest[1:]:
            return {"clue": [clue], "answer": rest, "wrong": run}
    return {}


def _picks(cells: Cells, lists: list[list[str]], is_named: bool) -> bool | None:
    """Whether the cells surely pick among their rows' choices, or None if they cannot."""
    pairs = zip(cells, lists, strict=False)
    rows = [(cell, row) for cell, row in pairs if cell and len(list(filter(None, row))) > 1]
    if len(rows) <= len(cells) / 2:
        return None
    width, enough = max(len(row) for _, row in rows), 0.75 * len(rows)
    found = [row.index(cell) for cell, row in rows if cell in row]
    if len(found) >= enough:
        # Other spellings of an answer come after it, and differ in number.
        is_even = sum(len(row) == width for _, row in rows) > len(rows) / 2
        return is_even and len(set(found)) > 1
    firsts = [re.split(r"[,;]", cell)[0].strip(" ().") for cell, _ in rows]
    letters = [at for text in firsts if (at := place_of_letter(text)) is not None and at < width]
    if len(letters) >= enough:
        is_spanned = width <= _USUAL_CHOICES or max(letters) == width - 1
        return is_named or (is_spanned and len(set(letters)) > 1)
    digits = [int(text[0]) for text in firsts if re.fullmatch(r"\d(?:\.0)?", text)]
    if len(digits) < enough or max(numbers := set(digits)) > width:
        return None
    # A difficulty or a score has such numbers too, but seldom just as many as there are choices.
    is_spanned = max(numbers) == width or {0, width - 1} <= numbers
    is_plain = is_spanned or (is_named and (len(numbers) > 2 or len(rows) < 4))
    return is_plain and len(numbers) > 1 and len(digits) == len(rows)
