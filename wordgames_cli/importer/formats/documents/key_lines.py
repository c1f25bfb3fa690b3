"""Making a plain list of a key that is along a line, in a table or above its questions."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise, takewhile, zip_longest

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.formats.documents.choices import starts_with_a_letter
from wordgames_cli.importer.formats.documents.lines import QUESTION_MARKS, Line
from wordgames_cli.importer.formats.documents.numbers import NUMBER
from wordgames_cli.importer.guess.choices import repeats
from wordgames_cli.importer.guess.sides import ASKS
from wordgames_cli.importer.shared.letters import place_of_letter
from wordgames_cli.importer.shared.names import field_named
from wordgames_cli.importer.shared.sheet import Row
from wordgames_cli.importer.shared.values import mostly, usual_length

KEY_HEADING = regex(
    r"(?i)(?=.{,100}$)[\W_]*(?:[\w&]+ ){0,3}\W*(?:answer (?:key|sheet)|answers|solutions|^key)"
    r"(?: ?[-–(].{0,30})?[\W_]*"
)
# A label, or the letter or numeral of a part of the test.
_KEYS_LABEL = r"(?:[^:：]{1,40}[:：]\s*|[A-Z]{1,3}[.)]?\s+)?"
_MAY_BE_A_KEY = regex(rf"^{_KEYS_LABEL}\d+\D+\d|[:：] *[a-hA-H][,; ]|^\|")
_LETTER_KEY = regex(
    r"(\d{1,4}) ?[-–.):=．、]{0,2} ?([^\W\d]|(?<=\d[-–])\d)(?:[,;/|、，\s]+(?:[-–] )?|\.?$)"
)
_LETTER_KEYS = regex(rf"(?:[^:：]{{1,40}}[:：]\s*)?(?P<keys>(?:{_LETTER_KEY.pattern}){{2,}}+)")
_BARE_KEYS = regex(r"[^:：]{1,40}[:：] *((?:[a-hA-H](?:[,;] ?| - | |\.?$))++)")
_RANGE = regex(r"(?<!\d)(\d{1,3}) ?[-–—~～] ?(\d{1,3})\W{0,3}((?:[A-H] ?){2,})(?![^\W\d])")
_KEY_SIGN = r"[.)]\s|\s?[-–]\s?(?!\d)|\s|(?=[a-hA-H]\b)"
_FIRST_TEXT_KEY = regex(rf"(?:(?=\d)|(?!\d){_KEYS_LABEL})(\d{{1,3}})({_KEY_SIGN})")
_GAP = r"[,;]\s*|\s\s+|\t"
_WORD = regex(r"[^\W\d]{2}")
_MOST_TOP_LINES = 6

Keys = list[tuple[int, str]]
"""Each answer after its question's number."""


def with_keys_apart(lines: Sequence[Line]) -> list[Line]:
    """Gives a line to each answer of a key such as `Key: 1-B 2-C`, or of one in a table."""
    lines, written = _with_key_last(lines), list[Line]()
    end = 0
    for at, line in enumerate(lines):
        if at < end:
            continue
        size, keys = (
            _keys_from(lines, at) if at > 1 and _MAY_BE_A_KEY.search(line.text) else (0, [])
        )
        if not keys:
            written.append(line)
            continue
        end = at + size
        for each in lines[at - bool(KEY_HEADING.fullmatch(lines[at - 1].text)) : end]:
            each.field = "key"
        written += lines[at:end]
        written += (
            Line(line.line, line.row, t, t, field="clue", number=str(n)) for n, t in sorted(keys)
        )
    return written


def _with_key_last(lines: Sequence[Line]) -> Sequence[Line]:
    """Moves a key that stands above its questions to the end, where keys are looked for."""
    top = enumerate(lines[:_MOST_TOP_LINES])
    start = next((at for at, line in top if _opens_a_key(line)), None)
    if start is None or any(line.asks for line in lines[:start]):
        return lines
    first = start + bool(KEY_HEADING.fullmatch(lines[start].text))
    listed = takewhile(_is_in_a_key, lines[first + 1 :])
    end = first + 1 + sum(1 for _ in listed)
    key, rest = lines[start:end], lines[end:]
    is_theirs = _answers(lines[first:end], rest) and not any(map(_opens_a_key, rest))
    return [*lines[:start], *rest, *key] if is_theirs else lines


def _answers(key: Sequence[Line], below: Sequence[Line]) -> bool:
    """Whether it answers what is below it, and is no first round under a title like `Answers`."""
    told = [line.text.rpartition(":")[2] for line in key]
    if not any(map(_WORD.search, told)) and any(starts_with_a_letter(e.text) for e in below):
        return True
    asked = [line.text for line in below if NUMBER.match(line.text)][: max(len(key), 2)]
    are_open = mostly(lambda text: text.endswith(QUESTION_MARKS), asked, 0.3)
    is_shorter = are_open and (not key[1:] or usual_length(told) < 0.75 * usual_length(asked))
    return is_shorter and not any(map(ASKS.search, told))


def _opens_a_key(line: Line) -> bool:
    label, _, keys = line.text.partition(":")
    is_labelled = KEY_HEADING.fullmatch(label) and (not keys or _MAY_BE_A_KEY.search(line.text))
    return bool(is_labelled or _letter_keys(line) or _LETTER_KEY.fullmatch(line.text))


def _is_in_a_key(line: Line) -> bool:
    """Whether it goes on with a key, as the first question does not."""
    found = NUMBER.match(line.text)
    return line.text[0] == "|" or bool(found and not found["word"] and found["number"] != "1")


def _keys_from(lines: Sequence[Line], start: int) -> tuple[int, Keys]:
    """Gives how many lines a key has that starts here, with its answers."""
    line, above = lines[start], lines[start - 1]

    def following() -> Iterator[Line]:
        return (lines[at] for at in range(start, len(lines)))

    if line.text[0] == "|" != above.text[0]:
        piped = [e.text.strip("|") for e in takewhile(lambda e: e.text[0] == "|", following())]
        rows = [
            Row(0, list(map(str.strip, text.split("|")))) for text in piped if text.strip("-:| ")
        ]
        return len(piped), keys_in_table(rows)
    ranges = [] if above.opens else list(takewhile(bool, map(_ranges_of_letters, following())))
    if ranges:
        return len(ranges), list(chain(*ranges))
    letters = re.findall(r"\w", bare[1]) if (bare := _BARE_KEYS.fullmatch(line.text)) else []
    # One question's several right choices have no letter twice.
    if len(set(letters)) < len(letters):
        return 1, list(enumerate(letters, start=1))
    # Straight under a question, numbered texts are its choices or the steps of its answer.
    may_be_texts = line.is_apart or line.text[0].isalpha() or not above.opens
    # With no label or heading, `1 dog, 2 cats` is no key.
    is_plain = re.match(r"\d+ \w", line.text) and not KEY_HEADING.fullmatch(above.text)
    may_be_texts = may_be_texts and not is_plain
    keys_in = _text_keys if may_be_texts and not _letter_keys(line) else _letter_keys
    # A key in columns goes on over several lines.
    keys, size = dict[int, str](), 0
    for run in takewhile(bool, map(keys_in, following())):
        # Each part of a test may count from 1 again, and has a line of its own.
        if not keys.keys().isdisjoint(dict(run)) or len(keys) > start:
            break
        keys.update(run)
        size += 1
    return size, list(keys.items()) if len(keys) <= start else []


def _ranges_of_letters(line: Line) -> Keys:
    """Gives the answers in `1-5 ABBCD 6-8 CAD`."""
    ranges = [(int(a), int(b), re.sub(r"\W", "", keys)) for a, b, keys in _RANGE.findall(line.text)]
    if not all(last - first + 1 == len(keys) > 1 for first, last, keys in ranges):
        return []
    return [pair for first, _, keys in ranges for pair in enumerate(keys, start=first)]


def _letter_keys(line: Line) -> Keys:
    run = _LETTER_KEYS.fullmatch(line.text)
    keys = [(int(n), letter) for n, letter in _LETTER_KEY.findall(run["keys"])] if run else []
    is_a_run = keys[2:] and all(b == a + 1 for (a, _), (b, _) in pairwise(keys))
    letters = {letter for _, letter in keys}
    if None not in map(place_of_letter, letters):
        # `2a, 3b` may be algebra.
        return keys if is_a_run or not re.search(r"\d[^\W\d]", line.text) else []
    return keys if is_a_run and (len(letters) == 2 or "".join(letters).isdigit()) else []


def _text_keys(line: Line) -> Keys:
    """Gives the answers in `Key: 1) Mars, 2) 9. May, 3) Peru`, going by the numbers in turn."""
    first = _FIRST_TEXT_KEY.match(line.text)
    if not first or ASKS.search(line.text[-2:]):
        return []
    keys, number, rest = [], int(first[1]), line.text[first.end() :]
    # With no sign after them, numbers must follow a comma or a gap to be told from amounts.
    gap, sign = (r"[,;]?\s+", re.escape(first[2])) if first[2].strip() else (_GAP, _KEY_SIGN)
    while after := re.search(rf"(?:{gap}){number + 1}(?:{sign})", rest):
        keys.append((number, rest[: after.start()].strip()))
        number, rest = number + 1, rest[after.end() :]
    return [*keys, (number, rest.strip())] if keys[1:] else []


def _is_a_mark_scheme(rows: list[list[str]]) -> bool:
    """Whether answers follow their numbers, and then come marks to be won or guidance."""
    if rows and rows[0][2:] and field_named(rows[0][1]) == "answer":
        return rows[0][:2] != rows[0][2:4]
    return all(len(row) == 3 for row in rows) and repeats([row[2] for row in rows])


def keys_in_table(table: Sequence[Row]) -> Keys:
    """Gives the key that a table may be. Each answer is to the right of its number, or under it."""
    rows, whole = [row.texts for row in table], [row.cells for row in table]
    cells = list(chain(*rows))

    def number_in(text: str) -> int:
        found = NUMBER.fullmatch(text.strip(" .):") + ".")
        return int(found["number"]) if found else 0

    pairs: list[tuple[str, str]]
    if mostly(lambda text: NUMBER.match(text) and not number_in(text), cells, 1):
        pairs = [(n[0], n.string[n.end() :]) for n in filter(None, map(NUMBER.match, cells))]
    elif rows and len(rows) % 2 == 0 and mostly(number_in, rows[0][1:], 1) and rows[0][2:]:
        bands = zip(whole[::2], whole[1::2], strict=True)
        pairs = [pair for band in bands for pair in zip(*band, strict=False) if pair[1]]
    elif _is_a_mark_scheme(rows):
        pairs = [(row[0], row[1]) for row in rows if row[1:]]
    else:
        pairs = [
            p for row in whole for p in zip_longest(row[::2], row[1::2], fillvalue="") if any(p)
        ]
    keys = sorted((n, text) for first, text in pairs if (n := number_in(first)) and text)
    is_a_key = len(keys) >= max(0.7 * len(pairs), 2)
    return keys if is_a_key and not mostly(ASKS.search, [text for _, text in keys], 0.3) else []
