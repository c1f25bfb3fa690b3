"""What the user said about a file. Every command that takes one imports this, so it is light."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple


class Flags(NamedTuple):
    format: str | None = None
    columns: Mapping[str, str] = {}
    """For a field, the name, number or letter of its column, or its key or label."""
    header: int | None = None
    """The line that names the columns, or 0 if none does."""
    separator: str | None = None
    encoding: str | None = None
    answers: Path | None = None
    swap: bool = False
    first_choice: int | None = None
    """The number by which answers mean the first choice."""
    skip_media: bool = False
    one_game: bool = False
    exact: bool = False

    @property
    def names_a_side(self) -> bool:
        return "clue" in self.columns or "answer" in self.columns

    @property
    def saved(self) -> str:
        """Gives those that were set as JSON, to be kept with a game, or else nothing."""
        flags = self._replace(answers=self.answers and self.answers.absolute())._asdict()
        said = {name: value for name, value in flags.items() if value != getattr(Flags(), name)}
        return json.dumps(said, default=str) if said else ""

    @classmethod
    def from_saved(cls, saved: str) -> "Flags":
        flags = cls(**json.loads(saved or "{}"))
        return flags._replace(answers=flags.answers and Path(flags.answers))

    @property
    def words(self) -> list[str]:
        """Gives the arguments that say how the file is read."""
        words = {"answer": "middle"} if "left" in self.columns else {}
        said = [
            ("--from", self.format),
            *(
                ("--column", f"{words.get(field, field)}={name}")
                for field, name in self.columns.items()
            ),
            ("--header", self.header),
            ("--separator", "tab" if self.separator == "\t" else self.separator),
            ("--encoding", self.encoding),
            ("--answers", self.answers),
            ("--first-choice", self.first_choice),
        ]
        typed = [str(word) for pair in said if pair[1] is not None for word in pair]
        return [*typed, "--swap"] if self.swap else typed

    @property
    def typed(self) -> str:
        """Gives the same arguments as they are typed in the user's shell."""
        from wordgames_cli.common.shell import as_word

        return " ".join(map(as_word, self.words))
