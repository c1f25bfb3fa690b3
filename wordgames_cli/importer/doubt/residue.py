"""The check that clues and answers are bare. A wrong reading leaves the layout in its texts."""

import re
from collections.abc import Callable, Sequence

from wordgames_cli.common.regex import regex
from wordgames_cli.common.text import quoted
from wordgames_cli.importer.shared.lines import LABEL
from wordgames_cli.importer.shared.reading import QuizEntry
from wordgames_cli.importer.shared.values import commonest, mostly

_MARKUP = regex(r"""<\w+ [\w:-]+(?:=|$)|^"[^"]*">|</\w+>$|\{[=~]|\{\{c\d|^[\[{]"|"[\]}],?$""")
_STYLED = regex(r"(?s)^<(p|div|span|b)>(.*)</\1>$")
_CODE = regex(r"""["'\[].*["'\]],""")
_RULE = regex(r"(\W)\1{2,}")
_CODED = regex(r"%(?:20|3F|2C|27|22)")
_ANSWER_INSIDE = regex(r"(?i)\s\(?(?:answer|ans):")
_LABEL_AFTER = regex(r"[?？؟](?: +[^\W\d]{2,20}){1,2}$")
# Lettered choices, a mail address, or a label such as `Q1`.
_NO_SIDE = regex(
    r"(?i)\(?a[.)] .* \(?b[.)] |[\w.]+@[\w.]+$"
    r"|(?:q|a|question|answer) ?\d+$|(?:question|answer):?$"
)
_CHOICE = regex(r"^\(?(?:[a-h]\.|[a-hA-H]-?\)) |\s[b-d]\) ")


def residue_in(whole: Sequence[QuizEntry], *, is_guess: bool, is_text: bool) -> str:
    """Says what is wrong with most of the texts, with an example. A guess is trusted less."""
    clues, answers = [e.clue for e in whole], [e.answer for e in whole]
    signs: list[tuple[str, Callable[[str], object], list[str], float]] = []
    if whole[1:]:
        signs += [
            ("is full of codes", _CODED.search, clues, 0.6),
            ("seems to be a program", _CODE.fullmatch, clues, 0.6),
        ]
    if is_guess:
        signs += [
            ("is full of markup", _has_markup, clues + answers, 0.4),
            ("has its answers in its clues", _ANSWER_INSIDE.search, clues, 0.6),
            ("has a label after its clues", _LABEL_AFTER.search, clues, 0.6),
            ("has other things for answers", _NO_SIDE.match, answers, 0.5),
            ("has choices for answers", _CHOICE.search, answers, 0.6),
            ("has choices for clues", _CHOICE.search, clues, 0.6),
            ("has other things for clues", _NO_SIDE.match, clues, 0.5),
        ]
    for fault, test, texts, share in signs:
        if mostly(test, texts, share):
            return f"{fault}, such as {quoted(next(filter(test, texts)), 50)}"
    usual, count = commonest(answers)
    if count > max(len(answers) / 2, 1) and _RULE.fullmatch(usual):
        return f"has a mere rule for its answers, {quoted(usual)}"
    label, count = commonest(found[1] for found in map(LABEL.match, answers) if found)
    if is_text and count > max(0.7 * len(answers), 2):
        return f"has a label in its answers, {quoted(label)}"
    typed = [entry for entry in whole if not (entry.choices or entry.links or entry.ends)]
    return _in_typed_questions(typed) if len(typed) > max(0.7 * len(whole), 3) else ""


def _has_markup(text: str) -> bool:
    """Whether it has any but the tags that only style a text, which are taken out later."""
    return bool(_MARKUP.search(_STYLED.sub(r"\2", text)))


def _in_typed_questions(typed: Sequence[QuizEntry]) -> str:
    """Says so if answers point to choices that were not read, in whatever alphabet."""
    answers = [entry.answer for entry in typed]
    keys = [re.fullmatch(r"\W*([^\W\d])\W*", answer) for answer in answers]
    pointing = sum(
        bool(key and re.search(rf"(?<!\w){re.escape(key[1])}[)）、．]", entry.clue))
        for entry, key in zip(typed, keys, strict=True)
    )
    if pointing > 0.7 * len(typed):
        return f"has choices in its clues, such as {quoted(typed[0].clue, 50)}"
    return ""
