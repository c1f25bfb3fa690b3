"""The texts and the ticks of a list's items, which may be objects or pairs in any language."""

from collections.abc import Iterator, Sequence
from typing import Any

from wordgames_cli.importer.files.tree import Node, items_of
from wordgames_cli.importer.shared.names import column_key
from wordgames_cli.importer.shared.values import is_mark, is_truth, usual_length

_TEXT_KEYS = ("text", "title", "name", "value", "label", "content", "answer", "option", "en")
_RIGHT_KEYS = frozenset({"correct", "iscorrect", "right", "isright", "isanswer"})


def text_of(value: Any) -> str:
    """Gives the text itself, or that of an object such as `{"id": 7, "title": "Rivers"}`."""
    if isinstance(value, Node):
        named = {column_key(key): item for key, item in value.items() if isinstance(item, str)}
        value = next((named[key] for key in _TEXT_KEYS if key in named), "")
    return value.strip() if isinstance(value, str) else ""


def texts_of(items: Sequence[Any]) -> list[str]:
    """Gives each item's text. Under unknown keys, it is what is no tick and no count."""
    known = list(map(text_of, items))
    # Beside a tick, `True` and `False` are the choices.
    if all(map(is_truth, known)) or not _only_mark(known):
        return known
    others = [each for each in _columns(items) if not (_only_mark(each) or _count(each))]
    return max(others, key=usual_length, default=known)


def ticks_among(items: Sequence[Any]) -> list[str]:
    """Gives each choice's tick: under a known key, or under any that only one has as true."""
    if has_named_ticks(items):
        return [text_of(next(_ticks_in(item), "")) for item in items]
    if all(isinstance(item, str) for item in items):
        return []
    texts = texts_of(items)
    others = (each for each in _columns(items) if any(texts) and each != texts)
    found = ([text.lower() for text in each] for each in others)
    ticks = [each for each in found if each[1:] and _has_one_tick(each)]
    return ticks[0] if len(ticks) == 1 else []


def has_named_ticks(items: Any) -> bool:
    return any(isinstance(item, Node) and is_a_choice(item) for item in items_of(items))


def is_a_choice(node: Node) -> bool:
    return any(str(tick).lower() in ("true", "false") for tick in _ticks_in(node))


def _columns(items: Sequence[Any]) -> list[list[str]]:
    """Gives the texts under each key of the objects, or at each place of the pairs."""
    rows = [dict(e.items() if isinstance(e, Node) else enumerate(items_of(e))) for e in items]
    keys = dict.fromkeys(key for row in rows[:20] for key in row)
    return [[text_of(row.get(key, "")) for row in rows] for key in keys]


def _only_mark(texts: list[str]) -> bool:
    return all(is_mark(text) or not text for text in texts)


def _count(texts: list[str]) -> bool:
    return "".join(texts).lower() in ("abcdefgh"[: len(texts)], "12345678"[: len(texts)])


def _ticks_in(item: Any) -> Iterator[Any]:
    pairs = item.items() if isinstance(item, Node) else ()
    return (value for key, value in pairs if column_key(key) in _RIGHT_KEYS)


def _has_one_tick(marks: list[str]) -> bool:
    """Whether one is true. Of two, `0` and `1` may as well count them."""
    is_one_number = marks[2:] and marks.count("1") == len(marks) - marks.count("0") == 1
    return marks.count("true") == 1 or bool(is_one_number)
