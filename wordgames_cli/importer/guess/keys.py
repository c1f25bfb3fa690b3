"""What the keys of objects hold, where their names are not known."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.files.tree import Node
from wordgames_cli.importer.guess.choices import likeliest_clue
from wordgames_cli.importer.guess.columns import free_columns, guess_columns, sure_choices
from wordgames_cli.importer.guess.items import has_named_ticks, ticks_among
from wordgames_cli.importer.guess.sides import ASKS, asks
from wordgames_cli.importer.shared.names import CLUE_NAMES, column_key, fields_of, given_columns
from wordgames_cli.importer.shared.sheet import Row
from wordgames_cli.importer.shared.values import is_yes, mostly, points_in, usual_length

_MOST_KEYS = 60
_EITHER_LIST = ("variant", "alternative")
_KEY = regex(r"[0-4A-Ea-e]")
_ASKING = 5
"""A text that asks outweighs so many that do not, such as its choices."""


def as_table(nodes: Sequence[Node]) -> tuple[list[str], list[Row]]:
    """Gives the keys and values of the objects that have the most text of their own."""
    sizes: Counter[tuple[str, ...]] = Counter()
    for node in (node for node in nodes if 1 < len(node.keys) <= _MOST_KEYS):
        longest = max((v for v in node.values if isinstance(v, str)), key=len, default="")
        sizes[node.keys] += len(longest) * (_ASKING if asks(longest) else 1)
        # An object of choices is part of its question, which is the one to show.
        sizes[node.keys] += sum(len(_cell(value)) for value in node.values if _has_ticks(value))
    [(keys, size)] = sizes.most_common(1) or [((), 0)]
    alike = [node for node in nodes if size and 2 * len({*keys} & {*node.keys}) > len(keys)]
    names = list(dict.fromkeys(key for node in alike for key in node.keys))[:_MOST_KEYS]
    objects = ((node.line, dict(node.items())) for node in alike)
    return names, [Row(at, [_cell(said.get(name, "")) for name in names]) for at, said in objects]


def _has_ticks(value: Any) -> bool:
    return isinstance(value, list) and len(value) < 12 and bool(ticks_among(value))


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return value
    return " | ".join(map(_cell, value.values if isinstance(value, Node) else value))


def choices_key(nodes: Sequence[Node], given: Mapping[str, str]) -> dict[str, str]:
    """Gives the key of the choices, if they are ticked or the answers pick among them."""
    if not given and (ticked := _ticked_choices(nodes[:200])):
        return ticked
    keys, rows = as_table(nodes[:200])
    known = fields_of(keys, given_columns(given, keys))
    if not {"clue", "answer"} <= known.keys() or known.keys() & {"choices", "wrong"}:
        return {}
    # `variants` and `alternatives` are choices where the answers are letters or numbers.
    others = [at for at in known.get("accept", ()) if column_key(keys[at]) in _EITHER_LIST]
    others = known.pop("accept") if others and "accept" not in given else []
    answers = [row.at(known["answer"][0]) for row in rows]
    are_keys = mostly(_KEY.fullmatch, answers, 1)
    are_lists = mostly(lambda text: text.count(" | ") > 1, [r.at(n) for n in others for r in rows])
    picked = {"choices": others} if are_keys and are_lists else sure_choices(rows, keys, known)
    return {"choices": ",".join(keys[at] for at in picked["choices"])} if picked else {}


def _ticked_choices(nodes: Sequence[Node]) -> dict[str, str]:
    """Gives the keys of questions that each have a list of objects, of which one is marked true."""
    found = [(node, key) for node in nodes for key, value in node.items() if _has_ticks(value)]
    keys, rows = as_table([node for node, _ in found])
    if len({key for _, key in found}) != 1 or (key := found[0][1]) not in keys:
        return {}
    known, lists = fields_of(keys), [dict(node.items())[key] for node, _ in found]
    # Beside an answer, a flag of unknown name may say who chose what.
    answers = [rows[0].at(at) for at in known.get("answer", ()) if keys[at] != key]
    if answers and not has_named_ticks(lists[0]):
        return {}
    counts = [sum(map(is_yes, ticks_among(each))) for each in lists]
    others = free_columns(rows, {"choices": [keys.index(key)]})
    if not others or counts.count(1) < 0.6 * len(counts):
        return {}
    # A category of statements has such a list too, but its own text is only a name.
    clue, named = likeliest_clue(others), known.get("clue", ())
    clue = next((at for at in named if column_key(keys[at]) in CLUE_NAMES and at in others), clue)
    are_asked = mostly(asks, others[clue], 0.5) or column_key(keys[clue]) in CLUE_NAMES
    return {"clue": keys[clue], "choices": key} if are_asked else {}


def guess_keys(nodes: Sequence[Node], given: Mapping[str, str]) -> dict[str, str] | None:
    """Guesses each field's key from the contents of the objects."""
    keys, rows = as_table(nodes)
    # Keys that are values hold a category's cells, and one is not another's answer.
    if len(rows) < 2 or any((points_in(key) or 0) > 9 for key in keys):
        return None
    known = fields_of(keys, given_columns(given, keys))
    # `value` may just as well be an answer, so its contents decide.
    if "value" not in given:
        known.pop("value", None)
    ticked = {key for node in nodes for key, value in node.items() if _has_ticks(value)} & {*keys}
    others = free_columns(rows, {"choices": list(map(keys.index, ticked))})
    if len(ticked) == 1 and others and not known.keys() & {"answer", "choices"}:
        known = {"clue": [likeliest_clue(others)], "choices": [keys.index(min(ticked))]} | known
    columns = guess_columns(rows, known, keys)
    cells = free_columns(rows, {}).values()
    if not columns or not any(
        usual_length(each) >= 12 or mostly(ASKS.search, each) for each in cells
    ):
        return None
    lists = {key for node in nodes for key, value in node.items() if not isinstance(value, str)}
    lists.add("id")  # That is no side either.
    if any(keys[at] in lists for side in ("clue", "answer") for at in columns.get(side, ())):
        return None
    return {field: ",".join(keys[at] for at in found) for field, found in columns.items()}
