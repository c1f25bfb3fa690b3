"""Delimited text to rows.

The csv module will not do: it drops the quotes from `"Hamlet" has five`, and after a quote that is
never closed it takes the rest of the file for one cell. Here a cell counts as quoted only if its
quotes close properly.
"""

import re
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import islice

from wordgames_cli.common.errors import CannotRun
from wordgames_cli.common.limits import TABLE_COLUMNS
from wordgames_cli.common.regex import regex
from wordgames_cli.importer.shared.names import fields_of, is_complete
from wordgames_cli.importer.shared.sheet import DELIMITERS, Row, Sheet

Lines = Iterable[tuple[int, str]]

_RARE_DELIMITERS = "~^:#@\x1f"
_FIRST_DELIMITER = regex(r"[\t|]|[,;](?! )")
_EXCEL_HINT = regex(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)
# A rule under a Markdown table's header, or the fence around pasted text.
_DECORATION = regex(r"```\w*\s*|\|?(?: *:?-+:? *\|)+(?: *:?-+:?)?\s*")
_IN_PAIRS = regex(r'(?:[^"]++|"[^"\t]++"(?!"))*+')
_MOST_LINES_IN_A_CELL = 5_000
_MOST_ON_ONE_LINE = 16_384
"""Quizlet can export a whole set of cards as one line."""


def sheet_of(where: str, lines: Callable[[], Lines], given: str | None = None) -> Sheet:
    start = [(number, line[:20_000]) for number, line in islice(lines(), 300)]
    hint = _EXCEL_HINT.fullmatch(start[0][1]) if start else None
    skip = 1 if hint else 0
    said = given or (hint and hint[1])
    text = "".join(line for _, line in start)
    present = [each for each in (*DELIMITERS, *_RARE_DELIMITERS) if each in text or each == "\t"]
    delimiter = said or max(present, key=partial(_fit, start))
    width, _ = usual_width(list(rows_of(start[skip:], delimiter)))
    is_bare = delimiter == "\t" and _quotes_no_cell(start)

    def rows() -> Iterator[Row]:
        return rows_of(islice(lines(), skip, None), delimiter, width, is_bare=is_bare)

    sheet = Sheet(where, rows, "", delimiter)
    most = TABLE_COLUMNS if sheet.head[1:] else _MOST_ON_ONE_LINE
    for row in sheet.head:
        if len(row.cells) > most:
            raise CannotRun(
                f"line {row.line} of {where} has more than {most:,} cells. "
                "Put each clue on a line of its own."
            )
    return sheet


def _quotes_no_cell(start: Lines) -> bool:
    """Whether quotes are mere text: a program that quotes cells would quote `"B" movies`."""
    cells = [cell for _, line in start for cell in line.rstrip("\r\n").split("\t")]
    pairs = [cell for cell in cells if cell.count('"') == 2 and '""' not in cell]
    whole = sum(cell[0] == '"' == cell[-1] for cell in pairs)
    return whole < len(pairs) and whole < len(cells) / 4


def usual_width(rows: list[Row]) -> tuple[int, float]:
    """Gives the commonest number of cells above one, and the share of the rows that have it."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    width, count = widths.most_common(1)[0] if widths else (1, 0)
    return width, count / max(len(rows), 1)


def _fit(start: Lines, delimiter: str) -> tuple[float, ...]:
    """Gives signs that it is the file's delimiter, the surest first."""
    rows = list(rows_of(start, delimiter))
    has_header = any(row.cells[1:] and is_complete(fields_of(row.cells)) for row in rows[:20])
    width, share = usual_width(rows)
    if delimiter in _RARE_DELIMITERS and width < 3:
        # Further down, `Q: Solution` is a question.
        return (any(row.cells[1:] and is_complete(fields_of(row.cells)) for row in rows[:2]),)
    # Prose has commas with a space after them, and seldom tabs.
    is_prose = all(cell.startswith(" ") for row in rows for cell in row.cells[1:])
    is_regular = share > 0.7
    # A cell may hold a list with a delimiter of its own, which then comes second.
    firsts = (found[0] for _, line in start if (found := _FIRST_DELIMITER.search(line)))
    is_outer = set(firsts) == {delimiter} and width > 2
    is_sure = is_regular and delimiter == "\t"
    return has_header, is_sure, is_regular and not is_prose, round(share, 1), is_outer, width


def rows_of(
    lines: Lines, delimiter: str, width: int = 0, *, is_bare: bool = False
) -> Iterator[Row]:
    """Gives the rows of lines that keep their ends. `width` is the usual one, if it is known."""
    rest = iter(lines)
    ahead: deque[tuple[int, str]] = deque()

    def peek(distance: int) -> str:
        ahead.extend(islice(rest, max(distance + 1 - len(ahead), 0)))
        return ahead[distance][1] if distance < len(ahead) else ""

    opens_a_cell = re.compile(rf'(?:^|{re.escape(delimiter)}) *"').search
    while numbered := ahead.popleft() if ahead else next(rest, None):
        number, line = numbered
        if '"' in line and opens_a_cell(line) and not (is_bare and _IN_PAIRS.fullmatch(line)):
            cells, more = _split(line, delimiter, peek)
            # Two whole rows with a stray quote in each are not one cell.
            if more and _are_whole_rows([line, *map(peek, range(more))], cells, delimiter, width):
                cells, more = _split(line, delimiter, lambda _: "")
            for _ in range(more):
                ahead.popleft()
        else:
            cells = line.rstrip("\r\n").split(delimiter)
        if line[:1].isalnum() or ("".join(cells).strip() and not _DECORATION.fullmatch(line)):
            yield Row(number, cells)


def _are_whole_rows(lines: list[str], cells: list[str], delimiter: str, width: int) -> bool:
    """Whether `lines`, which were read as the `cells` of one row, each look like a row."""
    is_even = width > 2 and all(line.count(delimiter) == width - 1 for line in lines)
    is_tight = re.compile(f"{re.escape(delimiter)}\\S").search
    return is_even and (len(cells) != width or any("\n" in c and is_tight(c) for c in cells))


@cache
def _quoted_cells(delimiter: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Gives the patterns of a cell with its inner quotes doubled, and with them escaped."""
    end = rf" *(?={re.escape(delimiter)}|\r?\n?\Z)"
    # The archives' TSV quotes no cell, and escapes only some of the quotes in its text.
    close = r'(?<!\\)"' if delimiter == "\t" else '"'
    return (
        re.compile(rf' *"((?:[^"]++|"")*+){close}{end}'),
        re.compile(rf' *"((?:[^"\\]++|\\.)*+)"{end}'),
    )


_STILL_OPEN = regex(r'(?:[^"]++|"")*+\Z')


def _split(text: str, delimiter: str, peek: Callable[[int], str]) -> tuple[list[str], int]:
    """Gives the cells, and how many more lines they took."""
    doubled, escaped = _quoted_cells(delimiter)
    cells: list[str] = []
    at = taken = 0
    while True:
        found = doubled.match(text, at) or escaped.match(text, at)
        if not found and (more := _rest_of_cell(text, at, taken, peek)):
            longer = text + "".join(more)
            if found := doubled.match(longer, at):
                text, taken = longer, taken + len(more)
        if found:
            cells.append(found[1].replace('""', '"') if found.re is doubled else found[1])
            end = found.end()
        else:
            end = text.find(delimiter, at) % (len(text) + 1)
            cells.append(text[at:end].rstrip("\r\n"))
        if not text.startswith(delimiter, end):
            return cells, taken
        at = end + len(delimiter)


def _rest_of_cell(text: str, at: int, taken: int, peek: Callable[[int], str]) -> list[str]:
    """Gives the lines up to the next lone quote, if the cell at `at` leaves one open."""
    opening = re.compile(' *"').match(text, at)
    if not opening or not _STILL_OPEN.match(text, opening.end()):
        return []
    more: list[str] = []
    while len(more) < _MOST_LINES_IN_A_CELL and (line := peek(taken + len(more))):
        more.append(line)
        if not _STILL_OPEN.match(line):
            return more
    return []
