"""JSON and YAML as nested lists, objects and text, with the line of each object."""

import json
import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TextIO

from wordgames_cli.common.errors import CannotRun
from wordgames_cli.common.frozen import frozen
from wordgames_cli.common.regex import regex
from wordgames_cli.importer.files.scripts import STRING, Literal, as_json, literals_in
from wordgames_cli.importer.shared.reading import Remark, Remarks
from wordgames_cli.packs.document import Document, FatalFault

_NEXT_BRACE = regex(rf'(?:[^"{{}}]++|{STRING})*+([{{}}])', re.DOTALL)
_ASKS = regex(r'(?i)[?？]"|"(?:question|clue|q)"')
_HAS_WORDS = regex(r"\w \w|[?？]")
_NEXT_DOCUMENT = regex(r"^(?=---[ \t]*$)", re.MULTILINE)
_BETWEEN_VALUES = regex(r"[\s,]*")
_BATCH = 1 << 20
# The pack reader keeps only the first of two equal keys, so the later ones get this and a number.
_REPEAT = "\ue000"

_Place = tuple[int, int, int]
"""An object's line from 0, its end and its depth."""


@frozen
class Node:
    """An object. A key may repeat, and a value is text, a list or another Node."""

    line: int
    keys: tuple[str, ...]
    values: tuple[Any, ...]
    lines: tuple[int, ...] = ()
    """The line of each key, where it is known."""

    def items(self) -> Iterator[tuple[str, Any]]:
        return zip(self.keys, self.values, strict=True)

    @property
    def is_flat(self) -> bool:
        return all(isinstance(value, str) for value in self.values)

    def only(self, positions: Iterable[int]) -> "Node":
        kept = list(positions)
        keys, values = (tuple(each[at] for at in kept) for each in (self.keys, self.values))
        return Node(self.line, keys, values)


@frozen
class LongList:
    """A JSON list of objects that is read a batch at a time, to save memory."""

    where: str
    opened: Callable[[], TextIO]

    def __iter__(self) -> Iterator[Any]:
        with self.opened() as file:
            text, line = file.read(_BATCH).lstrip("\ufeff"), 1
            text, is_bracketed = re.subn(r"\A(\s*)\[", r"\1", text)
            while more := file.read(max(_BATCH, len(text))):
                places = list(_objects(text))
                end = next((end for _, end, depth in reversed(places) if not depth), 0)
                yield from _values(self.where, text[:end], line, places)
                text, line = text[end:] + more, line + text.count("\n", 0, end)
            text = text.rstrip()
            if is_bracketed and not text.endswith("]"):
                raise _not_json(self.where, line + text.count("\n"), "it ends too early")
            yield from _values(self.where, text[:-1] if is_bracketed else text, line)


def items_of(value: Any) -> Sequence[Any]:
    """Gives a list, or an object that stands for one, such as `{"a": ..., "b": ...}`."""
    return value.values if isinstance(value, Node) else value if isinstance(value, list) else ()


def nodes_in(value: Any) -> Iterator[Node]:
    """Gives every object, each before those inside it."""
    if isinstance(value, Node):
        yield value
    for child in value.values if isinstance(value, Node) else value:
        if not isinstance(child, str):
            yield from nodes_in(child)


def json_tree(where: str, text: str) -> Any:
    """Gives the tree of a JSON text. Several values in a row, as in JSON Lines, make a list."""
    try:
        found = _values(where, text, 1)
    except CannotRun:
        text = as_json(text)
        if not re.match(r"\s*[\[{]", text) and (literals := list(literals_in(text))):
            return _data_among(where, literals)
        found = _values(where, text, 1)
    return found[0] if len(found) == 1 else found


def _data_among(where: str, literals: list[Literal]) -> Any:
    """Gives a program's one list or object of texts, or else an object of them all, by name."""
    longest = max(len(each.text) for each in literals)
    found: list[tuple[Literal, Any]] = []
    for each in literals:
        try:
            found += ((each, value) for value in _values(where, each.text, each.line) if value)
        except CannotRun:
            # One that is short and asks nothing is the program's own business.
            if len(each.text) > longest / 4 or _ASKS.search(each.text):
                raise
    wordy = [value for each, value in found if _HAS_WORDS.search(each.text)]
    names, trees = tuple(each.name for each, _ in found), tuple(value for _, value in found)
    are_parallel = len(trees) > 1 and len({len(t) if isinstance(t, list) else 0 for t in trees}) < 2
    return wordy[0] if len(wordy) == 1 and not are_parallel else Node(1, names, trees)


def _objects(text: str) -> Iterator[_Place]:
    """Gives the place of each object, in the order that they close."""
    opened: list[int] = []
    at = line = 0
    while brace := _NEXT_BRACE.match(text, at):
        line, at = line + text.count("\n", at, brace.end()), brace.end()
        if brace[1] == "{":
            opened.append(line)
        elif opened:
            yield opened.pop(), at, len(opened)


def _values(where: str, text: str, first_line: int, known: Iterable[_Place] = ()) -> list[Any]:
    # The json module knows no positions, but it finishes objects in the order that they close.
    places = iter(known or _objects(text))

    def node(pairs: list[tuple[str, Any]]) -> Node:
        keys, values = zip(*pairs, strict=True) if pairs else ((), ())
        texts = [value if type(value) is str else _as_text(value) for value in values]
        return Node(first_line + next(places)[0], keys, tuple(texts))

    decoder = json.JSONDecoder(
        object_pairs_hook=node, parse_int=str, parse_float=str, parse_constant=str, strict=False
    )
    found, at = [], 0
    try:
        while (gap := _BETWEEN_VALUES.match(text, at)) and gap.end() < len(text):
            value, at = decoder.raw_decode(text, gap.end())
            found.append(_as_text(value))
    except json.JSONDecodeError as error:
        has_more = text[error.pos :].strip()
        problem = error.msg.lower().removesuffix(" at") if has_more else "it ends too early"
        raise _not_json(where, first_line + error.lineno - 1, problem) from None
    return found


def _not_json(where: str, line: int, problem: str) -> CannotRun:
    return CannotRun(f"{where}:{line}: this is not valid JSON ({problem}). Mend it there.")


def _as_text(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_as_text, value))
    if value is None:
        return ""
    return str(value).lower() if isinstance(value, int) else value


def yaml_tree(where: str, text: str, remarks: Remarks) -> Any:
    """Gives the tree of a YAML text. Several documents make a list."""
    trees, line = [], 1
    for part in _NEXT_DOCUMENT.split(text):
        if re.search(r"(?m)^(?!---|[#%])[ \t]*[^\s#]", part):
            trees.append(_document(where, part, line, remarks))
        line += part.count("\n")
    return trees[0] if len(trees) == 1 else trees


def _document(where: str, text: str, first_line: int, remarks: Remarks) -> Any:
    from wordgames_cli.packs.yaml.read import read_yaml

    try:
        document = read_yaml(text)
        if ends := {f.span[1] for f in document.faults if f.rule == "duplicate-key"}:
            text = _with_distinct_keys(text, sorted(ends))
            document = read_yaml(text)
    except FatalFault as broken:
        line = text.count("\n", 0, broken.fault.span[0]) + first_line
        raise CannotRun(f"{where}:{line}: {broken.fault.message}. {broken.fault.help}") from None
    starts = [0, *(found.end() for found in re.finditer("\n", text))]

    def line_at(offset: int) -> int:
        return bisect_right(starts, offset) + first_line - 1

    for fault in document.faults:
        remarks.notes.append(Remark(where, line_at(fault.span[0]), fault.message))
    return _from_yaml(document.data, document, line_at)


def _with_distinct_keys(text: str, ends: list[int]) -> str:
    cuts = [end - (text[end - 1] in "'\"") for end in ends]
    parts = (f"{text[a:b]}{_REPEAT}{b}" for a, b in zip([0, *cuts], cuts, strict=False))
    return "".join(parts) + text[cuts[-1] :]


def _from_yaml(value: Any, document: Document, line_at: Callable[[int], int]) -> Any:
    if isinstance(value, list):
        return [_from_yaml(item, document, line_at) for item in value]
    if not isinstance(value, dict):
        return _as_text(value)
    places = document.places[id(value)]
    lines = tuple(line_at(places[key][0][0]) for key in value)
    keys = tuple(re.sub(rf"{_REPEAT}\d+", "", key) for key in value)
    values = tuple(_from_yaml(item, document, line_at) for item in value.values())
    return Node(min(lines, default=1), keys, values, lines)
