"""Every step from an entry as it was read to one that can be assembled."""

import re
from collections.abc import Callable
from dataclasses import astuple, replace
from functools import lru_cache
from operator import attrgetter
from typing import Any
from urllib.parse import unquote, unquote_plus

from wordgames_cli.check.rules.pointers import pointer_in
from wordgames_cli.common.limits import LONGEST_LISTS, LONGEST_TEXT
from wordgames_cli.common.months import ANY_SHORT_MONTH, SHORT_MONTHS
from wordgames_cli.common.regex import regex
from wordgames_cli.common.text import compose, quoted
from wordgames_cli.importer.files.quiz_file import QuizFile
from wordgames_cli.importer.guess.columns import MEDIA_FILE
from wordgames_cli.importer.guess.sides import ASKS, swapped
from wordgames_cli.importer.shared.languages import names_languages
from wordgames_cli.importer.shared.lines import without_emphasis
from wordgames_cli.importer.shared.reading import Ends, QuizEntry, Reading, Remark
from wordgames_cli.importer.shared.sheet import UNSAVED_FORMULA
from wordgames_cli.importer.shared.values import difficulty_in, is_truth, mostly
from wordgames_cli.importer.tidy.choices import fitted, with_choices_picked
from wordgames_cli.importer.tidy.clean import EMBEDDED, clean, media_in
from wordgames_cli.importer.tidy.layout_marks import without_layout
from wordgames_cli.importer.tidy.marking import as_vocabulary, with_tolerance_read
from wordgames_cli.importer.tidy.media import with_media, with_pictures
from wordgames_cli.model import About

_NEEDS_MEDIA = "it needs a picture or a sound"
_SHEET_ERROR = regex(r"#(?:NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|NULL!|ERROR!|SPILL!)")
_SHEET_DATE = regex(rf"(\d\d?)-({ANY_SHORT_MONTH})|({ANY_SHORT_MONTH})-(\d\d)")
_ANY_ANSWER = regex(r"(?i)\W?(?:answers? (?:will|may|can) vary|(?:students|pupils)\W* own answer)")
_MARKDOWN = (".md", ".markdown")
_TEXTS = ("description", "difficulty", "note", "subject")
_LISTS = ("accept", "reject", "partial", "choices")
_RARE = attrgetter(*_TEXTS, *_LISTS, "ends")


def prepared(file: QuizFile, reading: Reading) -> Reading:
    """Takes the steps that need all the entries at once."""
    entries = with_pictures(file, reading.entries)
    if reading.is_literal:
        return reading._replace(entries=entries)
    decode = reading.decode or _as_in_a_url([entry.clue for entry in entries[:50]])
    if decode := without_emphasis if file.path.suffix.lower() in _MARKDOWN else decode:
        entries = [_rewritten(entry, decode, decode(entry.category)) for entry in entries]
    return with_choices_picked(reading._replace(entries=without_layout(entries, reading)), file)


def _as_in_a_url(clues: list[str]) -> Callable[[str], str] | None:
    if mostly(re.compile(r"\S*%20\S*").fullmatch, clues):
        return unquote
    has_plus_signs = mostly(re.compile(r"\S*[a-z]{2}\+[A-Za-z]{2}\S*\+\S*").fullmatch, clues)
    return unquote_plus if has_plus_signs else None


def tidy_about(about: About, *, is_literal: bool) -> About:
    def tidy(text: str) -> str:
        return (compose(text) if is_literal else clean(text))[:LONGEST_TEXT]

    title, description, authors, terms, origin = astuple(about)
    names = tuple(filter(None, map(tidy, authors)))
    return About(tidy(title), tidy(description), names, tidy(terms), tidy(origin))


class Tidier:
    """Works on one entry at a time, so that an archive is never in memory twice."""

    def __init__(
        self, file: QuizFile, reading: Reading, keep: Callable[[bytes], str], *, swap: bool
    ) -> None:
        self._file, self._reading, self._keep, self._swap = file, reading, keep, swap
        # One well-known dump has every clue in single quotes, which are no part of it.
        clues = [entry.answer if swap else entry.clue for entry in reading.entries[:500]]
        self._is_wrapped = len(clues) > 1 and mostly(_is_wrapped, clues, 0.9)
        # A stray full stop does not make another category.
        self._spellings: dict[str, str] = {}
        self._game = ""
        self._is_vocabulary = names_languages(reading.columns)
        if self._is_vocabulary:
            message = "the columns are languages, so spelling and accents count (`exact: true`)"
            file.remarks.notes.append(Remark(file.where, 0, message))
        self._category = lru_cache(maxsize=1024)(self._clean_category)

    def tidied(self, entry: QuizEntry) -> QuizEntry:
        """Gives the entry tidied. One that cannot be used is reported, and has a `fault`."""
        remarks, is_literal = self._file.remarks, self._reading.is_literal
        # A question with a picture on its back is not turned round with the other cards.
        is_upright = self._swap and _is_media(entry.answer) and ASKS.search(entry.clue)
        entry = swapped(entry) if self._swap and not is_upright else entry
        if is_literal:
            entry = _rewritten(entry, compose, compose(entry.category))
        else:
            entry = self._cleaned(entry)
        has_choices = entry.choices or (is_truth(entry.answer) and not is_literal)
        if has_choices and entry.answer and not entry.fault:
            entry = fitted(entry, remarks, is_literal=is_literal)
        if not entry.fault and (entry.links or pointer_in(entry.clue)):
            entry = self._with_media(entry)
        entry = self._marked(entry)
        if entry.difficulty and difficulty_in(entry.difficulty) is None:
            message = "a difficulty that is not a number, easy, medium or hard"
            remarks.not_used(entry, message, entry.difficulty)
        if len(entry.note) > LONGEST_TEXT:
            remarks.note(entry, f"a note was cut to the limit of {LONGEST_TEXT:,} characters")
            entry = entry._replace(note=entry.note[:LONGEST_TEXT].rstrip())
        if fault := entry.fault or _fault(entry, is_literal=is_literal):
            told = remarks.skipped if fault == _NEEDS_MEDIA else remarks.left_out
            told.append(Remark(entry.where, entry.line, fault, entry.clue or entry.answer))
            return entry._replace(fault=fault)
        if "-" in entry.answer and not is_literal and (date := _SHEET_DATE.fullmatch(entry.answer)):
            # Excel turns `December 7`, and `12/7` as well, into `7-Dec`.
            message = "an answer seems to have been made a date by a spreadsheet"
            remarks.note(entry, message, entry.answer)
            if date[1] and not entry.choices:
                day, month = date[1].lstrip("0"), SHORT_MONTHS[date[2]]
                return entry._replace(accept=(*entry.accept, f"{month} {day}", f"{day} {month}"))
        return entry

    def _marked(self, entry: QuizEntry) -> QuizEntry:
        if entry.tolerance:
            entry = with_tolerance_read(entry, self._file.remarks)
        if entry.tolerance:
            return entry
        if self._is_vocabulary:
            return as_vocabulary(entry)
        return entry._replace(exact=True) if self._file.flags.exact else entry

    def _clean_category(self, game: str, name: str) -> str:
        """Cleans a name by itself, so that it comes out the same for all its clues."""
        cleaned = clean(name, name, self._reading.is_html)
        if game != self._game:
            self._game, self._spellings = game, {}
        return self._spellings.setdefault(cleaned.rstrip("."), cleaned)

    def _cleaned(self, entry: QuizEntry) -> QuizEntry:
        is_html, context = self._reading.is_html, f"{entry.category} {entry.clue[:20_000]}"
        if self._is_wrapped and _is_wrapped(entry.clue):
            entry = entry._replace(clue=entry.clue[1:-1])
        if _is_a_file_name(entry.clue):
            entry = entry._replace(clue="", links=(*entry.links, entry.clue))
        links, alt = media_in(entry.clue, "" if is_html else context)
        if links:
            media = replace(entry.media, alt=entry.media.alt or clean(alt))
            entry = entry._replace(links=(*entry.links, *links), media=media)
        category = self._category(entry.game, entry.category)
        cleaned = _rewritten(entry, lambda text: clean(text, context, is_html), category)
        if entry.choices and len([*filter(None, entry.choices)]) > len(cleaned.choices):
            fault = entry.fault or "its choices are pictures, which cannot be shown"
            return cleaned._replace(fault=fault)
        if not cleaned.answer and _is_media(entry.answer):
            return cleaned._replace(fault=entry.fault or "its answer is a picture or a sound")
        for before, after in ((entry.answer, cleaned.answer), (entry.note, cleaned.note)):
            if before != after and (found := EMBEDDED.search(before)) and found[0] not in after:
                self._file.remarks.not_used(entry, "media in an answer or a note", found[0])
        return cleaned

    def _with_media(self, entry: QuizEntry) -> QuizEntry:
        if self._file.flags.skip_media:
            return entry._replace(fault=_NEEDS_MEDIA)
        remarks, told = self._file.remarks, len(self._file.remarks.notes)
        if entry.links and entry.answer:
            entry = with_media(entry, self._file, self._reading, self._keep)
        elif not entry.links:
            entry = entry._replace(links=(pointer_in(entry.clue) or "",))
        if entry.media.files and not entry.clue:
            message = "a clue that is only a picture or a sound was given words"
            remarks.note(entry, message, entry.answer)
            return entry._replace(clue="What is this?")
        if entry.links and entry.clue and told == len(remarks.notes):
            remarks.note(entry, "a clue needs a picture or a sound; --skip-media leaves these out")
        return entry


def _is_media(text: str) -> bool:
    return bool(EMBEDDED.fullmatch(text))


def _is_a_file_name(text: str) -> bool:
    return " " not in text and bool(MEDIA_FILE.fullmatch(text))


def _is_wrapped(text: str) -> bool:
    return len(text) > 1 and text[0] == "'" == text[-1]


def _rewritten(entry: QuizEntry, change: Callable[[str], str], category: str) -> QuizEntry:
    texts = change(entry.clue), change(entry.answer), category
    if texts != entry[2:5]:
        entry = QuizEntry._make(entry[:2] + texts + entry[5:])
    if not any(_RARE(entry)):
        return entry
    changes: dict[str, Any] = {name: change(getattr(entry, name)) for name in _TEXTS}
    changes |= {name: tuple(filter(None, map(change, getattr(entry, name)))) for name in _LISTS}
    return entry._replace(**changes, ends=entry.ends and Ends(*map(change, entry.ends)))


def _fault(entry: QuizEntry, *, is_literal: bool) -> str:
    needed = {"clue": entry.clue, "answer": entry.answer}
    if entry.ends:
        needed = {"left word": entry.ends.left, "middle word": entry.answer}
        needed["right word"] = entry.ends.right
    if not is_literal and len(entry.answer) < 60 and _ANY_ANSWER.match(entry.answer):
        return "it has no one right answer"
    for name, text in needed.items():
        if not text:
            return f"it has no {name}{', only media' if entry.links and name == 'clue' else ''}"
        if text[0] != "#" or is_literal:
            continue
        if text == UNSAVED_FORMULA:
            return f"its {name} is a formula with no saved result; open the workbook and save it"
        is_about_errors = re.search(r"(?i)error|excel", entry.clue.replace(text, ""))
        if _SHEET_ERROR.fullmatch(text) and not is_about_errors:
            return f"its {name} is the spreadsheet error {quoted(text)}"
    texts = (*needed.values(), entry.category, entry.description, entry.subject, entry.media.alt)
    listed = (*entry.accept, *entry.reject, *entry.partial, *entry.choices, *(entry.ends or ()))
    if max(map(len, texts + listed)) > LONGEST_TEXT:
        return f"a text in it is over the limit of {LONGEST_TEXT:,} characters"
    if listed and sum(len(text) + 3 for text in listed) > LONGEST_LISTS:
        return f"its lists are over the limit of {LONGEST_LISTS:,} characters"
    return ""
