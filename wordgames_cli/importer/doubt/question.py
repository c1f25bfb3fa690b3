"""What the user is asked about a file in doubt. It is plain data, so that any screen can ask it."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from wordgames_cli.common.errors import CannotRun
from wordgames_cli.common.text import counted, quoted
from wordgames_cli.importer.shared.flags import Flags
from wordgames_cli.importer.shared.sheet import Row

Picks = Mapping[str, Sequence[int]]
"""For each field, the places of its parts, counted from 0."""


class Parts(StrEnum):
    """What a file's rows are made of."""

    COLUMNS = "column"
    KEYS = "key"
    LABELS = "label"
    LINES = "line"
    """Those of each question."""


class Ask(NamedTuple):
    field: str
    words: str
    """They follow `Which column` or `Which columns`."""
    is_several: bool = False


ASKS = (
    Ask("clue", "has the clue"),
    Ask("answer", "has the right answer, or its letter or number"),
    Ask("choices", "have the choices", is_several=True),
    Ask("ticks", "tick the right choices", is_several=True),
    Ask("category", "has the category"),
)


class Layout(NamedTuple):
    """The start of a file as a table, whatever its syntax."""

    parts: Parts
    names: Sequence[str]
    """What `--column` calls each part: a column's number, a key or a label."""
    rows: Sequence[Row]
    """Of a sheet, these start with its header, if it has one."""


class Offer(NamedTuple):
    """Flags that were tried on the file, and what they gave."""

    flags: Flags
    questions: int
    left_out: int
    examples: Sequence[tuple[str, str, Sequence[str]]]
    """The first few clues, each with its answer and its choices."""
    despite: str = ""
    """The doubt that the flags overrule, if they do not settle it."""

    def describe(self) -> str:
        clue, answer, choices = self.examples[0]
        among = f" of {len(choices)} choices" if choices else ""
        lost = f" and {self.left_out:,} left out" if self.left_out else ""
        example = f"{quoted(clue, 50)}, answer {quoted(answer, 30)}{among}"
        return f"{counted(self.questions, 'question')}{lost}, starting with {example}"


class Doubt(NamedTuple):
    path: Path
    reason: str
    flags: Flags
    """Those that it arose with."""
    layout: Layout
    """With only its first few rows."""
    offers: Sequence[Offer]
    """The likeliest first. There may be none."""
    can_pick: bool
    """If not, one of the offers must be chosen."""

    @property
    def asks(self) -> Sequence[Ask]:
        """Gives what there is to pick. A clue is needed, and an answer or choices."""
        if not self.can_pick:
            return ()
        return [ask for ask in ASKS if ask.field != "ticks" or self.layout.parts is Parts.COLUMNS]

    @property
    def suggested(self) -> Picks:
        """Gives the picks that the likeliest offer stands for, to start the user off."""
        columns = next((o.flags.columns for o in self.offers if "clue" in o.flags.columns), {})
        picks = {field: _places(said, self.layout.names) for field, said in columns.items()}
        wrong = picks.pop("wrong", [])
        return picks | {"choices": wrong} if wrong else picks

    def flags_for(self, picks: Picks, *, has_header: bool | None = None) -> Flags:
        """Gives the flags that say what was picked. `has_header` is about a sheet's first row."""
        return flags_picking(self.flags, self.layout, picks, has_header=has_header)


class InDoubt(CannotRun):
    """A file was not imported, because the user must say how it is meant."""

    def __init__(self, doubt: Doubt) -> None:
        super().__init__(doubt.reason)
        self.doubt = doubt


def flags_picking(flags: Flags, layout: Layout, picks: Picks, *, has_header: bool | None) -> Flags:
    columns = {field: _named(places, layout) for field, places in picks.items() if places}
    # A list that is both the answer and the choices has the right one first.
    if "answer" in columns and columns["answer"] == columns.get("choices"):
        columns["wrong"] = columns.pop("choices")
    header = None
    if has_header is not None and layout.parts is Parts.COLUMNS:
        header = layout.rows[0].line if has_header else 0
    return flags._replace(format=None, columns=columns, header=header, swap=False)


def _named(places: Sequence[int], layout: Layout) -> str:
    # A sheet's last column of ticks may be empty, and so not be shown.
    names = [str(at + 1) if layout.parts is Parts.COLUMNS else layout.names[at] for at in places]
    is_a_run = len(places) > 1 and list(places) == list(range(places[0], places[-1] + 1))
    is_counted = layout.parts is Parts.COLUMNS and places[-1] < 99
    return f"{names[0]}-{names[-1]}" if is_a_run and is_counted else ",".join(names)


def _places(said: str, names: Sequence[str]) -> list[int]:
    first, _, last = said.partition("-")
    if said not in names and first in names and last in names:
        return list(range(names.index(first), names.index(last) + 1))
    wanted = [said] if said in names else said.split(",")
    return [names.index(name) for name in wanted if name in names]
