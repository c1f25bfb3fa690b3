"""Finding the clues in a tree.

It is read from the clues upwards. The name or key of each level above a clue is taken for the first
thing that is still unsaid: its value, its category, its round, and then its game.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from wordgames_cli.common import limits
from wordgames_cli.common.regex import regex
from wordgames_cli.importer.files.tree import Node
from wordgames_cli.importer.formats.trees.levels import Entries, in_order, inside_object, under_keys
from wordgames_cli.importer.formats.trees.objects import Objects
from wordgames_cli.importer.shared import values
from wordgames_cli.importer.shared.names import column_key, fields_of, is_complete
from wordgames_cli.importer.shared.reading import QuizEntry

_FINAL_KEY = regex(r"(final)[ _-]?(?:jeopardy)?[ _-]?([a-z]+)", re.IGNORECASE)
_NUMBERED_KEY = regex(r"([a-z]+)[ _-]?(\d+)", re.IGNORECASE)
_fields_of = lru_cache(maxsize=256)(fields_of)


class Walk:
    def __init__(self, objects: Objects) -> None:
        self._objects = objects

    def entries(self, value: Any, key: str = "", depth: int = 0, line: int = 1) -> Entries:
        """Gives the entries in `value`, which is under `key` in an object at `line`."""
        if depth > limits.NESTING:
            raise RecursionError
        if isinstance(value, Node):
            return self._in_object(_regrouped(_with_question_opened(value)), key, depth)
        if isinstance(value, str):
            return []
        if values.points_in(key) and (pair := self._pair(value, line)):
            return pair
        return self._in_list(value, key, depth, line)

    def _in_object(self, node: Node, key: str, depth: int) -> Entries:
        entries = self._objects.entries(node)
        if len(entries) == 1 and depth:
            if not entries[0].category and (values.is_final(key) or column_key(key) == "round"):
                return inside_object(node, entries, key)
            return entries
        used = self._objects.columns_of(node.keys).values() if entries else ()
        taken = {at for found in used for at in found if not values.is_final(node.keys[at])}
        children = []
        rest = node.only(at for at in range(len(node.keys)) if at not in taken)
        for inner, child in rest.items():
            inside = self.entries(child, inner, depth + 1, node.line)
            if not inside and (values.points_in(inner) or values.is_final(inner)):
                inside = self._half_a_clue(child, node.line)
            children += [(inner, inside)] if inside else []
        entries += under_keys(children, node, key if depth else None)
        return entries and inside_object(node, entries, key if depth else None)

    def _in_list(self, items: Iterable[Any], key: str, depth: int, line: int) -> Entries:
        groups: list[Entries] = []
        is_of_clues = column_key(key) in ("clue", "question", "cell")
        for item in items:
            inside = self._pair(item, line) or self.entries(item, key, depth + 1, line)
            is_of_clues |= len(inside) == 1
            if inside := inside or self._half_a_clue(item, line):
                groups.append(inside)
        if not is_of_clues:
            # Teams and rules have texts too.
            groups = [group for group in groups if len(group) > 1]
        return list(in_order(groups, key))

    def _half_a_clue(self, item: Any, line: int) -> Entries:
        """Gives a clue that lacks a side. It cannot be played, but its author must be told."""
        if isinstance(item, Node):
            return [self._objects.entry(item)] if self._objects.is_part_of_a_clue(item) else []
        texts = item if isinstance(item, list) else [item]
        text = " | ".join(each for each in texts if isinstance(each, str))
        return [QuizEntry(self._objects.where, line, text)] if " " in text else []

    def _pair(self, items: Any, line: int) -> Entries:
        """Reads `["clue", "answer"]`, with any value at either end, or `{"clue": "answer"}`."""
        if isinstance(items, Node) and len(items.keys) == 1 and len(items.keys[0].split()) > 2:
            items, line = [*items.keys, *items.values], items.line
        if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
            return []
        texts = list(items)
        amounts = [at for at in (0, 2) if len(texts) == 3 and values.points_in(texts[at])]
        value = texts.pop(amounts[0]) if amounts else ""
        if len(texts) != 2 or not any(" " in text for text in texts):
            return []
        return [QuizEntry(self._objects.where, line, texts[0], texts[1], value=value)]


def names_a_clue(node: Node) -> bool:
    """Whether its keys say that it holds a clue, or several in parallel."""
    columns = fields_of(node.keys)
    has_choices = {"clue", "choices"} <= columns.keys()
    return is_complete(columns) or has_choices or bool(_key_groups(node.keys))


def _with_question_opened(node: Node) -> Node:
    """Sets a clue's text and choices beside its answer, if they are in an object of their own."""
    if node.is_flat or "answer" not in (columns := _fields_of(node.keys)) or "choices" in columns:
        return node
    for at in columns.get("clue", ()):
        inner = node.values[at]
        if isinstance(inner, Node) and {"clue", "choices"} <= _fields_of(inner.keys).keys():
            rest = node.only(n for n in range(len(node.keys)) if n != at)
            return Node(node.line, inner.keys + rest.keys, inner.values + rest.values)
    return node


def _regrouped(node: Node) -> Node:
    """Makes an object of `finalClue` and `finalAnswer`, and likewise of `q1` and `a1`."""
    groups = _key_groups(node.keys)
    if not groups:
        return node
    grouped = {at for group in groups.values() for at in group}
    rest = node.only(at for at in range(len(node.keys)) if at not in grouped)
    inner = (Node(node.line, tuple(g.values()), node.only(g).values) for g in groups.values())
    return Node(node.line, (*rest.keys, *groups), (*rest.values, *inner))


@lru_cache(maxsize=256)
def _key_groups(keys: tuple[str, ...]) -> dict[str, dict[int, str]]:
    groups: defaultdict[str, dict[int, str]] = defaultdict(dict)
    for at, key in enumerate(keys):
        if found := _FINAL_KEY.fullmatch(key):
            groups[values.FINAL][at] = found[2]
        elif found := _NUMBERED_KEY.fullmatch(key):
            groups[found[2]][at] = found[1]
    whole = {name: g for name, g in groups.items() if is_complete(fields_of(list(g.values())))}
    # `clue1`, `clue2` and `word1`, `word2` are one synonym question's.
    return {} if "left" in fields_of(keys) else whole
