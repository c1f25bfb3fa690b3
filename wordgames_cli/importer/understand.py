"""From a file to a reading that holds up, or else to a doubt with flags that were tried on it."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from wordgames_cli.common import limits
from wordgames_cli.common.errors import CannotRun
from wordgames_cli.importer.doubt.layout import layout_of
from wordgames_cli.importer.doubt.likely import likely_flags
from wordgames_cli.importer.doubt.question import Doubt, InDoubt, Layout, Offer
from wordgames_cli.importer.doubt.sense import not_understood, require_first_choice, require_sense
from wordgames_cli.importer.doubt.unused import account_for
from wordgames_cli.importer.files.quiz_file import QuizFile, Syntax, open_file
from wordgames_cli.importer.formats.known import TEXT, Format, Tier, claimant, format_named
from wordgames_cli.importer.guess.sides import is_swapped, swapped
from wordgames_cli.importer.shared.flags import Flags
from wordgames_cli.importer.shared.reading import (
    EitherWay,
    QuizEntry,
    Reading,
    Remarks,
    Unsure,
)
from wordgames_cli.importer.tidy.run import prepared

_ROWS_SHOWN = 5
_MOST_OFFERS = 4
_MOST_TRIES = 12


class Understood(NamedTuple):
    file: QuizFile
    format: Format
    reading: Reading
    swap: bool
    """Whether its entries have their clues where their answers should be."""


def understand(
    path: Path, flags: Flags, advance: Callable[[int], None] = lambda _: None
) -> Understood:
    """Reads a file, and raises `InDoubt` where the user could say how it is meant."""
    file = _opened(path, flags, advance)
    try:
        return _read(file)
    except Unsure as unsure:
        layout = layout_of(file)
        are_columns_named = any(not each.format for each in unsure.tries)
        likely = () if are_columns_named else likely_flags(layout, flags)
        offers = _offers(file, chain(unsure.tries, likely))
        for offer in _offers(file, filter(None, [unsure.anyway])):
            if all(offer[1:] != each[1:] for each in offers):
                offers.append(offer._replace(despite=str(unsure)))
        if not offers and not layout.names:
            raise
        can_pick = bool(layout.names) and not isinstance(unsure, EitherWay)
        shown = layout._replace(rows=layout.rows[:_ROWS_SHOWN])
        raise InDoubt(Doubt(path, str(unsure), flags, shown, offers, can_pick)) from None


def tried(path: Path, flags: Flags) -> list[Offer]:
    """Gives what the flags may make of the file, with any doubt that they overrule to do so."""
    file = _opened(path, flags)
    try:
        return _each_way(file, flags)
    except Unsure as unsure:
        if not unsure.anyway:
            raise
        return [each._replace(despite=str(unsure)) for each in _each_way(file, unsure.anyway)]


def layout_in(path: Path) -> Layout:
    """Gives a file as a table, for a screen that shows it whether or not it is in doubt."""
    return layout_of(_opened(path, Flags()))


def _opened(path: Path, flags: Flags, advance: Callable[[int], None] = lambda _: None) -> QuizFile:
    as_text = bool(flags.format and format_named(flags.format).syntaxes == TEXT)
    try:
        return open_file(path, flags, Remarks(), advance, as_text=as_text)
    except RecursionError:
        raise _too_deep(path) from None


def _read(file: QuizFile) -> Understood:
    try:
        found, is_guess = _format_of(file)
        reading = found.read(file)
        if not reading.entries and reading.labels:
            raise CannotRun(f"{file.path} is {found.noun}, but has no clues. Fill some in.")
        if not reading.entries:
            raise not_understood(file)
        unused = account_for(file, reading)
    except RecursionError:
        raise _too_deep(file.path) from None
    reading = prepared(file, reading._replace(is_guess=is_guess or reading.is_guess))
    require_sense(file, found, reading, unused)
    require_first_choice(file, reading)
    swap = is_swapped(reading, file.where, swap=file.flags.swap, can_name=found.takes_columns)
    return Understood(file, found, reading, swap)


def _format_of(file: QuizFile) -> tuple[Format, bool]:
    """Gives the file's format, and whether only its shape told that."""
    if file.flags.format:
        chosen = format_named(file.flags.format)
        if file.syntax is Syntax.DOCX and Syntax.TEXT in chosen.syntaxes:
            chosen = format_named("docx")  # It reads its text and its tables in that format.
        if not chosen.suits(file):
            raise _unsuited(file, chosen)
        return chosen, False
    if not (claim := claimant(file)):
        raise not_understood(file)
    return claim.format, claim.tier is Tier.SHAPE


def _offers(file: QuizFile, tries: Iterable[Flags]) -> list[Offer]:
    """Gives the flags that work, leaving out any that give what earlier ones do."""
    offers: dict[object, Offer] = {}
    for flags in islice(tries, _MOST_TRIES):
        # The same columns count as one, however their header and their numbers are taken.
        tried_so_far = (flags, *(offer.flags for offer in offers.values()))
        ways = {each._replace(header=None, first_choice=None).typed for each in tried_so_far}
        if len(ways) > _MOST_OFFERS:
            break
        with suppress(CannotRun):
            for offer in _each_way(file, flags):
                if offer.questions >= offer.left_out:
                    offers.setdefault(offer[1:], offer)
    # One that leaves much out gives way to one that accounts for the file.
    return sorted(offers.values(), key=lambda offer: offer.left_out > offer.questions / 4)


def _each_way(file: QuizFile, flags: Flags) -> list[Offer]:
    try:
        return [_offer(replace(file, flags=flags, remarks=Remarks()))]
    except EitherWay as either:
        return [offer for each in either.tries for offer in _each_way(file, each)]


def _offer(file: QuizFile) -> Offer:
    _, _, reading, swap = _read(file)
    whole = [e for e in reading.entries if e.answer and (e.clue or e.ends) and not e.fault]
    if not whole:
        raise CannotRun(f"read in that way, no clue of {file.path} has an answer.")
    left_out = len(reading.entries) - len(whole) + len(file.remarks.left_out)
    examples = tuple(_example(swapped(entry) if swap else entry) for entry in whole[:_ROWS_SHOWN])
    return Offer(file.flags, len(whole), left_out, examples)


def _example(entry: QuizEntry) -> tuple[str, str, tuple[str, ...]]:
    clue = f"{entry.ends.left} : ? : {entry.ends.right}" if entry.ends else entry.clue
    return clue, entry.answer, tuple(filter(None, entry.choices))


def _too_deep(path: Path) -> CannotRun:
    return CannotRun(
        f"{path} is nested deeper than the limit of {limits.NESTING} levels. Check its brackets."
    )


def _unsuited(file: QuizFile, chosen: Format) -> CannotRun:
    if file.syntax not in chosen.syntaxes:
        return CannotRun(
            f"{file.where} is {file.syntax}, so it is not {chosen.noun}. Leave out --from."
        )
    flag = "--answers" if file.flags.answers else "--column"
    return CannotRun(f"--from {chosen.name} does not go with {flag}. Leave one of them out.")
