"""The choices among a quiz's lines, and which of them stand out from the others."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, groupby, takewhile
from typing import NamedTuple

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.files.word.paragraph import ITALIC, PLAIN, Look
from wordgames_cli.importer.formats.documents.lines import STRUCK_CHOICE, Line
from wordgames_cli.importer.shared.letters import place_of_letter
from wordgames_cli.importer.shared.lines import TICK
from wordgames_cli.importer.shared.names import field_named
from wordgames_cli.importer.shared.values import mostly

_BOX = r"[(（\[]\s{0,5}(?:[xX×✓✔]\s{0,5})?[)）\]]|[☐□○◯☒☑◉]"
_TICK = r"\*(?!\*)|>{2,}(?=\w[.)])|\+(?!\d)|[✓✔✅]\ufe0f?"
_SIGN = r"-\)|[.)]-(?=\s)|[.)．、）]"
_LETTER = regex(
    rf"(?:(?:{_BOX}|{_TICK}|[xX](?= \w[.)]))\s*|(?i:option|choice) )?"
    r"[(（\[]?(?P<letter>[^\W\d_])"
    rf"(?P<sign>{_SIGN}|[:\]]|(?<=[①-⑧])|(?P<weak> ?[-–/](?= )|(?=\s)))\s*(?=\S)"
)
_LETTER_INSIDE = regex(
    r"(?<![^\s☐☒☑✓？。])\*?[(（]?"
    rf"([^\W\d_](?={_SIGN}|[-–]\s|[\t\u3000])|[①-⑧]|(?:(?<![^\t])|(?<=  ))[a-h](?= ))"
    rf"({_SIGN}|[-–]|)"
)
_MAY_HAVE_TWO = regex(r"[-–.)．、）\]②-⑧☐☒☑\t\u3000]|  ")
_BOXED = regex(rf"(?:{_BOX})\s*(?=\S)")
_TYPED_BOX = regex(r"[xXoO] +\w|[+-] ?[^\s+=>-]")
_PAIRS_OF_SIGNS = ({"x", "o"}, {"+", "-"})
_BOX_INSIDE = regex(r"(?<!\S)(?:[(（\[](?: {1,5}| ?[xX] ?)[)）\]]|[☐☒☑])(?= ?\w)")
_MARK = regex(rf"(?:{_BOX}|{_TICK}|[a-z]\)(?= ))\s*(?=\S)")
_TICKED = regex(r">>|[*+✓✔✅☒☑◉]|[(（\[]\s*[xX×✓✔]|[xX] ")
_MAY_END_IN_A_TICK = regex(r"[✓✔✅\ufe0f)\]+]$|<--")
_LETTER_FIRST = regex(r"\(?(\w)(?:[.)].*)?")
_GAP = regex(r"\t|\s\s|\u3000")
# The surest first. A space after a comma keeps `1,000` whole.
_SEPARATORS = tuple(map(regex, (r"\s*\t\s*|\s{3,}", r" [/|] ", r"; |；", r", |[，、،]")))
TICKED = "tick"

_Letters = Sequence[re.Match[str] | None]
"""For each line, the letter that it starts with."""
_Run = list[tuple[int, re.Match[str]]]
"""The place and the letter of each of a question's choices."""


class Choice(NamedTuple):
    text: str
    look: Look


def choice_in(line: Line) -> Choice:
    """Reads a line as a choice, whose tick is one more look. Some underline only its letter."""
    text, look, label = line.text, line.look(), line.label
    if text[:1].isalnum() and text[-1].isalnum() and 0 < len(label) < 3 and not line.looks:
        return Choice(text, look)
    if line.looks and line.number:
        look |= line.looks[line.whole.rindex(line.number, 0, len(label))]
    if mark := _MARK.match(text):
        text = text[mark.end() :]
    is_ticked = bool(_TICKED.match(label) or (mark and _TICKED.match(mark[0])))
    # The star of `int*` stays, unless the question turns out to have no other answer.
    if _MAY_END_IN_A_TICK.search(text) and (bare := TICK.sub("", text)) not in (text, ""):
        text, is_ticked = bare, True
    return Choice(text, look | {TICKED} if is_ticked else look)


def starts_with_a_letter(answer: str) -> bool:
    found = _LETTER_FIRST.fullmatch(answer)
    return bool(found and place_of_letter(found[1]) is not None)


def side_by_side(line: Line) -> list[Line]:
    """Parts a line at its letters or boxes, as in `Which? a) one b) two c) three`."""
    text = line.text
    if line.field or line.heading or not _MAY_HAVE_TWO.search(text, 3, len(text) - 1):
        return [line]
    if cuts := _letters_in_turn(text):
        return line.parted(cuts)
    boxes = list(_BOX_INSIDE.finditer(text))
    has_both = len({bool(_TICKED.match(box[0])) for box in boxes}) == 2
    return line.parted([box.start() for box in boxes]) if has_both else [line]


def _letters_in_turn(text: str) -> list[int]:
    labels: list[re.Match[str]] = []
    for found in _LETTER_INSIDE.finditer(text):
        place = place_of_letter(found[1])
        if labels:
            last = labels[-1]
            step = (place or 0) - (place_of_letter(last[1]) or 0)
            is_next = step == 1 or (step > 1 and _is_after_a_gap(found))
            is_alike = (found[2], found[1].isupper()) == (last[2], last[1].isupper())
            if is_next and is_alike and text[last.end() : found.start()].strip():
                labels.append(found)
        elif place == 0 or (place and not found.start()):
            labels.append(found)
    # Two letters in a sentence may be initials.
    is_set_apart = len(labels) == 2 and _is_after_a_gap(labels[1])
    return [label.start() for label in labels] if len(labels) > 2 or is_set_apart else []


def _is_after_a_gap(label: re.Match[str]) -> bool:
    return bool(_GAP.search(label.string, label.start() - 2, label.start()))


def mark_choices(lines: list[Line]) -> None:
    """Marks the runs of lines that have boxes, or letters from A on. `A.` alone is no choice."""
    letters = [None if line.field else _LETTER.match(line.text) for line in lines]
    places = [place_of_letter(each[1]) if each else None for each in letters]
    starts = (at for at, place in enumerate(places) if place == 0 and any(places[at : at + 4]))
    runs = [run for start in starts if (run := _run_of_letters(lines, letters, start))]
    # Where choices have no letters, `A. A. Milne` and `B. Potter` are names.
    undotted = [run for run in runs if run[0][1][0].strip("[xX] ")[1:] != "."]
    if len(undotted) < len(runs) and 2 * len(runs) <= _count_unlettered(lines, runs):
        runs = undotted
    for run in runs:
        # Choices that run down two columns come as A, C, B, D.
        moved = [(lines[at], found) for at, found in run]
        for at, (line, found) in zip(sorted(at for at, _ in run), moved, strict=True):
            line.field, line.number, line.text = "choice", found[1], found.string[found.end() :]
            lines[at] = line
        moved[0][0].is_a_first_choice = True
        # One of their letters alone under them is the answer, whatever word is before it.
        for below in lines[at + 1 : at + 2]:
            word, _, letter = below.text.strip("().").rpartition(" ")
            is_theirs = letter.lower() in (line.number.lower() for line, _ in moved)
            if is_theirs and (not word or (word.isalpha() and field_named(word) == "answer")):
                below.field, below.text = "answer", below.text[len(word) :].strip()
    _mark_boxes(lines)


def _run_of_letters(lines: Sequence[Line], letters: _Letters, start: int) -> _Run:
    run: dict[int, tuple[int, re.Match[str]]] = {}
    sign, last = "", start
    for at in range(start, min(start + 60, len(lines))):
        found = letters[at]
        place = place_of_letter(found[1]) if found else None
        is_firm = not run or run[0][1]["weak"] is None
        # A sign may slip, as in `b.` after `a)`.
        is_next = found and is_firm and found["weak"] is None and place == len(run)
        if found and place is not None and (not run or is_next or found["sign"] == sign):
            if place in run:
                break
            run[place], last, sign = (at, found), at, found["sign"]
        elif at > last + 2 or lines[at].is_apart or not (is_firm and _is_wrapped(lines[at])):
            break
    in_turn = [run[place] for place in takewhile(run.__contains__, count())]
    if (weak := run[0][1]["weak"]) is None:
        return in_turn if in_turn[1:] else []
    # A glossary may have `A - ...` and `B - ...`, but not under a question.
    is_asked = start > 0 and lines[start - 1].opens
    return in_turn if is_asked and len(in_turn) > (1 if weak else 2) else []


def _count_unlettered(lines: Sequence[Line], runs: Sequence[_Run]) -> int:
    """Counts the questions that have two lines under them with no letters in turn."""
    lettered = {at for run in runs for at, _ in run}
    is_plain = [at not in lettered and _is_wrapped(line) for at, line in enumerate(lines)]
    below = zip(lines, is_plain[1:], is_plain[2:], is_plain[3:], strict=False)
    return sum(first and any(others) and line.opens for line, first, *others in below)


def _mark_boxes(lines: Sequence[Line]) -> None:
    grouped = groupby(lines, key=lambda line: bool(_sign(line)))
    runs = (list(alike) for has_signs, alike in grouped if has_signs)
    signed = [line for run in runs if {*map(_sign, run)} in _PAIRS_OF_SIGNS for line in run]
    texts = [line.text if line.bullet else line.text[1:] for line in signed]
    # Before figures alone, plus and minus are their own.
    if mostly(lambda text: text.lstrip()[0].isalpha(), texts, 0.6):
        for line, text in zip(signed, texts, strict=True):
            line.whole = line.text = ("☒" if _sign(line) in "x+" else "☐") + text
            line.looks = ()
    for has_boxes, alike in groupby(
        lines, key=lambda e: not e.field and bool(_BOXED.match(e.text))
    ):
        if has_boxes and len(run := list(alike)) > 1:
            run[0].is_a_first_choice = True
            for line in run:
                line.field = "choice"


def _sign(line: Line) -> str:
    """Gives what may stand for a box at its start. With a space after it, a minus is a bullet."""
    if line.bullet:
        return "-" if line.bullet == "-" and not line.field else ""
    return line.text[0].lower() if _TYPED_BOX.match(line.text) else ""


def _is_wrapped(line: Line) -> bool:
    return not (line.field or line.opens or ":" in line.text[:25])


def listed_in(line: Line) -> list[Line]:
    """Gives the choices of a line such as `Iron, Tin, Gold`, or none."""
    if line.text[:1] + line.text[-1:] in ("()", "[]"):
        line = line.part(1, -1)
    for rank, separator in enumerate(_SEPARATORS):
        cuts = [at for found in separator.finditer(line.text) for at in found.span()]
        edges = [0, *cuts, len(line.text)]
        # `Paris, France` is one answer, but `True / False` are two.
        if len(cuts) // 2 >= (1 if rank < 2 else 2):
            parts = (line.part(*span) for span in zip(edges[::2], edges[1::2], strict=True))
            return [part for part in parts if part.text]
    return []


class Marking:
    """How a document's author marks the right choices."""

    def __init__(self, questions: Sequence[Sequence[Choice]]) -> None:
        uses = Counter(way for choices in questions for way, _ in _contrasts(choices))
        # Italics are as often a title or a species, so they count only as a habit.
        self._ignored = {ITALIC} if uses[ITALIC] < max(0.8 * len(questions), 2) else set()
        self._uses = uses

    def right(self, choices: Sequence[Choice]) -> frozenset[int]:
        """Gives the places of the few that stand out, or none if two marks disagree."""
        marks = {way: at for way, at in _contrasts(choices) if way not in self._ignored}
        fewest = min(map(len, marks.values()), default=0)
        marks = {way: places for way, places in marks.items() if len(places) == fewest}
        # A stray bit of bold gives way to the highlighter that is used throughout.
        usual = max((self._uses[way] for way in marks), default=0)
        rivals = {frozenset(places) for way, places in marks.items() if self._uses[way] > usual / 2}
        return rivals.pop() if len(rivals) == 1 else frozenset()


def _contrasts(choices: Sequence[Choice]) -> Iterator[tuple[str, list[int]]]:
    """Gives each way in which only some of the choices look, with their places."""
    shown = {at: choice.look for at, choice in enumerate(choices) if choice.text != STRUCK_CHOICE}
    for way in PLAIN.union(*shown.values()):
        places = [at for at, look in shown.items() if way in look]
        if len(places) < len(shown):
            yield way, places
