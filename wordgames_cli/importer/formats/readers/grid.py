"""A board as it looks, with the answers in a second block, sheet or file."""

from itertools import chain, pairwise, starmap, zip_longest
from typing import cast

from wordgames_cli.common.errors import CannotRun
from wordgames_cli.common.regex import regex
from wordgames_cli.common.text import counted
from wordgames_cli.importer.files.quiz_file import QuizFile, open_file
from wordgames_cli.importer.formats.known import SHEETS, Format
from wordgames_cli.importer.formats.tables.blocks import Block, blocks_of, is_label
from wordgames_cli.importer.formats.tables.cells import Parting, parted, parting_of
from wordgames_cli.importer.formats.tables.pairing import entries_of, place_of
from wordgames_cli.importer.formats.tables.workbooks import final_in, pass_over
from wordgames_cli.importer.guess.header import body_of
from wordgames_cli.importer.guess.sides import are_told_apart
from wordgames_cli.importer.shared import values
from wordgames_cli.importer.shared.flags import Flags
from wordgames_cli.importer.shared.lines import VALUE_FIRST
from wordgames_cli.importer.shared.reading import Facing, QuizEntry, Reading, Unsure, too_wide
from wordgames_cli.importer.shared.sheet import Row, Sheet
from wordgames_cli.importer.shared.values import mostly, usual_length

_ASKS_OR_LABELS = regex(r"[?？؟:：|]")


def resembles(file: QuizFile) -> bool:
    """Whether it has a row of categories that comes twice, or that has only clues under it."""
    blocks, _ = _blocks(file)
    return any(starmap(_is_no_list, _pairs(blocks))) or any(map(_has_only_clues, blocks))


def _is_no_list(clues: Block, key: Block) -> bool:
    """Whether something shows that the rows of `key` are answers, and not more of a plain list."""
    is_told = are_told_apart(clues.texts(), key.texts())
    if key.header and key.header is not clues.header:
        # The parts of a list have the same header too, on their sheets or down one.
        has_values = mostly(values.is_a_round_value, list(map(clues.value_of, clues.rows)))
        is_a_board = _is_even(clues) and (has_values or len(clues.categories) > 3)
        is_told |= are_told_apart(key.texts(), clues.texts()) and _is_even(key)
        return is_told or is_a_board or key.says_answers
    if clues.label is None:
        # With no values and one header, a table's long and short rows may alternate by chance.
        return (not key.header or _is_even(clues)) and (is_told or len(clues.categories) > 3)
    ours, theirs = ([row.at(clues.label) for row in block.rows] for block in (clues, key))
    has_own_labels = key.header and set(ours).isdisjoint(theirs)
    if is_told or has_own_labels or not any(map(values.points_in, theirs)):
        return True
    # A list's units or marks recur too, but do not climb in even steps from the first.
    amounts = [values.points_in(text) or 0 for text in ours]
    climbs = amounts[1:] and all(n == amounts[0] * k for k, n in enumerate(amounts, start=1))
    return ours == theirs and bool(climbs)


def read(file: QuizFile) -> Reading:
    (blocks, entries), sheets = _blocks(file), list(file.sheets)
    pairs, keys = _pairs(blocks), blocks[:0]
    if path := file.flags.answers:
        flags = Flags(encoding=file.flags.encoding, separator=file.flags.separator)
        other = open_file(path, flags, file.remarks)
        keys, sheets = _blocks(other)[0], [*sheets, *other.sheets]
        if not keys or len(keys) != len(blocks):
            raise CannotRun(
                f"{file.path} has {counted(len(blocks), 'grid')} and {path} has {len(keys)}. "
                "--answers takes a file with the same grids, and an answer in place of each clue."
            )
        pairs = list(zip(blocks, keys, strict=True))
    partings = {} if pairs else _partings(file, blocks)
    if not (pairs := pairs or [(block, block) for block in partings]):
        return Reading([])
    boards = [list(entries_of(*pair, n, file.remarks)) for n, pair in enumerate(pairs, 1)]
    used = {block for pair in pairs for block in pair}
    for block in (block for block in blocks if block not in used):
        if len(file.sheets) > 1 and not any(block.sheet is pair[0].sheet for pair in pairs):
            pass_over(block.sheet, file.remarks)
            continue
        for row in block.rows:
            entry = QuizEntry(block.sheet.where, row.line)
            file.remarks.leave_out(entry, "no answers were found for this row")
    places = ("the start of each cell", "its end") if partings else map(place_of, pairs[0])
    doubt = ""
    for at, (block, (pattern, is_sure)) in enumerate(partings.items()):
        boards[at] = [parted(cell, pattern) for cell in boards[at]]
        # Two columns with no values may be a list of long texts.
        may_be_a_list = block.label is None and len(block.categories) < 3
        if not is_sure or (may_be_a_list and not mostly(_ASKS_OR_LABELS.search, block.texts())):
            doubt = f"each cell of {file.where} may hold both a clue and its answer."
    return Reading(
        [*chain(*boards), *entries],
        dict(zip(("clue", "answer"), places, strict=True)),
        [text for block in (*blocks, *keys) for text in block.labels()],
        sheets,
        Facing.KNOWN if keys else Facing.FRONT_AND_BACK,
        doubt=doubt,
    )


def _blocks(file: QuizFile) -> tuple[list[Block], list[QuizEntry]]:
    """Gives the blocks, and the entries in none: the Final, and rows that cannot be used."""
    if "blocks" in file.findings:
        return cast("tuple[list[Block], list[QuizEntry]]", file.findings["blocks"])
    blocks, entries = file.findings["blocks"] = [], []
    for sheet in (sheet for sheet in file.sheets if not sheet.is_long or _is_a_stack(sheet)):
        rows, final = _without_final(sheet)
        rows, shifted = _upright(sheet, _with_values_beside(_without_remarks(rows)))
        blocks += blocks_of(sheet, rows)
        entries += [*final, *shifted]
    return blocks, entries


def _is_a_stack(sheet: Sheet) -> bool:
    """Whether a long sheet starts with board after board, so that it is worth reading whole."""
    blocks = blocks_of(sheet, _with_values_beside(sheet.head))
    boards = [block for block in blocks if _has_only_clues(block)]
    return sum(len(block.rows) for block in boards) > len(sheet.head) / 8


def _without_remarks(rows: list[Row]) -> list[Row]:
    """Drops a last column that says the same on every row, such as `checked`."""
    last = max((row.filled[-1] for row in rows), default=0)
    said = [row.at(last) for row in rows if row.at(last)][1:]
    before = {row.at(last - 1) for row in rows}
    if len(said) < 3 or len(set(said)) > 1 or len(before) < 4 or is_label(said[0]):
        return rows
    return [cut for row in rows if (cut := Row(row.line, [*row.cells[:last], ""])).filled]


def _with_values_beside(rows: list[Row]) -> list[Row]:
    """Moves a value that is written across the board, above its clues, to their side."""
    across = {
        row.line: row.first
        for row in rows
        if row.texts[1:] and len(set(row.texts)) == 1 and values.points_in(row.first)
    }
    wide = [row.line for row in rows if row.texts[1:]]
    # Further down only, such rows are answers that happen to be equal.
    if len(across) < 2 or wide[1] not in across:
        return rows
    return [
        Row(row.line, [across.get(above.line, ""), *row.cells])
        for above, row in pairwise([Row(0, []), *rows])
        if row.line not in across
    ]


def _without_final(sheet: Sheet) -> tuple[list[Row], list[QuizEntry]]:
    """Takes out the Final, which is a row of its own or the last rows."""
    rows = list(sheet.rows())
    starts = [n for n, row in enumerate(rows) if values.is_final(row.first)]
    if not starts and not values.is_final(sheet.name):
        return rows, []
    start = starts[0] if starts else 0
    end = start + 1 if starts and len(rows[start].filled) > 2 else len(rows)
    final = final_in(sheet.where, rows[start:end])
    return rows[:start] + rows[end:] if final else rows, final


def _upright(sheet: Sheet, rows: list[Row]) -> tuple[list[Row], list[QuizEntry]]:
    """Turns a grid with its values across the top, so that the categories are there."""

    def is_values(row: Row) -> bool:
        amounts = [values.points_in(row.at(at)) or 0 for at in row.filled if at]
        return len(amounts) > 1 and all(n and n == amounts[0] * k for k, n in enumerate(amounts, 1))

    wide = [row for row in rows if len(row.filled) > 1]
    if not wide or not is_values(wide[0]):
        return rows, []
    width, shifted = len(wide[0].cells), []
    for n, row in enumerate(wide):
        if sheet.overflows(row, width):
            shifted.append(too_wide(sheet, row, width))
            wide[n] = Row(row.line, row.cells[:1])
    tops = [n for n, row in enumerate(wide) if is_values(row)]
    return [
        Row(wide[top].line, list(cells))
        for top, end in zip(tops, [*tops[1:], len(wide)], strict=True)
        for cells in zip_longest(*(row.cells for row in wide[top:end]), fillvalue="")
        if "".join(cells).strip()
    ], shifted


def _pairs(blocks: list[Block]) -> list[tuple[Block, Block]]:
    is_whole = all((way := parting_of(block.texts())) and way.is_sure for block in blocks)
    pairs, waiting = [], [] if is_whole else list(blocks)
    while waiting:
        first = waiting.pop(0)
        for other in waiting:
            is_same = len(first.names & other.names) > max(len(first.names) / 2, 1)
            is_untitled = not other.header and first.header and len(first.rows) == len(other.rows)
            if (is_same or is_untitled) and _has_categories(first):
                waiting.remove(other)
                swap = first.says_answers and not other.says_answers and other.header
                pairs.append((other, first) if swap else (first, other))
                break
    return pairs


def _has_categories(block: Block) -> bool:
    """Whether its first row is unlike the rows below, as the first row of a table is not."""
    names = list(block.categories.values())
    is_clue = mostly(lambda name: name.endswith("?"), names, 0.5)
    is_repeated = any(block.rows[0].at(at) == name for at, name in block.categories.items())
    is_titled = len(names) > 1 and usual_length(names) < 40 and not (is_clue or is_repeated)
    return is_titled and not mostly(values.is_a_round_value, names[:2], 0.5)


def _lengths(block: Block) -> list[float]:
    columns = [[row.at(at) for row in block.rows] for at in block.categories]
    return [usual_length(column) for column in columns if any(column)]


def _is_even(block: Block) -> bool:
    return min(lengths := _lengths(block) or [0]) > 0.4 * max(lengths)


def _has_only_clues(block: Block) -> bool:
    """Whether every column reads like clues, so that this is no table of one clue to a row."""
    lengths = _lengths(block)
    is_even = len(lengths) > 1 and _is_even(block)
    has_values = block.label is not None or mostly(VALUE_FIRST.match, block.texts())
    is_wordy = is_even and (has_values or min(lengths) > 15)
    is_a_board = is_wordy and len(block.rows) <= 10 and _has_categories(block)
    return is_a_board and (len(lengths) > 2 or bool(parting_of(block.texts())))


def _partings(file: QuizFile, blocks: list[Block]) -> dict[Block, Parting]:
    """Gives the boards that have no key, each with what parts its cells."""
    boards = [block for block in blocks if _has_only_clues(block) or file.flags.format]
    partings = {block: way for block in boards if (way := parting_of(block.texts()))}
    if len(partings) < len(boards):
        raise Unsure(
            f"{file.path} looks like a grid with categories across the top, and no answers. "
            "Give --answers FILE, or add a second block or sheet with the same categories."
        )
    return partings


FORMAT = Format(
    "grid",
    "a grid of categories",
    ",Rivers,Metals,Birds\n200,It flows through Cairo,Its symbol is Fe,It hoots at night\n"
    "Answer,the Nile,iron,an owl",
    SHEETS,
    read,
    by_signature=lambda file: file.flags.answers,
    by_shape=lambda file: any(map(body_of, file.sheets)) and resembles(file),
)
