"""From the named fields of a row or an object to an entry."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import repeat
from sys import intern

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.shared import values
from wordgames_cli.importer.shared.reading import Ends, QuizEntry, unplayable
from wordgames_cli.model import Media

LIST_FIELDS = frozenset({"accept", "reject", "partial", "choices", "wrong", "ticks", "media"})

_PLACE = ("category", "round", "value", "game", "date", "difficulty")
_MARKS = ("kind", "final", "daily_double", "wager", "exact", "match_case")
_COMMON = frozenset({"clue", "answer", "description", *_PLACE, *_MARKS[:4]})
_NO_ANSWER = regex(r"(?i)poll|survey|open.?ended|essay|draw|slide|word.?cloud|match|reorder")
_USUAL = regex(r"(?i)no?|f|false|\$?0|normal|regular|boolean|multiple.*|mcq?|true.{1,4}false")
_TYPED = regex(r"(?i)fill|short|typ(?:e|ing)")


def entry_of(
    where: str, line: int, texts: Mapping[str, str], lists: Mapping[str, Sequence[str]]
) -> QuizEntry:
    get = texts.get
    place = _place(*map(get, ("round", "value", "game", "date", "difficulty", *_MARKS), repeat("")))
    # An archive repeats its categories and answers many times.
    entry = QuizEntry(
        where, line, get("clue", ""), intern(get("answer", "")), intern(get("category", "")),
        *place, _label(get("description", "")), _label(get("difficulty", "")),
    )  # fmt: skip
    if not lists and _COMMON.issuperset(texts) and entry.answer:
        return entry
    ends = Ends(*(get(name, "") for name in Ends._fields))
    entry = entry._replace(
        note=_label(get("note", "")),
        subject=_label(get("subject", "")),
        exact=values.is_yes(get("exact", "")),
        match_case=values.is_yes(get("match_case", "")),
        tolerance=_label(get("tolerance", "")),
        media=Media(alt=get("alt", "")),
        ends=ends if "left" in texts and (any(ends) or not entry.clue) else None,
    )
    entry, kind = _with_lists(entry, lists), get("kind", "")
    if not entry.answer and _NO_ANSWER.match(kind):
        return unplayable(where, line, entry.clue, kind, [*texts.values(), *entry.choices])
    if not entry.answer and _TYPED.match(kind):
        return with_answers(entry._replace(choices=()), entry.choices)
    return entry


@lru_cache(maxsize=4096)
def _place(
    in_round: str, value: str, game: str, date: str, difficulty: str, *marks: str
) -> tuple[str, str, str, bool, tuple[str, ...]]:
    """Gives the entry's round, value and game, whether it is a Daily Double, and its marks."""
    kind, final, daily_double, wager, *_ = marks
    spent = (*filter(_is_a_mark, marks), *filter(None, [game and date]))
    in_round, value = _label(in_round), _label(value)
    if (values.points_in(difficulty) or 0) >= 100:
        value = value or difficulty
    is_ticked = values.is_yes(daily_double) or values.is_yes(wager)
    is_double = is_ticked or values.says_daily_double(f"{value} {kind}")
    if values.is_final(value) or values.is_final(kind) or values.is_yes(final):
        in_round, value, spent = values.FINAL, "", (*spent, in_round, value)
    elif values.names_a_round(kind):
        in_round = in_round or kind
    return in_round, value, _label(game or date), is_double, spent


def _is_a_mark(text: str) -> bool:
    """Whether it is a known mark. Any other text in such a column is named as unused."""
    is_a_place = values.names_a_round(text) or values.says_daily_double(text)
    return is_a_place or values.is_yes(text) or bool(_USUAL.fullmatch(text) or _TYPED.match(text))


@lru_cache(maxsize=4096)
def _label(text: str) -> str:
    return "" if values.is_nothing(text) else intern(text)


def _with_lists(entry: QuizEntry, lists: Mapping[str, Sequence[str]]) -> QuizEntry:
    def given(name: str) -> tuple[str, ...]:
        return tuple(filter(None, lists.get(name, ())))

    # A gap keeps its place, because the answer may be a letter.
    choices = tuple(lists["choices"]) if given("choices") else ()
    entry = entry._replace(
        accept=given("accept"),
        reject=given("reject"),
        partial=given("partial"),
        choices=choices or (in_any_order(entry.answer, *given("wrong")) if given("wrong") else ()),
        links=tuple(text for text in given("media") if _label(text) and text != "false"),
        marks=(*entry.marks, *given("ticks")),
    )
    ticked = zip(choices, lists.get("ticks", ()), strict=False)
    return with_answers(entry, [choice for choice, tick in ticked if values.is_yes(tick)])


def with_answers(entry: QuizEntry, right: Sequence[str]) -> QuizEntry:
    """Makes the first of the `right` texts the answer, and accepts the others."""
    if not any(right):
        return entry
    answer, *others = filter(None, right)
    return entry._replace(answer=answer, accept=(*others, *entry.accept))


def in_any_order(*choices: str) -> tuple[str, ...]:
    """Sorts the choices of a file in which the right one is always the first."""

    def place(choice: str) -> tuple[bool, str]:
        text = choice.casefold()
        return text == "false" or text.endswith(("of the above", "of these")), text

    return tuple(sorted(choices, key=place))
