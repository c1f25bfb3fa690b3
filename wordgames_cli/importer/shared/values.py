"""Values, rounds and yes-or-no marks, as people write them, and what a column mostly holds."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from wordgames_cli.common.limits import MOST_POINTS
from wordgames_cli.common.regex import regex
from wordgames_cli.common.text import fold

FINAL = "Final"
NUMBER = regex(r"\W*\d[\W\d]*")

_NOTHING = frozenset({"", "-", "--", "none", "null", "nil", "n/a", "na", "nan", "~", "?"})
_YES = frozenset({"true", "t", "yes", "y", "x", "*", "✓", "✔", "dd", "daily double", "ja", "oui"})
_MARKS = frozenset({"true", "false", "yes", "no", "y", "n", "0", "1", "x", "dd", "✓", "✔"})
TRUTHS = ("True", "False")
_DAILY_DOUBLE = regex(r"[(\[]?\b(?:dd|daily[ _-]?double)\b[)\]:!]*")
_AMOUNT = regex(
    r"""[$€£¥]?\ ?
    (?: (?P<grouped> \d{1,3} (?:[,.\ ']\d{3}){1,2} ) (?:[.,]00?)?
      | (?P<plain> \d{1,9} (?:[.,]\d{1,15})? (?:e\+?\d\d?)? ) )
    \ ?(?:[$€£¥]|p|pts?\.?|points?|dollars?|usd|eur|punkte|puntos)?""",
    re.VERBOSE | re.ASCII,
)
_FINAL = regex(r"(?:the )?(?:finale?|fj)(?: ?jeopardy)?(?: ?(?:round|question|clue))?")
_FINAL_WITH_CATEGORY = regex(
    r"final(?: jeopardy!?| round)?\s*(?::|[-–—]\s|\((?=.*\)$))\s*(.+?)\)?", re.IGNORECASE
)
_ROUND_WORDS = (
    "1 one first 1st i single j sj",
    "2 two second 2nd ii double dj",
    "3 three third 3rd iii triple tj",
)
_ROUNDS = {word: n for n, words in enumerate(_ROUND_WORDS, start=1) for word in words.split()}
_ROUND_FILLER = regex(r"jeopardy|round|runde|ronda|manche|board|categories|^r(?=\d)|the | ")
_DIFFICULTIES = {"easy": 2, "medium": 5, "moderate": 5, "normal": 5, "hard": 8, "difficult": 8}


def mostly(test: Callable[[str], object], texts: Sequence[str], share: float = 0.8) -> bool:
    """Whether that share of the texts pass, the empty ones aside."""
    filled = [text for text in texts if text]
    passing, needed = len(filled), share * len(filled)
    for text in filled:
        if not test(text) and (passing := passing - 1) < needed:
            return False
    return bool(filled)


def commonest(texts: Iterable[str]) -> tuple[str, int]:
    """Gives the text that comes most often, and how often that is."""
    return next(iter(Counter(texts).most_common(1)), ("", 0))


def usual_length(texts: Sequence[str]) -> float:
    return sum(map(len, texts)) / max(len(texts) - texts.count(""), 1)


def is_truth(text: str) -> bool:
    return text.capitalize() in TRUTHS


def is_mark(text: str) -> bool:
    return text.lower() in _MARKS


def is_nothing(text: str) -> bool:
    return text.lower() in _NOTHING


@lru_cache(maxsize=4096)
def points_in(text: str) -> int | None:
    """Gives the whole number in `$1,200`, `1.200`, `200.0` or `200 pts`."""
    # One scraper writes each value as a Python tuple: `(200,)`.
    bare = re.sub(r"^\((.*),\)$", r"\1", _DAILY_DOUBLE.sub("", fold(text)).strip())
    found = _AMOUNT.fullmatch(bare)
    if not found:
        return None
    if found["grouped"]:
        return int(re.sub(r"\D", "", found["grouped"]))
    number = float(found["plain"].replace(",", "."))
    return int(number) if number.is_integer() and number <= MOST_POINTS else None


@lru_cache(maxsize=4096)
def says_daily_double(value: str) -> bool:
    return bool(_DAILY_DOUBLE.search(value.lower()))


@lru_cache(maxsize=4096)
def is_yes(text: str) -> bool:
    return text.lower() in _YES or bool(points_in(text))


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", fold(text)))


@lru_cache(maxsize=4096)
def is_final(text: str) -> bool:
    return text.lstrip()[:1] in "FfTt" and bool(_FINAL.fullmatch(_words(text)))


@lru_cache(maxsize=4096)
def final_category(text: str) -> str | None:
    """Gives `Lakes` for `Final Jeopardy: Lakes`, nothing for `Final`, and else None."""
    if is_final(text):
        return ""
    found = _FINAL_WITH_CATEGORY.fullmatch(text)
    return found[1] if found else None


@lru_cache(maxsize=4096)
def round_number(text: str) -> int | None:
    if (number := points_in(text)) is not None:
        return number
    words = _words(text)
    rest = _ROUND_FILLER.sub("", words)
    if not rest:
        return 1 if "jeopardy" in words else None
    return _ROUNDS.get(rest) or points_in(rest)


@lru_cache(maxsize=4096)
def names_a_round(text: str) -> bool:
    """Whether a heading or a sheet's name is a round's. A bare `2` or `Double` need not be."""
    is_plain = bool(re.search(r"jeopardy|round|runde|ronda|^r\d$", text, re.IGNORECASE))
    return is_final(text) or (is_plain and round_number(text) is not None)


def difficulty_in(text: str) -> int | None:
    """Gives a difficulty as a number. A word goes on the synonym quiz's scale from 1 to 10."""
    return _DIFFICULTIES.get(text.lower()) or points_in(text)


def is_a_round_value(text: str) -> bool:
    """Whether it is a value that a board would have, and that an answer seldom is."""
    return (points_in(text) or 1) % 50 == 0
