"""Choices without the letters, ticks and punctuation that set them out."""

from collections.abc import Iterable

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.shared.entries import with_answers
from wordgames_cli.importer.shared.lines import TICK
from wordgames_cli.importer.shared.lists import labelled_place, split_at_labels, without_labels
from wordgames_cli.importer.shared.reading import QuizEntry
from wordgames_cli.importer.shared.values import commonest
from wordgames_cli.importer.tidy.keys import keys_in

_SURE_LABEL = regex(r"(?:a\.|\(?[aA][):、]|[aA] [-–]) |[①❶]")
_REMARK = regex(r"[(\[（][^\d()\[\]（）]{1,25}[)\]）]$|(?:<-+|←) ?\D{0,25}$|[√☑◎○●+]$|(?<=\s)X$")
# A teacher's copy has the right letter in the gap of the question.
_FILLED_IN = regex(r"[(（]\s*([A-Ha-h])\s*[)）](?=\W*$)")


def with_bare_choices(entries: Iterable[QuizEntry]) -> list[QuizEntry]:
    parted = _without_letters(list(map(_with_choices_apart, entries)))
    return list(map(_without_semicolons, _with_tick_words(parted)))


def _with_tick_words(entries: list[QuizEntry]) -> list[QuizEntry]:
    """Answers the questions in which one choice ends in the same remark, such as `(richtig)`."""

    def remarks(entry: QuizEntry) -> list[str]:
        return [found[0] if (found := _REMARK.search(text[-40:])) else "" for text in entry.choices]

    open_ones = [entry for entry in entries if not entry.answer and entry.choices[2:]]
    tick, count = commonest(
        said for each in map(remarks, open_ones) for said in each if each.count(said) == 1
    )
    if not tick or count < max(0.7 * len(open_ones), 2):
        return entries

    def answered(entry: QuizEntry) -> QuizEntry:
        right = [text.removesuffix(tick).strip() for text in entry.choices if text.endswith(tick)]
        choices = tuple(text.removesuffix(tick).strip() for text in entry.choices)
        return with_answers(entry._replace(choices=choices), right)

    return [entry if entry.answer else answered(entry) for entry in entries]


def _without_semicolons(entry: QuizEntry) -> QuizEntry:
    """Drops the signs from choices that are written as one sentence. Those of code stay."""
    *others, last = entry.choices or [""]
    is_prose = last.endswith(".") or (not last.isascii() and last[-1] != ";")
    if not (others and all(text.endswith(";") for text in others)) or not is_prose:
        return entry
    bare = {text: text[:-1].rstrip() for text in others} | {last: last.removesuffix(".")}
    choices = tuple(bare[text] for text in entry.choices)
    return entry._replace(choices=choices, answer=bare.get(entry.answer, entry.answer))


def _with_choices_apart(entry: QuizEntry) -> QuizEntry:
    """Takes the choices out of the clue or of one text, and drops their ticks."""
    choices = entry.choices
    if len(choices) < 2:
        before, *parts = split_at_labels(choices[0] if choices else entry.clue)
        if choices:
            choices = tuple(parts or map(str.strip, _listed_in(choices[0])))
        elif parts and before and (keys_in(entry.answer) or labelled_place(entry.answer)):
            entry, choices = entry._replace(clue=before), tuple(parts)
    if not entry.answer and not all(map(TICK.search, filter(None, choices))):
        right = [at for at, choice in enumerate(choices) if TICK.search(choice)]
        choices = tuple(TICK.sub("", choice) for choice in choices)
        entry = with_answers(entry, [choices[at] for at in right])
    if not entry.answer and len(filled_in := _FILLED_IN.findall(entry.clue)) == 1:
        clue = _FILLED_IN.sub("( )", entry.clue).replace("? ( )", "?")
        entry = entry._replace(clue=clue, answer=filled_in[0])
    return entry if choices == entry.choices else entry._replace(choices=choices)


def _listed_in(text: str) -> list[str]:
    bare = text[1:-1] if text[:1] + text[-1:] == "[]" else text
    return bare.split("," if "," in bare else " / ")


def _without_letters(entries: list[QuizEntry]) -> list[QuizEntry]:
    """Drops the letters before choices. If few questions have them, `A. A. Milne` has initials."""
    bare = [without_labels(entry.choices) if entry.choices else None for entry in entries]
    is_a_habit = 2 * sum(map(bool, bare)) > max(sum(bool(entry.choices) for entry in entries), 2)
    return [
        entry._replace(choices=choices)
        if choices and (is_a_habit or _SURE_LABEL.match(entry.choices[0]))
        else entry
        for entry, choices in zip(entries, bare, strict=True)
    ]
