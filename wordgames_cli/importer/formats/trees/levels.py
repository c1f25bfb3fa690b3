"""What the levels above the clues in a JSON or YAML tree say about them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.files.tree import Node, items_of
from wordgames_cli.importer.guess.items import text_of
from wordgames_cli.importer.guess.sides import is_a_statement
from wordgames_cli.importer.shared import values
from wordgames_cli.importer.shared.names import column_key, fields_of
from wordgames_cli.importer.shared.reading import QuizEntry, filled
from wordgames_cli.model import ROUNDS, About

# Keys that say what they hold, and are not its name.
_CONTAINER = regex(
    "question|clue|cell|item|data|result|entrie|card|flashcard|tile|square|row|column|content"
    "|categorie|category|topic|round|game|board|jeopardy|quiz|trivia|list|value|qa|problem|record"
    "|gameboard|gamedata|questionlist|questionset|set|episode|show|pack|fragen|pregunta"
)
_GAMES = frozenset({"game", "episode", "show", "quizze", "pack"})
_NAME_KEYS = ("name", "title", "label", "header", "heading", "nom", "nombre", "titel", "id")
_ABOUT_KEYS = ("meta", "metadata", "info", "game")
_ROUND_WORDS = ("single", "double", "triple")
_STAND_IN = "Category "
_WITH_VALUE = regex(r"(?:q|question|clue)(\d+00)")
# A count, or what a database made up.
_NO_NAME = regex(
    r"(?:(?i:q|question|clue|row|item|card) ?|[a-z]*)[_-]?\d+|(?=.*\d)[a-zA-Z\d-]{6,}|[\w-]{20}"
)

Entries = Sequence[QuizEntry]


def under_keys(children: Sequence[tuple[str, Entries]], node: Node, outer: str | None) -> Entries:
    """Gives the entries with what their keys in `node` say. `outer` is None for the whole file."""
    # Where an object has a name, the one key that holds its clues is no name, whatever it is.
    is_named = outer is not None and any(
        isinstance(value, str) and column_key(key) in ("name", "title", "category")
        for key, value in node.items()
    )
    only = children[0][1] if is_named and len(children) == 1 else ()
    if len(only) > 2 and _lacks_category(only):
        return only
    # Beside `Rivers`, even `Games` is a category's name.
    has_names = any(
        _lacks_category(entries) and not (_is_container(key) or values.is_final(key))
        for key, entries in children
    )
    found: list[QuizEntry] = []
    for key, entries in children:
        if not _is_container(key) or values.names_a_round(key):
            found += _under_key(key, entries, is_round=column_key(outer or "") == "round")
        else:
            found += filled(entries, "category", key) if has_names else entries
    return found


def _is_container(key: str) -> bool:
    return bool(_CONTAINER.fullmatch(column_key(key)))


def _under_key(key: str, entries: Entries, *, is_round: bool) -> Entries:
    final = values.final_category(key)
    is_board = not _lacks_category(entries)
    if final is not None and (len(entries) < 3 or is_board):
        return filled(filled(entries, "round", values.FINAL), "category", final)
    if column_key(key) == "dailydouble":
        return [entry._replace(daily_double=True) for entry in entries]
    if (values.points_in(key) or 0) > 9 and _is_one_row(entries):
        return filled(entries, "value", key)
    if len(entries) == 1 and (amount := _WITH_VALUE.fullmatch(column_key(key))):
        return filled(entries, "value", amount[1])
    if not is_board and key.lower() in ("easy", "medium", "hard"):
        return filled(entries, "difficulty", key)
    if len(entries) == 1 and _NO_NAME.fullmatch(key):
        return entries
    is_numbered = values.round_number(key) in ROUNDS and not any(e.round for e in entries)
    if is_round or values.names_a_round(key) or (is_board and is_numbered):
        return filled(entries, "round", key)
    is_game = is_board and not _is_one_category(entries)
    return filled(entries, "game" if is_game else "category", key)


def inside_object(node: Node, entries: Entries, key: str | None) -> Entries:
    """Gives the entries with what `node` says of them. `key` is None for the whole file."""
    said = {field: text_of(node.values[at[0]]) for field, at in fields_of(node.keys).items()}
    texts = {column_key(k): value for k, value in node.items() if isinstance(value, str) and value}
    if texts.get("id", "").isdigit() and "cells" not in node.keys:
        del texts["id"]
    name = next((texts[k] for k in _NAME_KEYS if k in texts), "")
    # A subject stands for the category only where that has no name. An id may be a mere code.
    is_named = bool(key and name) and (name != texts.get("id") or "cells" in node.keys)
    if is_named and "subject" in texts and said.get("category") == texts["subject"]:
        said["subject"] = said.pop("category")
    for field in said.keys() & {"round", "value", "difficulty", "subject"}:
        entries = filled(entries, field, "" if values.is_nothing(said[field]) else said[field])
    entries = filled(entries, "game", said.get("game") or said.get("date", ""))
    if values.is_yes(said.get("final", "")) or (values.is_final(name) and len(entries) < 3):
        entries = filled(entries, "round", values.FINAL)
    entries = _with_values(node, _with_category_names(node, entries, name))
    if _lacks_category(entries):
        # With keys in another language, a category's one text is still its name.
        only = next(iter(texts.values())) if len(texts) == 1 and key and not said else ""
        only = "" if is_a_statement(only) else only
        entries = filled(entries, "category", said.get("category") or name or only)
        description = texts.get("description") or texts.get("comment", "")
        return entries if key is None else filled(entries, "description", description)
    if key is None:
        return entries
    if values.names_a_round(name) or column_key(key) == "round" or name.lower() in _ROUND_WORDS:
        return filled(entries, "round", name)
    is_game = not _is_one_category(entries) or column_key(key) in _GAMES
    return filled(entries, "game", name) if is_game else entries


def in_order(groups: Sequence[Entries], key: str) -> Iterator[QuizEntry]:
    """Gives the entries of a list's items. An item with no name goes by its place."""
    word = column_key(key)
    if all(len(group) == 1 for group in groups) and word != "round":
        yield from (group[0] for group in groups)
        return
    is_rows = all(len({e.value for e in group}) == 1 and group[0].value for group in groups)
    boards = [g for g in groups if not _is_one_category(g) and not _is_one_row(g)]
    for number, group in enumerate(groups, start=1):
        if word == "round":
            yield from filled(group, "round", str(number))
        elif _lacks_category(group) and not values.is_final(group[0].round):
            for column, entry in enumerate(group, start=1):
                yield entry._replace(category=f"{_STAND_IN}{column if is_rows else number}")
        elif len(boards) > 1 and not any(entry.game for entry in group):
            has_rounds = len({entry.round for entry in group}) > 1
            is_game = word in _GAMES or has_rounds or (len(boards) > 3 and not group[0].round)
            yield from filled(group, "game" if is_game else "round", str(number))
        else:
            yield from group


def _lacks_category(entries: Entries) -> bool:
    return not any(entry.category for entry in entries)


def _with_category_names(node: Node, entries: Entries, own_name: str) -> Entries:
    """Names the categories that clues know only by an id, or by a place in a list beside them."""
    lists = ("categorie", "topic", "header", "column")
    items = items_of(next((v for k, v in node.items() if column_key(k) in lists), []))
    names = {v: own_name for key, v in node.items() if key == "id" and isinstance(v, str)}
    if not all(i.is_flat if isinstance(i, Node) else isinstance(i, str) for i in items):
        items = ()
    if items and _lacks_category(entries):
        entries = _dealt_out(entries, len(items))
    used = {entry.category.removesuffix(".0") for entry in entries} if items else set()
    is_by_place = not used & set(map(text_of, items))
    for number, item in enumerate(items, start=1):
        names[f"{_STAND_IN}{number}"] = name = text_of(item)
        if isinstance(item, Node) and "id" in item.keys:
            names[text_of(item.values[item.keys.index("id")])] = name
        elif is_by_place:
            names[str(number - ("0" in used))] = name
    return [
        e._replace(category=name, marks=(*e.marks, e.category))
        if (name := names.get(e.category.removesuffix(".0"), ""))
        else e
        for e in entries
    ]


def _dealt_out(entries: Entries, width: int) -> Entries:
    """Deals one list into categories, if its values show whether it runs down or across."""
    amounts = [entry.value for entry in entries]
    height = len(set(amounts))
    is_down = amounts == amounts[:height] * width
    is_across = amounts == [amount for amount in amounts[::width] for _ in range(width)]
    if height < 2 or height * width != len(entries) or not (is_down or is_across):
        return entries
    return [
        entry._replace(category=f"{_STAND_IN}{(at // height if is_down else at % width) + 1}")
        for at, entry in enumerate(entries)
    ]


def _with_values(node: Node, entries: Entries) -> Entries:
    """Gives the entries their rows' values, if those are listed once beside the categories."""
    found = fields_of(node.keys).get("value", ())
    amounts = [text_of(item) for at in found for item in items_of(node.values[at])]
    if not amounts or not all(map(values.points_in, amounts)):
        return entries
    rows: defaultdict[tuple[str, str], Iterator[str]] = defaultdict(amounts.__iter__)
    return [filled([e], "value", next(rows[e.round, e.category], ""))[0] for e in entries]


def about_of(top: Node) -> About:
    inner = [v for k, v in top.items() if isinstance(v, Node) and column_key(k) in _ABOUT_KEYS]
    said = {column_key(k): v for node in (*inner, top) for k, v in node.items()}
    author = said.get("author", "")
    return About(
        title=text_of(said.get("title") or said.get("name")),
        description=text_of(said.get("description")),
        authors=tuple(filter(None, map(text_of, author if isinstance(author, list) else [author]))),
        license=text_of(said.get("license")),
        source=text_of(said.get("source")),
    )


def _is_one_category(entries: Entries) -> bool:
    return len({entry.category for entry in entries}) == 1


def _is_one_row(entries: Entries) -> bool:
    """Whether no two of them share a category."""
    return len({entry.category for entry in entries}) == len(entries)
