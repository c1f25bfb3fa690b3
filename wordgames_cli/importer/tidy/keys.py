"""The letters and numbers by which answers point to their choices."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from string import ascii_lowercase

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.files.quiz_file import QuizFile, Syntax
from wordgames_cli.importer.shared.letters import place_of_letter
from wordgames_cli.importer.shared.names import field_named
from wordgames_cli.importer.shared.reading import QuizEntry, Reading

_KEY = regex(
    r"(?:(?:option|choice|answer|ans|opt)[ _]?)?\(?([a-h]|\d)(?:\.0|[.):])?", re.IGNORECASE
)
_BETWEEN_KEYS = regex(r"\s*[,;/&|+，、]\s*(?:and )?| and |(?<=^.) (?=.\b)|(?<= .) (?=.\b)")
_WORDS_AND_A_KEY = regex(r"(\D{0,30})\d([^\x00-\u024f]?|[.)])|(\D{2,30}?)\(?\w[.)]{0,2}")


def with_bare_keys(entries: list[QuizEntry]) -> list[QuizEntry]:
    """Drops the words that every answer has around its letter or number, as in `letra b`."""
    # An answer that is worded as its choices are, as `5 cm` may be, is one of them.
    wordings = Counter(
        wording
        for entry in entries[:300]
        if entry.choices and entry.answer not in entry.choices
        if (wording := _wording_of(entry.answer)) and wording not in map(_wording_of, entry.choices)
    )
    [((before, after), count)] = wordings.most_common(1) or [(("", ""), 0)]
    if count < max(0.7 * len(entries[:300]), 2):
        return entries
    return [e._replace(answer=e.answer.removeprefix(before).removesuffix(after)) for e in entries]


def _wording_of(answer: str) -> tuple[str, str] | None:
    """Gives what stands before and after an answer's one figure, or before its last letter."""
    found = _WORDS_AND_A_KEY.fullmatch(answer)
    return found and (found[1] or found[3] or "", found[2] or "")


@lru_cache(maxsize=256)
def keys_in(answer: str) -> list[str]:
    """Gives `b` for `Option B`, `1` and `3` for `1,3`, and none for any other text."""
    found = [_KEY.fullmatch(_in_latin(part)) for part in _BETWEEN_KEYS.split(_spaced(answer))]
    return [each[1].lower() for each in found if each] if all(found) else []


def _spaced(answer: str) -> str:
    """Gives `A,C` for `AC` and `1,3` for `[1, 3]`."""
    bare = re.sub(r"^\[(.*)\]$", lambda found: re.sub("['\"]", "", found[1]), answer[:100])
    return ",".join(bare) if re.fullmatch("A?B?C?D?E?F?", bare) else bare


def _in_latin(key: str) -> str:
    word, _, last = key.rpartition(" ")
    key = last if word.isalpha() and field_named(word) == "answer" else key
    place = place_of_letter(key.strip("().（）"))
    if place is None:
        return re.sub(r"\d", lambda digit: str(int(digit[0])), key)
    return ascii_lowercase[place]


def first_number(asked: Sequence[QuizEntry], reading: Reading, file: QuizFile) -> int | None:
    """Gives the number by which the answers mean the first choice, if anything tells."""
    told = [(text, str(len(e.choices))) for e in asked for text in (e.answer, *e.accept)]
    keys = [(key, count) for text, count in told for key in keys_in(text)]
    if any(key == "0" for key, _ in keys):
        return 0
    if any(key == count for key, count in keys):
        return 1
    if (first := _first_by_names(reading, file)) is not None:
        return first
    # The same first choice in every question, with other texts after it, is only a filler.
    is_a_filler = len({e.choices[0] for e in asked}) == 1 < len({e.choices[1:2] for e in asked})
    return 0 if is_a_filler and {key for key, _ in keys} == {"1"} else None


def _first_by_names(reading: Reading, file: QuizFile) -> int | None:
    """Gives the number of the first choice, if the file numbers them or is no program's own."""
    numbered = re.match(r"`[^`\d]*([01])\W*`", reading.columns.get("choices", ""))
    if re.search("(?i)index|idx", reading.columns.get("answer", "")):
        return 0 if file.tree is not None or (numbered and numbered[1] == "0") else None
    if numbered:
        return int(numbered[1])
    return 1 if file.is_text_in(reading) or file.syntax in (Syntax.XLSX, Syntax.DOCX) else None
