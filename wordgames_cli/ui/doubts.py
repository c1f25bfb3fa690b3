"""Asking on a terminal how a file in doubt is meant, and elsewhere naming the flags that say it."""

import re
import sys
from collections.abc import Iterator, Sequence

from wordgames_cli.common.errors import CannotRun, Unreadable
from wordgames_cli.common.regex import regex
from wordgames_cli.common.shell import as_argument
from wordgames_cli.common.text import counted, quoted
from wordgames_cli.importer.doubt.question import Ask, Doubt, InDoubt, Offer, Parts, Picks
from wordgames_cli.importer.shared.flags import Flags
from wordgames_cli.importer.understand import tried
from wordgames_cli.ui.plain.keyboard import Keyboard
from wordgames_cli.ui.screen import Screen

_WIDTH = 96
_ROWS_SHOWN = 3
_RUN = regex(r"(\d{1,3})(?:-(\d{1,3}))?")


def settle(doubt: Doubt) -> Flags:
    """Gives the flags that the user's answers stand for. With nobody to ask, it refuses."""
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise _refusal(doubt, "These flags were tried on it:")
    return _Interview(doubt).flags()


def refuse(doubt: Doubt) -> Flags:
    """Stops a command that takes no flags for reading, and points to one that does."""
    command = f"wordgames import {as_argument(doubt.path)} -o packs"
    raise _refusal(doubt, f"Run `{command}` first. These flags of its own were tried:")


def _refusal(doubt: Doubt, lead: str) -> InDoubt:
    refusal = InDoubt(doubt)
    lines = list(_table(doubt))
    if doubt.offers:
        lines.append(lead)
    for offer in doubt.offers:
        lines += (f"  {offer.flags.typed}", f"    gives {offer.describe()}")
    if doubt.asks:
        fields = ", ".join(ask.field for ask in doubt.asks)
        name = "NUMBER" if doubt.layout.names[0] == "1" else doubt.layout.parts.upper()
        lines.append(
            f"On a terminal, `wordgames import` asks. Or give it --column FIELD={name}, "
            f"where FIELD is {fields} or another."
        )
    for line in lines:
        refusal.add_note(line)
    return refusal


def _table(doubt: Doubt) -> Iterator[str]:
    """Gives a line for each part, with its first cells: a wide sheet would not fit across."""
    parts, names, rows = doubt.layout
    if not names:
        yield from (f"  {row.line:>3}  {_cut(row.first, _WIDTH - 8)}" for row in rows)
        return
    rows = rows[:_ROWS_SHOWN]
    for at, name in enumerate(names):
        cells = [row.at(at) for row in rows]
        cells = cells if name == str(at + 1) else [name, *cells][:_ROWS_SHOWN]
        shown = " | ".join(_cut(cell, _WIDTH // _ROWS_SHOWN - 4) for cell in cells)
        yield f"  {parts} {at + 1:<2}  {shown}"


def _cut(text: str, width: int) -> str:
    line = " ".join(text[:1000].split())
    return line if len(line) <= width else f"{line[: width - 3]}..."


class _Interview:
    def __init__(self, doubt: Doubt) -> None:
        self._doubt, self._screen = doubt, Screen(sys.stderr)
        self._keyboard = Keyboard(self._screen)

    def flags(self) -> Flags:
        doubt, say = self._doubt, self._screen.say
        say(("question", "bold cyan"), f": {doubt.reason}")
        self._screen.lines((line,) for line in _table(doubt))
        offer = self._by_picking() if doubt.asks else self._among_offers()
        say("Next time, these flags say the same: ", (offer.flags.typed, "bold"), wrap=False)
        return offer.flags

    def _among_offers(self) -> Offer:
        offers = self._doubt.offers
        for number, offer in enumerate(offers, start=1):
            self._screen.say((f"Reading {number}", "bold"), f" gives {offer.describe()}.")
        while True:
            picked = self._numbers("Which reading is right? Ctrl-C stops.", len(offers), ())
            if len(picked) == 1:
                return offers[picked[0]]

    def _by_picking(self) -> Offer:
        doubt = self._doubt
        # A grid or a synonym question has no clue to pick, so its offer is put as it stands.
        whole = [offer for offer in doubt.offers if "clue" not in offer.flags.columns]
        likelier = [each for each in whole if each is doubt.offers[0] and not each.despite]
        if offer := next(filter(self._is_right, likelier), None):
            return offer
        picks = doubt.suggested
        has_header = not doubt.offers or doubt.offers[0].flags.header != 0
        while True:
            picks = self._picks(picks, may_decline=bool(whole))
            if not picks:
                if offer := next(filter(self._is_right, whole), None):
                    return offer
                continue
            if doubt.layout.parts is Parts.COLUMNS:
                first = quoted(" | ".join(doubt.layout.rows[0].texts))
                has_header = self._agrees(f"Is the row {first} a header?", usual=has_header)
            try:
                offers = tried(doubt.path, doubt.flags_for(picks, has_header=has_header))
            except CannotRun as error:
                self._screen.say(f"That does not work: {error}")
                continue
            if offer := next(filter(self._is_right, offers), None):
                return offer

    def _picks(self, before: Picks, *, may_decline: bool) -> Picks:
        """Gives the part for each field, or none at all if no one part has the clues."""
        picks: dict[str, Sequence[int]] = {}
        for ask in self._doubt.asks:
            taken = {at for places in picks.values() for at in places}
            if ask.field == "choices" and self._doubt.layout.parts is Parts.KEYS:
                taken -= {*picks["answer"]}  # A list of answers may be the choices too.
            is_needless = ask.field == "ticks" and bool(picks["answer"])
            if is_needless or len(taken) == len(self._doubt.layout.names):
                picks[ask.field] = ()
            else:
                usual = [at for at in before.get(ask.field, ()) if at not in taken]
                picks[ask.field] = self._pick(
                    ask, usual, is_needed=ask.field == "clue" and not may_decline
                )
            if not picks["clue"]:
                return {}
        return picks

    def _pick(self, ask: Ask, usual: Sequence[int], *, is_needed: bool) -> Sequence[int]:
        parts, names, _ = self._doubt.layout
        noun = f"{parts}s" if ask.is_several else parts
        enter = ",".join(str(at + 1) for at in usual)
        hints = [f"Enter for {enter}."] if usual else []
        if not is_needed:
            hints.append("0 for none." if usual else "Enter for none.")
        question = " ".join([f"Which {noun} {ask.words}?", *hints])
        while True:
            picked = self._numbers(question, len(names), usual)
            # Lists side by side each have a column of clues and one of answers.
            is_a_side = ask.field in ("clue", "answer") and parts is Parts.COLUMNS and names[3:]
            if len(picked) > 1 and not (ask.is_several or is_a_side):
                self._screen.say("Give one number.")
            elif picked or not is_needed:
                return picked

    def _numbers(self, question: str, most: int, usual: Sequence[int]) -> Sequence[int]:
        """Gives the places that are typed as `3`, `3-6` or `3,5`, counted from 0."""
        while True:
            line = self._reply(question)
            if line in ("", "0"):
                return () if line else usual
            runs = [_RUN.fullmatch(word) for word in re.split(r"[,\s]+", line)]
            picked = [n for r in runs if r for n in range(int(r[1]), int(r[2] or r[1]) + 1)]
            if all(runs) and picked and 0 < min(picked) <= max(picked) <= most:
                return [number - 1 for number in dict.fromkeys(picked)]
            self._screen.say(f"Give a number from 1 to {most}, or several as in 1-2.")

    def _is_right(self, offer: Offer) -> bool:
        lost = f", and leaves out {offer.left_out:,}" if offer.left_out else ""
        self._screen.say(f"That gives {counted(offer.questions, 'question')}{lost}:")
        for clue, answer, choices in offer.examples[:_ROWS_SHOWN]:
            among = f" (of {_cut(', '.join(choices), 60)})" if choices else ""
            self._screen.say(f"  {_cut(clue, 70)}  ", (_cut(answer, 40), "bold"), among)
        if offer.despite:
            self._screen.say(f"Look twice: {offer.despite}")
        return self._agrees("Is that right?", usual=not offer.despite)

    def _agrees(self, question: str, *, usual: bool) -> bool:
        while True:
            line = self._reply(f"{question} Yes or no; Enter for {'yes' if usual else 'no'}.")
            if line.lower() in ("", "y", "yes", "n", "no"):
                return line[0] in "Yy" if line else usual

    def _reply(self, question: str) -> str:
        while True:
            self._screen.say((question, "bold"))
            try:
                line = self._keyboard.read()
            except Unreadable as fault:
                self._screen.say(str(fault))
                continue
            if line is None:
                raise _refusal(self._doubt, "These flags were tried on it:")
            return line
