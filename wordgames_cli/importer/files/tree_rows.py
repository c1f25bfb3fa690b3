"""A sheet that comes as JSON or YAML."""

from itertools import starmap
from typing import Any

from wordgames_cli.importer.files.tree import (
    Node,
    items_of,
)
from wordgames_cli.importer.shared.sheet import Row


def rows_in(tree: Any) -> list[Row]:
    """Gives the rows of a tree that is a list of them, bare or in an object."""
    if isinstance(tree, Node):
        tree = next((v for key, v in tree.items() if key in ("values", "rows", "data")), None)
    rows = _by_number(tree) or tree
    if not isinstance(rows, list) or not all(map(_is_row, rows)):
        return []
    cells = ([_as_a_cell(value) for value in row] for row in rows)
    return [row for row in starmap(Row, enumerate(cells, start=1)) if row.filled]


def _by_number(parts: Any) -> list[list[Any]]:
    """Gives rows from a list of objects that each have one column, under the questions' numbers."""
    if not isinstance(parts, list) or not 1 < len(parts) < 5:
        return []
    numbers, *others = (part.keys if isinstance(part, Node) else () for part in parts)
    is_counted = numbers[2:] and numbers == tuple(str(at + 1) for at in range(len(numbers)))
    if not is_counted or any(keys != numbers for keys in others):
        return []
    return list(map(list, zip(*(part.values for part in parts), strict=True)))


def _is_row(value: Any) -> bool:
    """Whether it is a list of texts, of which one after the first may be a list of choices."""
    if not isinstance(value, list):
        return False
    others = [cell for cell in value if not isinstance(cell, str)]
    if len(others) != 1 or len(value) < 3 or not isinstance(value[0], str):
        return not others
    return all(isinstance(text, str) for text in items_of(others[0]))


def _as_a_cell(value: Any) -> str:
    return value if isinstance(value, str) else repr(list(items_of(value)))
