"""Exam banks that tag their lines with `<question>` and `<variant>`, or part them by signs."""

import re
from collections.abc import Iterator

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.files.quiz_file import QuizFile
from wordgames_cli.importer.formats.known import TEXT, Format
from wordgames_cli.importer.shared.entries import in_any_order, with_answers
from wordgames_cli.importer.shared.reading import QuizEntry, Reading

_TAGGED = regex(r"\s*<(question|variantright|variant)\d?>(.*)", re.IGNORECASE | re.DOTALL)
_PARTING = regex(r"={3,}|\+{3,}")


def _tagged_lines(file: QuizFile) -> Iterator[tuple[int, str]]:
    """Gives tags in place of `++++` between questions, `====` between choices, and `#`."""
    if not _is_parted_by_signs(file):
        yield from file.lines()
        return
    tag = "<question>"
    for number, text in file.filled_lines():
        if _PARTING.fullmatch(text):
            tag = "<question>" if text[0] == "+" else "<variant>"
        else:
            is_right = tag == "<variant>" and text[0] == "#"
            yield number, f"<variantright>{text[1:]}\n" if is_right else f"{tag}{text}\n"
            tag = ""


def _is_parted_by_signs(file: QuizFile) -> bool:
    signs = "".join(text[0] for text in file.start if _PARTING.fullmatch(text))
    return "==+=" in signs and (("===+" in signs) or any(text[0] == "#" for text in file.start))


def _has_tags(file: QuizFile) -> bool:
    return len({found[1][0] for found in map(_TAGGED.match, file.start) if found}) > 1


def read(file: QuizFile) -> Reading:
    questions: list[tuple[int, list[list[str]]]] = []
    for number, line in _tagged_lines(file):
        if (found := _TAGGED.match(line)) and found[1].lower() == "question":
            questions.append((number, []))
        if questions and found:
            questions[-1][1].append([found[1].lower(), found[2]])
        elif questions:
            questions[-1][1][-1][1] += line
    has_marks = any(tag == "variantright" for _, parts in questions for tag, _ in parts)
    entries = []
    for number, ((_, clue), *variants) in questions:
        choices = tuple(text.strip() for _, text in variants)
        right = [text.strip() for tag, text in variants if tag == "variantright"]
        entry = QuizEntry(
            file.where, number, clue.strip(), marks=("<question>", "<variant>", "<variantright>")
        )
        if not has_marks:
            right, choices = list(choices[:1]), in_any_order(*choices)
            file.remarks.note(entry, "no choice is marked, so the first was taken as the right one")
        entries.append(with_answers(entry._replace(choices=choices), right))
    return Reading(entries, is_bank=True)


FORMAT = Format(
    "tagged",
    "an exam bank with tagged lines",
    "<question> Which river flows through Cairo?\n<variant> Tiber\n<variantright> Nile",
    TEXT,
    read,
    by_signature=lambda file: _has_tags(file) or _is_parted_by_signs(file),
)
