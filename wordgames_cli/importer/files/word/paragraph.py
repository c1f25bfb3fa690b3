"""One line of a document, with the look of each of its characters."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

Look = frozenset[str]
"""How text stands out, such as `bold` or `colour FF0000`."""

PLAIN: Look = frozenset()
ITALIC = "italic"
UNREAD_EQUATION = "\ufffc"
"""Stands for an object of Equation Editor 3 or MathType, or an equation that is too large."""


class Paragraph(NamedTuple):
    line: int
    text: str = ""
    looks: Sequence[Look] = ()
    marker: str = ""
    """What Word puts before an item of a list, as plain text has it: `1. `, `a) ` or `- `."""
    depth: int = 0
    """How far down its list is nested."""
    heading: int = 0
    """1 for the title, and more for each level under it."""
    struck: str = ""
    """The text that is crossed out."""

    def part(self, start: int, end: int | None = None) -> "Paragraph":
        """Gives a stretch of the text, with no space around it and no marker."""
        text = self.text[start:end]
        start += len(text) - len(text.lstrip())
        text = text.strip()
        return Paragraph(self.line, text, self.looks[start : start + len(text)], depth=self.depth)

    def look(self) -> Look:
        return usual_look(self.text, self.looks)

    def as_text(self) -> str:
        """Gives the line as plain text has it, with `#` before a heading."""
        lead = f"{'#' * self.heading} " if self.heading else self.marker
        # Tabs line text up, so several are no more than one.
        text = re.sub("\t+", "\t", self.text) if "\t\t" in self.text else self.text
        return f"{lead}{text}\n" if text else "\n"


def usual_look(text: str, looks: Sequence[Look]) -> Look:
    """Gives what most of a text has. One stressed word in a sentence does not count."""
    if not text or len(set(looks)) < 2:
        return looks[0] if text and looks else PLAIN
    shown = [look for look, c in zip(looks, text, strict=True) if not c.isspace()]
    counts = Counter(way for look in shown for way in look)
    return frozenset(way for way, count in counts.items() if count > 0.6 * len(shown))
