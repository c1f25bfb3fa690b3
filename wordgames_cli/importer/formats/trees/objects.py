"""The clues that one JSON or YAML object holds itself."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.files.tree import Node, items_of
from wordgames_cli.importer.guess.items import (
    has_named_ticks,
    is_a_choice,
    text_of,
    texts_of,
    ticks_among,
)
from wordgames_cli.importer.shared import values
from wordgames_cli.importer.shared.entries import LIST_FIELDS, entry_of
from wordgames_cli.importer.shared.lists import split_list
from wordgames_cli.importer.shared.names import CLUE_NAMES, Columns, column_key, fields_of
from wordgames_cli.importer.shared.reading import QuizEntry, filled

_PICK = regex("(?:correct|right|solution|answer|ans|good|true)(?:answer|index|idx|id|number)?")


class Objects:
    """Reads objects, and remembers which keys were used for what."""

    def __init__(self, where: str, given: Mapping[str, str]) -> None:
        self.where, self._given = where, given
        self.named: dict[str, str] = {}
        self._seen: set[tuple[str, ...]] = set()
        self.columns_of = lru_cache(maxsize=1024)(self._columns_of)

    def _columns_of(self, keys: tuple[str, ...]) -> Columns:
        known, columns = [column_key(key) for key in keys], {}
        for field, name in self._given.items():
            for wanted in (map(column_key, name.split(",")), [column_key(name)]):
                if found := [known.index(key) for key in wanted if key in known]:
                    columns[field] = found
        return fields_of(keys, columns)

    def entries(self, node: Node) -> list[QuizEntry]:
        """Gives the object's one clue, or those in its parallel lists, or none."""
        columns = self.columns_of(node.keys)
        first = columns.get("clue") or columns.get("left")
        if not first or not columns.keys() & {"answer", "choices"}:
            return []
        clue = node.values[first[0]]
        is_named = column_key(node.keys[first[0]]) in CLUE_NAMES
        is_sure = isinstance(clue, str) and (is_named or "choices" in self._given.keys() & columns)
        if not is_sure and any(map(self._holds_clues, node.values)):
            return []
        is_keyed = isinstance(clue, Node) and all(map(values.points_in, clue.keys))
        is_one = isinstance(clue, Node) and (text_of(clue) or _links_in(clue))
        if isinstance(clue, str) or (is_one and not is_keyed):
            return [self.entry(node)]
        return list(self._parallel(node, columns)) if "answer" in columns else []

    def _holds_clues(self, value: Any) -> bool:
        is_clue = isinstance(value, Node) and self.is_clue(value)
        return is_clue or any(map(self._holds_clues, items_of(value)))

    def is_clue(self, node: Node) -> bool:
        return {"clue", "answer"} <= self.columns_of(node.keys).keys() and not is_a_choice(node)

    def is_part_of_a_clue(self, node: Node) -> bool:
        columns = self.columns_of(node.keys)
        sides = (node.values[at] for side in ("clue", "answer") for at in columns.get(side, ()))
        return any(map(text_of, sides))

    def entry(self, node: Node) -> QuizEntry:
        texts, lists = {}, {}
        columns = self.columns_of(node.keys)
        for field, found in columns.items():
            value = node.values[found[0]]
            if field not in LIST_FIELDS:
                texts[field] = value.strip() if isinstance(value, str) else text_of(value)
            elif len(found) > 1:
                lists[field] = [text_of(node.values[at]) for at in found]
            elif isinstance(value, str):
                lists[field] = split_list(value)
            else:
                lists[field] = texts_of(items_of(value))
        if isinstance(clue := node.values[columns.get("clue", [0])[0]], Node):
            lists["media"] = [*lists.get("media", ()), *_links_in(clue)]
        _take_listed(node, columns, texts, lists)
        if (texts.get("answer") or "ticks" in lists) and node.keys not in self._seen:
            self._seen.add(node.keys)
            self.named = {field: node.keys[at[0]] for field, at in columns.items()} | self.named
        return entry_of(self.where, node.line, texts, lists)

    def _parallel(self, node: Node, columns: Columns) -> Iterator[QuizEntry]:
        """Reads `{"questions": [...], "answers": [...]}`, or the same with lists of lists."""
        used = {node.keys[found[0]]: node.values[found[0]] for found in columns.values()}
        keyed = node.values[columns["clue"][0]] if "clue" in columns else None
        clues, answers = items_of(keyed), items_of(node.values[columns["answer"][0]])
        is_grid = any(not isinstance(item, str) and not text_of(item) for item in clues)
        labels = [node.keys[columns[f][0]] for f in ("category", "value") if f in columns]
        # In a grid, one of the two runs down and the other across.
        across = [key for key in labels if is_grid and len(items_of(used[key])) != len(clues)]
        if is_grid and len(labels) == 2 and not across:
            across = labels[1:]
        for at in range(len(clues)):
            name = keyed.keys[at] if isinstance(keyed, Node) else ""
            picked = tuple(v if key in across else _at(v, at, name) for key, v in used.items())
            entries: Sequence[QuizEntry] = self.entries(Node(node.line, tuple(used), picked))
            if len(clues) != len(answers) and not name:
                fault = f"its list has {len(clues)} clues but {len(answers)} answers"
                entries = filled(entries, "fault", fault)
            if is_grid:
                entries = filled(entries, "category", name or f"Category {at + 1}")
            elif (values.points_in(name) or 0) >= 100 and len(clues) <= 10:
                entries = filled(entries, "value", name)
            yield from entries


def _take_listed(
    node: Node, columns: Columns, texts: dict[str, str], lists: dict[str, list[str]]
) -> None:
    """Finds the answer where it is a list, or is marked or named among the choices."""
    listing = _listing(node, columns)
    ticks = list(map(text_of, items_of(listing)))
    if len(ticks) == len(lists.get("choices", ())) > 2 and all(map(values.is_truth, ticks)):
        texts["answer"], lists["ticks"] = "", ticks
    elif isinstance(listing, list) and (pick := _pick_among(listing, node)):
        texts["answer"], lists["choices"] = pick, list(listing)
    elif isinstance(listing, list):
        _take_answers(listing, texts, lists)
    if "choices" in columns and (answer := texts.get("answer")):
        meant = _with_the_id(node.values[columns["choices"][0]], answer, lists["choices"])
        texts["answer"] = meant or answer


def _listing(node: Node, columns: Columns) -> Any:
    """Gives the choices if they have ticks, since those say more than a remark on them can."""
    sides = [node.values[columns[field][0]] for field in ("answer", "choices") if field in columns]
    is_ticked = sides[1:] and has_named_ticks(sides[1])
    return sides[1] if is_ticked else next(iter(sides), "")


def _at(value: Any, at: int, name: str) -> Any:
    """Gives a parallel list's part at a position, or a parallel object's under a name."""
    if isinstance(value, Node) and name:
        at = at if value.keys[at : at + 1] == (name,) else (*value.keys, name).index(name)
    items = items_of(value)
    return value if isinstance(value, str) else items[at] if at < len(items) else ""


def _links_in(clue: Node) -> list[str]:
    """Gives the pictures and addresses in a clue that is an object."""
    media = fields_of(clue.keys).get("media", ())
    at = [*media, *(n for n, key in enumerate(clue.keys) if column_key(key) in ("url", "src"))]
    return [link for n in at if (link := text_of(clue.values[n]))]


def _pick_among(listing: list[Any], node: Node) -> str:
    """Gives the text or position, under a key like `solution`, that makes `answers` choices."""
    if len(listing) < 2 or not all(isinstance(item, str) for item in listing):
        return ""
    picks = (text_of(value) for key, value in node.items() if _PICK.fullmatch(column_key(key)))
    return next((p for p in picks if p in listing or re.fullmatch("[0-9A-Ha-h]", p)), "")


def _with_the_id(listing: Any, answer: str, choices: list[str]) -> str:
    """Gives the one choice that has the answer for its key or its id."""
    items = items_of(listing)
    if len(answer) < 2:
        return ""  # A letter or a figure is read as the place of a choice.
    if isinstance(listing, Node):
        is_it = [key == answer for key in listing.keys]
    else:
        is_it = [
            isinstance(item, Node) and answer in item.values and text != answer
            for item, text in zip(items, choices, strict=False)
        ]
    is_plain = sum(is_it) == 1 and len(is_it) == len(choices) and answer not in choices
    return choices[is_it.index(True)] if is_plain else ""


def _take_answers(listing: list[Any], texts: dict[str, str], lists: dict[str, list[str]]) -> None:
    """Takes a list as several right answers, or as choices of which the right ones are marked."""
    if ticks := ticks_among(listing):
        texts["answer"], lists["ticks"] = "", ticks
        lists["choices"] = texts_of(listing)
    elif "answer" in texts:
        texts["answer"], *others = list(map(text_of, listing)) or [""]
        right = [text for text in others if text not in lists.get("wrong", ())]
        lists["accept"] = [*right, *lists.get("accept", ())]
