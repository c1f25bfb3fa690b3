"""What every reader gives: flat entries, and an account of how it understood the file."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from enum import Enum, auto
from typing import NamedTuple

from wordgames_cli.common.errors import CannotRun
from wordgames_cli.common.frozen import frozen
from wordgames_cli.importer.shared.flags import Flags
from wordgames_cli.importer.shared.sheet import DELIMITERS, Row, Sheet
from wordgames_cli.model import NO_MEDIA, About, Media


class Unsure(CannotRun):
    """A reading does not hold up. `tries` may settle it, and `anyway` would overrule the check."""

    def __init__(self, reason: str, *tries: Flags, anyway: Flags | None = None) -> None:
        super().__init__(reason)
        self.tries, self.anyway = tries, anyway


class EitherWay(Unsure):
    """A reading lacks one fact, and `tries` has each way that it could be."""


class Ends(NamedTuple):
    """What a synonym question has in place of a clue. Its middle word is the answer."""

    left: str
    right: str
    left_sentence: str = ""
    right_sentence: str = ""


class QuizEntry(NamedTuple):
    """One clue or question."""

    where: str
    """The file, and the sheet if it has several."""
    line: int
    clue: str = ""
    answer: str = ""
    category: str = ""
    round: str = ""
    value: str = ""
    game: str = ""
    daily_double: bool = False
    marks: tuple[str, ...] = ()
    """Its other texts in the file: labels, ticks, or what is left out along with it."""
    description: str = ""
    difficulty: str = ""
    note: str = ""
    subject: str = ""
    exact: bool = False
    match_case: bool = False
    tolerance: str = ""
    maths: bool = True
    accept: tuple[str, ...] = ()
    reject: tuple[str, ...] = ()
    partial: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    links: tuple[str, ...] = ()
    """Where the file says that its pictures and sounds are, until they are found."""
    media: Media = NO_MEDIA
    ends: Ends | None = None
    fault: str = ""
    """Why it is left out. It still holds its row, so that the clues below keep their values."""


class Facing(Enum):
    """How far the file tells the clue from the answer."""

    KNOWN = auto()
    QUESTION_AND_ANSWER = auto()
    """In Jeopardy, either word may mean the clue."""
    FRONT_AND_BACK = auto()
    """The first, unless the texts say otherwise."""
    UNKNOWN = auto()


class Wagers(Enum):
    """Where an archive has put a player's wager in place of a cell's value."""

    NOWHERE = auto()
    WHERE_MARKED = auto()
    UNMARKED = auto()


class Reading(NamedTuple):
    entries: Sequence[QuizEntry]
    columns: Mapping[str, str] = {}
    """For each field, where it was found."""
    labels: Sequence[str] = ()
    """The file's texts that only lay it out, such as its header."""
    sheets: Sequence[Sheet] = ()
    """The file, if it was read as cells."""
    sides: Facing = Facing.KNOWN
    wagers: Wagers = Wagers.NOWHERE
    about: About | None = None
    games: Mapping[str, About] = {}
    """What is said of each game by itself."""
    packed: Mapping[str, Callable[[], bytes]] = {}
    """The pictures and sounds that are spelt out in the file's text, by name."""
    decode: Callable[[str], str] | None = None
    """For a file in which every text is coded."""
    first_choice: int | None = None
    """The number of the first choice, in a format whose answers are numbers."""
    unsure_firsts: tuple[int, ...] = ()
    """The numbers that it could have, the likelier first, if nothing in the file tells."""
    doubt: str = ""
    """Why the reader itself is unsure of it, though it is the likeliest."""
    is_guess: bool = False
    """Whether no signature told its format."""
    is_bank: bool = False
    """Whether the questions were never laid out as a board."""
    is_html: bool = False
    """Whether every text is known to be HTML."""
    is_literal: bool = False
    """Whether it is our own export, in which nothing needs cleaning or guessing."""


class Remark(NamedTuple):
    where: str
    line: int
    """0 for a whole file or sheet."""
    message: str
    """It gives no answer away, since it may be shown just before a game."""
    excerpt: str = ""


@frozen
class Remarks:
    """Everything that the user must be told, beyond what was understood."""

    left_out: list[Remark] = field(default_factory=list)
    skipped: list[Remark] = field(default_factory=list)
    """Left out because the user asked."""
    unused: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)

    def note(self, entry: QuizEntry, message: str, excerpt: str = "") -> None:
        self.notes.append(Remark(entry.where, entry.line, message, excerpt or entry.clue))

    def not_used(self, entry: QuizEntry, what: str, excerpt: str) -> None:
        self.unused.append(Remark(entry.where, entry.line, what, excerpt))

    def leave_out(self, entry: QuizEntry, reason: str) -> None:
        excerpt = entry.clue or entry.answer
        self.left_out.append(Remark(entry.where, entry.line, reason, excerpt))


def filled(entries: Sequence[QuizEntry], name: str, text: str) -> Sequence[QuizEntry]:
    """Gives the entries, with `text` in the field `name` wherever that is empty."""
    if not text:
        return entries
    at = QuizEntry._fields.index(name)
    return [e if e[at] else QuizEntry._make((*e[:at], text, *e[at + 1 :])) for e in entries]


def unplayable(where: str, line: int, clue: str, kind: str, texts: Sequence[str]) -> QuizEntry:
    """Gives a question of a `kind` that has no one answer to say."""
    fault = f"a question of the type `{kind}` cannot be played"
    return QuizEntry(where, line, clue, marks=tuple(texts), fault=fault)


def too_wide(sheet: Sheet, row: Row, width: int) -> QuizEntry:
    """Gives a row that a stray delimiter has shifted, to be left out."""
    fault = (
        f"it has {len(row.cells)} cells where the others have {width}; put double quotes around "
        f"text that holds {DELIMITERS.get(sheet.delimiter, 'the delimiter')}"
    )
    return QuizEntry(sheet.where, row.line, marks=tuple(row.texts), fault=fault)
