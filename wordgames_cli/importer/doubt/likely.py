"""The ways in which a file in doubt may be meant, from its shape. Each is yet to be tried."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from wordgames_cli.importer.doubt.question import Layout, Parts, flags_picking
from wordgames_cli.importer.guess import choices
from wordgames_cli.importer.guess.columns import free_columns, may_be_synonyms, unsettled
from wordgames_cli.importer.guess.header import is_a_header
from wordgames_cli.importer.guess.sides import asks, is_a_sentence
from wordgames_cli.importer.guess.ticks import ticked_choices
from wordgames_cli.importer.shared.flags import Flags
from wordgames_cli.importer.shared.names import Columns, fields_of
from wordgames_cli.importer.shared.sheet import Row
from wordgames_cli.importer.shared.values import is_a_round_value, mostly, usual_length


def likely_flags(layout: Layout, flags: Flags) -> Iterator[Flags]:
    """Gives flags that name the file's parts, the likeliest first."""
    # With a choice to each row, no columns can be named.
    yield flags._replace(format="ticked")
    if len(layout.rows) < 2 and layout.parts is Parts.KEYS:
        yield flags._replace(format="red")
    if not layout.names:
        return
    first, *rest = layout.rows
    if layout.parts is not Parts.COLUMNS:
        # Only a sheet has columns of ticks, of which the last may be empty.
        likely = (e for e in _likely_columns(layout.rows, layout.names) if "ticks" not in e)
        yield from (flags_picking(flags, layout, picks, has_header=None) for picks in likely)
        return
    is_named = len(fields_of(first.cells)) > 1 or is_a_header(first, rest)
    has_header = is_named if flags.header is None else bool(flags.header)
    rows, names = (layout.rows, ()) if has_header is False else (rest, first.cells)
    headers: Sequence[bool | None] = [None if flags.header is None else has_header]
    if has_header is None:
        rows, headers = layout.rows, [False, True] if first.first[0].islower() else [True, False]
    for picks in _likely_columns(rows, names):
        yield from (flags_picking(flags, layout, picks, has_header=each) for each in headers)


def _likely_columns(rows: Sequence[Row], names: Sequence[str]) -> Iterator[Columns]:
    free = unsettled(rows, {})
    if sum(not choices.repeats(cells) for cells in free.values()) < 2:
        # The numbers from 1 may be what is asked.
        free = free_columns(rows, {})
    if len(free) < 2:
        return
    picked = sorted(choices.picked_choices(free, names, {}), key=lambda each: not each[1])
    ticked = list(ticked_choices(free))
    yield from (*ticked, *(columns for columns, _ in picked))
    full = {at: cells for at, cells in free.items() if sum(map(bool, cells)) > len(rows) / 2}
    if ticked or len(full) < 2:
        return
    if unpicked := choices.unpicked_choices(free, names):
        yield unpicked
    if may_be_synonyms(rows):
        left, middle, right = rows[0].filled
        yield {"left": [left], "answer": [middle], "right": [right]}
    clue = choices.likeliest_clue(full)
    varied = [at for at in full if not choices.repeats(full[at])]
    varied.sort(key=lambda at: mostly(is_a_round_value, full[at]))
    if lists := choices.lists_side_by_side(full):
        yield lists
    # A list of words starts with its two sides, and may go on with examples.
    are_words = not any(mostly(is_a_sentence, full[at], 0.5) for at in varied[:2])
    # A word may be spelt in three scripts before its meaning is given.
    most = 3 if any(mostly(is_a_sentence, full[at], 0.5) for at in varied) else 4
    pairs = sorted(permutations(varied[:most], 2), key=lambda pair: pair[0] > pair[1])
    in_order = [{"clue": [first], "answer": [second]} for first, second in pairs]
    if are_words and not mostly(asks, full[clue], 0.5):
        yield from in_order[: 1 if mostly(is_a_sentence, full[clue]) else None]
    yield from _with_each_answer(clue, full)
    yield from in_order


def _with_each_answer(clue: int, full: choices.Free) -> Iterator[Columns]:
    """Gives the other columns as the answer, starting with a short one just after the clue."""

    def rank(at: int) -> tuple[bool, bool, int]:
        is_wordy = usual_length(full[at]) > 0.7 * usual_length(full[clue])
        return at < clue and choices.repeats(full[at]), is_wordy, (at - clue) % 100

    for at in sorted(full.keys() - {clue}, key=rank):
        sides = {"clue": [clue], "answer": [at]}
        wrong = [n for n in choices.like_run(full, at)[1:] if n != clue]
        listing = [n for n in full if n not in (clue, at) and mostly(_is_a_list, full[n])]
        if listing and usual_length(full[at]) < 2:
            yield sides | {"choices": listing[:1]}
        elif "|" in full[at][0]:
            yield {"clue": [clue], "choices": [at]}
            yield sides | {"wrong": [at]}
        elif wrong or listing:
            yield sides | {"wrong": listing[:1] or wrong}
        if wrong[1:]:
            yield {"clue": [clue], "answer": wrong[-1:], "wrong": [at, *wrong[:-1]]}
        yield sides


def _is_a_list(cell: str) -> bool:
    return "|" in cell or cell.count(", ") > 1
