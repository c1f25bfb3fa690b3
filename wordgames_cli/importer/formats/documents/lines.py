"""The lines of a typed quiz, which are the same whether Word, Markdown or nothing styled them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice, pairwise
from operator import attrgetter

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.files.quiz_file import QuizFile
from wordgames_cli.importer.files.word.paragraph import ITALIC, PLAIN, Look, Paragraph, usual_look
from wordgames_cli.importer.guess.sides import (
    ASKS,
    is_a_response,
    is_a_statement,
    words_in,
)
from wordgames_cli.importer.shared.blanks import is_a_form, is_blank
from wordgames_cli.importer.shared.formulas import shielded, unshielded
from wordgames_cli.importer.shared.lines import BOLD, CODE_OR_ITALIC, LABEL
from wordgames_cli.importer.shared.names import field_named

STRUCK_CHOICE = "\ue001"
"""Holds the place of a choice that is struck out, so that a key's letters still fit."""
QUESTION_MARKS = ("?", "？", "؟")
PART = regex(
    r"(?:(?i:round|category|part|section|unit|chapter) \d+\W*|I(?:I+|V)\.)(?: [^\s?]+){0,4}"
)
FOLD = regex(
    r"(?i)</?details>|^\s*<!--.*-->\s*$|^\s*</?p>\s*$|<summary>(?:<\w+>)?(.{1,500}?)(?:</\w+>)?</summary>"
)
"""The tags with which Markdown hides an answer until it is clicked."""

_LEAD = regex(
    r"(?:(#\s|##+)|([-*•◦●▪>→⇒➜➤►❓]|[-=]>)\s|_{2,}(?=\s*\d+[.)])"
    # Pasted text brings marks of direction, spaces of no width, and a terminal's colours.
    r"|[\u200b-\u200f\u202a-\u202e\ufeff]|\x1b\[[\d;]*m)\s*"
)
_ROOM_TO_WRITE = regex(r"(?<=\?)\s*_{3,}$")
_HAS_ROOM = regex(r"___|\.{5}|……|(?<![\d ]) ?/")
_LABELLED_ROOM = regex(r"([^\d:：?]{2,25})[:：] ?[_.…]{3,}(?:.{0,40}[_.…]{3}|.{0,8}\d)?")
_NO_HEADING = regex(r"[?？؟.。,;!！]$|\? |[a-z]{4}\. |___|^\(")
_LETTER = regex(r"\(?([IVX]+|[a-zA-Z])[.)]\s+")
_STRUCK_LETTER = regex(r"\(?[^\W\d][.)]")
_NUMBERED = regex(r"(?:[^\W\d]{1,12} ?|[(（])?\d{1,4}\W")
# It is all that follows a question, which a norm such as `||v||` is not.
_SPOILER = regex(
    r"(?:^|(?<=[?？؟.。:：–—-] ))(?:\|\||>!)(?![^\W\d]\|)(?P<text>[^\s|][^|]{0,500}?)(?:\|\||!<)$"
)
_LISTED = regex(r"[\W_]*(?:[A-H][\W_]+)?\d{1,3}[.)]")
_TWIN = regex(r"(?i)^[авсде](?=\))|(?<=: )[авсде]\)?$")
_AS_LATIN = str.maketrans("АВСДЕавсде", "ABCDEabcde")
_FENCE = regex(r"`{3,}[a-z]*", re.IGNORECASE)
_MOST_FORM_LINES = 3


@dataclass(slots=True, eq=False)
class Line:
    line: int
    row: int
    """Counts the lines as they show. In Word, a paragraph has one `line` and may have several."""
    whole: str
    """All that follows its bullet."""
    text: str
    """The end of `whole` that is left, once its number, letter or label is taken off."""
    looks: Sequence[Look] = ()
    """For each character of `whole`, or for none if all are plain."""
    bullet: str = ""
    depth: int = 0
    heading: int = 0
    is_apart: bool = False
    """Whether it starts a paragraph."""
    field: str = ""
    """Also `choice`, `heading`, `key` above a key of answers, `other`, or nothing for bare text."""
    name: str = ""
    """The word of its label, whether or not that is known."""
    number: str = ""
    """A question's, or a choice's letter."""
    value: str = ""
    is_a_first_choice: bool = False

    @property
    def label(self) -> str:
        return self.whole[: len(self.whole) - len(self.text)].strip()

    @property
    def asks(self) -> bool:
        return bool(ASKS.search(self.text))

    @property
    def opens(self) -> bool:
        """Whether it could open a question."""
        return bool(_NUMBERED.match(self.text)) or self.asks

    @property
    def goes_on(self) -> bool:
        """Whether it could be the rest of a sentence."""
        return self.text[:1].islower()

    @property
    def could_be_a_heading(self) -> bool:
        """Whether it is short, and is no sentence and no line to fill in."""
        return 0 < words_in(self.text) <= 8 and not _NO_HEADING.search(self.text)

    @property
    def last_look(self) -> Look:
        """Gives how its end stands out from its start, as an answer after a question may."""
        looks = self.looks[-len(self.text) :] if self.text else ()
        return looks[-1] - looks[0] if looks else PLAIN

    def look(self) -> Look:
        return usual_look(self.text, self.looks[-len(self.text) :]) if self.looks else PLAIN

    def part(self, start: int, end: int | None = None) -> "Line":
        """Gives a stretch of its text as a bare line, with no space around it."""
        text = self.text[start:end]
        start += len(self.whole) - len(self.text) + len(text) - len(text.lstrip())
        text = text.strip()
        return Line(self.line, self.row, text, text, self.looks[start : start + len(text)])

    def parted(self, cuts: Sequence[int]) -> list["Line"]:
        """Gives it as several lines, of which the first keeps its place in the file's outline."""
        parts = [self.part(a, b) for a, b in zip([0, *cuts], [*cuts, None], strict=True)]
        first, *others = (part for part in parts if part.text)
        first.bullet, first.depth, first.heading = self.bullet, self.depth, self.heading
        first.is_apart = self.is_apart
        return [first, *others]

    def made_bare(self) -> None:
        self.text, self.field, self.number, self.value = self.whole, "", "", ""
        self.is_a_first_choice = False


NO_LINE = Line(0, 0, "", "")


def with_below(lines: Sequence[Line]) -> Iterator[tuple[Line, Line]]:
    return pairwise([*lines, NO_LINE])


def start_of_key(lines: Sequence[Line]) -> int:
    """Gives where the first key starts, or else where the lines end."""
    return next((at for at, line in enumerate(lines) if line.field == "key"), len(lines))


def leads(lines: Sequence[Line], at: int) -> bool:
    """Whether a line asks, or has choices or an answer under it, or only labels one that does."""
    line, below = lines[at], lines[at + 1] if at + 1 < len(lines) else NO_LINE
    is_a_label = line.text.rstrip(":： ") in ("", line.name)
    is_asked = line.asks or (is_a_label and below.asks)
    return below.field == "answer" or below.is_a_first_choice or is_asked


def lines_of(file: QuizFile, most: int | None = None) -> list[Line]:
    """Gives the lines that say something: no rules, and no room to write a name or an answer."""
    is_markdown = file.path.suffix.lower() in (".md", ".markdown")
    fold = _label_of_folds([text for text in file.start if "<" in text])
    shown = (
        map(_from_word, _with_questions_whole(file.paragraphs))
        if file.paragraphs
        else (_from_text(*each, fold, is_markdown=is_markdown) for each in file.lines())
    )
    lines = list(_without_rules(islice(shown, most)))
    _with_latin_letters(lines)
    _count_in_letters(lines)
    forms = {line for line in (*lines[:6], *lines[-2:]) if _is_a_form(line.text)}
    # Many lines with a blank are the questions.
    spare = forms if len(forms) <= _MOST_FORM_LINES else set()
    return [line for line in lines if line not in spare]


def _with_latin_letters(lines: Sequence[Line]) -> None:
    """Makes Latin letters of their Cyrillic twins, where a third choice is lettered with one."""
    if sum(line.text.startswith(("С)", "с)")) for line in lines[:100]) > 1:
        for line in lines:
            line.whole = line.text = _TWIN.sub(lambda e: e[0].translate(_AS_LATIN), line.text)


def _count_in_letters(lines: Sequence[Line]) -> None:
    """Marks the questions that are counted as `a)` or `IV.`, which would pass for choices."""
    asked = [line for line in lines if "?" in line.text]
    found = {line: label for line in asked if (label := _LETTER.match(line.text))}
    letters = {label[1] for label in found.values()}
    # In Jeopardy the choices ask, one under another.
    are_choices = any(a in found and b in found and a.text[-1] == "?" for a, b in pairwise(lines))
    if len(letters) > 2 and len(found) > 0.9 * len(asked) and not are_choices:
        for line in lines:
            if (label := _LETTER.match(line.text)) and (
                line in found or ASKS.search(line.text[label.end() :])
            ):
                line.field, line.text = "clue", line.text[label.end() :]


def _is_a_form(text: str) -> bool:
    """Whether it has room for a name or a mark. A fraction, as in `Halve 3/4`, is no such room."""
    label = _LABELLED_ROOM.fullmatch(text)
    if label and field_named(label[1]) != "clue":
        return True
    return bool(_HAS_ROOM.search(text)) and is_a_form([text])


def _with_questions_whole(paragraphs: Sequence[Paragraph]) -> Iterator[Paragraph]:
    """Joins the lines of a paragraph that sets a scene in whole sentences, and then asks."""
    for _, alike in groupby(paragraphs, key=attrgetter("line")):
        *scene, last = lines = list(alike)
        is_a_scene = 0 < len(scene) < 4 and all(is_a_statement(e.text) for e in scene)
        is_plain = not any(_NUMBERED.match(e.text) or LABEL.match(e.text) for e in lines[1:])
        is_listed = lines[0].marker or _LISTED.match(lines[0].text)
        # In Jeopardy, a short question under a sentence is its response.
        is_asked = any(map(last.text.count, QUESTION_MARKS)) and not is_a_response(last.text)
        if not (is_a_scene and is_plain and is_listed and is_asked):
            yield from lines
            continue
        looks = [look for e in lines for look in (*e.looks, *e.looks[-1:])][:-1]
        yield lines[0]._replace(text=" ".join(e.text for e in lines), looks=looks)


def _with_plain_spaces(text: str) -> str:
    """Replaces the spaces that do not break, which Word puts before a colon in French."""
    return text.replace("\u00a0", " ").replace("\u202f", " ")


def _from_word(paragraph: Paragraph) -> Line:
    number, text, looks, marker, depth, heading, struck = paragraph
    if not text and (letter := _STRUCK_LETTER.match(marker or struck)) and struck:
        marker, text, looks = f"{letter[0]} ", STRUCK_CHOICE, [PLAIN]
    text = marker + _with_plain_spaces(text) if text else ""
    looks = [PLAIN] * len(marker) + list(looks) if any(looks) else ()
    return Line(number, 0, text, text, looks, "", depth, heading)


def _from_text(number: int, typed: str, fold: str, *, is_markdown: bool) -> Line:
    """Reads a line of plain text or Markdown, whose signs of emphasis become its looks."""
    if "<" in typed:
        typed = FOLD.sub(lambda tag: tag.expand(fold) if tag[1] else "", typed)
    text, looks = _with_plain_spaces(typed.strip()), list[Look]()
    depth = len(typed) - len(typed.lstrip())
    if "*" in text or "_" in text:
        text, looks = _styled(shielded(text), [PLAIN] * len(text), BOLD, "bold")
        text, looks = _styled(text, looks, CODE_OR_ITALIC, ITALIC) if is_markdown else (text, looks)
        text = unshielded(text)
    if "||" in text or ">!" in text:
        text, looks = _styled(text, looks or [PLAIN] * len(text), _SPOILER, "spoiler")
    return Line(number, 0, text, text, looks if any(looks) else (), "", depth)


def _label_of_folds(start: Sequence[str]) -> str:
    """Gives what a fold stands for: a question if each shows another text, or else an answer."""
    shown = [re.sub(r"\d", "", found) for text in start for found in FOLD.findall(text) if found]
    return r"Q: \1" if len(set(shown)) > max(0.7 * len(shown), 1) else "Answer: "


def _styled(
    text: str, looks: list[Look], emphasis: re.Pattern[str], way: str
) -> tuple[str, list[Look]]:
    """Takes Markdown's signs for one kind of emphasis out of a text, and into its looks."""
    kept, styled, at = [], [], 0
    for found in (each for each in emphasis.finditer(text) if each["text"]):
        kept += [text[at : found.start()], found["text"]]
        styled += looks[at : found.start()]
        styled += [look | {way} for look in looks[slice(*found.span("text"))]]
        at = found.end()
    return "".join(kept) + text[at:], styled + looks[at:]


def _without_rules(shown: Iterable[Line]) -> Iterator[Line]:
    """Drops empty lines and rules, but marks the paragraphs and headings that they make."""
    above: Line | None = None
    for row, line in enumerate(shown):
        text = line.text
        if not text[:1].isalnum() or text[-1] == "_":
            # A rule between two cards is seldom just as long as the line above it.
            is_a_rule = not text.strip("-=_*") or _FENCE.fullmatch(text)
            if is_a_rule and above and above.is_apart and abs(len(text) - len(above.text)) < 2:
                above.heading = int(len(text) > 2 and text[0] in "-=" and above.could_be_a_heading)
            if is_a_rule or is_blank(text):
                above = None
                continue
            _take_lead(line)
        line.row, line.is_apart = row, above is None
        if line.text:
            above = line
            yield line


def _take_lead(line: Line) -> None:
    """Takes off a line's bullet or its signs of a heading, and any room to write at its end."""
    start = 0
    while lead := _LEAD.match(line.text, start):
        line.heading = line.heading or len((lead[1] or "").strip())
        line.bullet, start = line.bullet or lead[2] or "", lead.end()
    line.whole = line.text = _ROOM_TO_WRITE.sub("", line.text[start:])
    line.looks = line.looks[start : start + len(line.text)]
