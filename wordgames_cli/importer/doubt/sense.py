"""The check that a reading makes sense. It goes by shape, so it holds in any language."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise
from statistics import mode

from wordgames_cli.common.regex import regex
from wordgames_cli.common.text import caseless, counted, listed, quoted
from wordgames_cli.importer.doubt.accounts import shortfall
from wordgames_cli.importer.doubt.no_quiz import is_no_quiz
from wordgames_cli.importer.doubt.residue import residue_in
from wordgames_cli.importer.doubt.unused import UnusedColumn
from wordgames_cli.importer.files.quiz_file import QuizFile
from wordgames_cli.importer.formats.known import Format
from wordgames_cli.importer.formats.readers.cards import CARD_SIDES
from wordgames_cli.importer.guess.choices import are_alike, repeats
from wordgames_cli.importer.guess.columns import counts_rows
from wordgames_cli.importer.guess.sides import ASKS, asks, is_a_sentence, words_in
from wordgames_cli.importer.guess.ticks import is_a_tick
from wordgames_cli.importer.shared.languages import names_languages
from wordgames_cli.importer.shared.letters import place_of_letter
from wordgames_cli.importer.shared.lines import LABEL
from wordgames_cli.importer.shared.names import column_key
from wordgames_cli.importer.shared.reading import (
    EitherWay,
    QuizEntry,
    Reading,
    Unsure,
)
from wordgames_cli.importer.shared.values import is_mark, is_truth, mostly

_LABEL_INSIDE = regex(r"\s([^\W\d]{1,20}) ?[:：]")
_LOOSE_NAMES = ("hint", "description", "text", "body", "content")
_IN_A_LIST = regex(r"[,;|\n]")
_ROW_NUMBER = regex(r"[^\W\d]?\d+[.)]?")
_RATING = regex(r"\d[.,]\d\d?|\d\d? ?%")
_MARKS_TO_WIN = regex(r"\W*\d\d? ?([^\W\d]{3})[^\W\d]*\W*")


def require_sense(
    file: QuizFile, found: Format, reading: Reading, unused: Sequence[UnusedColumn]
) -> None:
    """Raises `Unsure` for a reading that may be wrong, unless `--from` chose the format."""
    if file.flags.format or reading.is_literal:
        return
    as_read = file.flags._replace(format=found.name)
    if reading.doubt:
        raise Unsure(reading.doubt, as_read)
    sample = reading.entries[:: len(reading.entries) // 300 + 1]
    whole = [entry for entry in sample if entry.answer and not entry.fault]
    full = [each for each in unused if len(each.sample) >= min(len(whole), 50) / 2]
    is_named_loosely = column_key(reading.columns.get("clue", "")) in _LOOSE_NAMES
    doubt = _about_choices(file, reading, sample, full) if found.takes_columns else ""
    doubt = doubt or (_about_the_clue(file, whole, full) if is_named_loosely else "")
    is_text = file.is_text_in(reading)
    if not doubt and (residue := residue_in(whole, is_guess=reading.is_guess, is_text=is_text)):
        doubt = f"as it was read, {file.where} {residue}. {_what_works(file)}"
    doubt = doubt or (_about_a_guess(file, reading, whole, full) if reading.is_guess else "")
    if not doubt and not whole and reading.is_guess:
        raise not_understood(file)
    doubt = doubt or _about_losses(file, found, reading)
    is_typed = reading.is_guess or found.takes_columns
    if doubt := doubt or shortfall(file, reading, is_typed=is_typed):
        raise Unsure(doubt, anyway=as_read)


def require_first_choice(file: QuizFile, reading: Reading) -> None:
    """Raises `EitherWay` if each answer could be either of two choices, whatever the format."""
    if reading.unsure_firsts:
        raise EitherWay(
            f"the answers in {file.where} are numbers, and it is unclear whether they count the "
            "choices from 0 or from 1.",
            *(file.flags._replace(first_choice=first) for first in reading.unsure_firsts),
        )


def _about_the_clue(file: QuizFile, whole: list[QuizEntry], full: Sequence[UnusedColumn]) -> str:
    """Says so if the texts that ask are in an unused column, and the clues ask nothing."""
    asking = [each.name for each in full if mostly(asks, each.sample, 0.6)]
    clues = [entry.clue for entry in whole]
    # In Jeopardy it is the response that asks.
    if not asking or mostly(ASKS.search, clues + [e.answer for e in whole], 0.15) or not clues[2:]:
        return ""
    return "" if file.flags.names_a_side else f"in {file.where}, {asking[0]} may be the clue."


def _about_a_guess(
    file: QuizFile, reading: Reading, whole: list[QuizEntry], full: Sequence[UnusedColumn]
) -> str:
    """Says so if the clues or the answers look like labels, categories or marks."""
    clues = [entry.clue for entry in whole if entry.clue and not entry.links]
    answers = [entry.answer for entry in whole]
    # A clue may well start with `Translate:`, but an answer has no such word.
    labels = Counter(found[1] for found in map(LABEL.match, answers) if found)
    # One that is inside both the clue and the answer shows that each is a whole question.
    for entry in whole:
        labels.update({*_LABEL_INSIDE.findall(entry.clue)} & {*_LABEL_INSIDE.findall(entry.answer)})
    recurring = [label for label, count in labels.items() if count > max(len(whole) / 2, 1)]
    if len(clues) > 3 and repeats(clues):
        recurring.append(mode(clues))
    if recurring:
        return f"{quoted(recurring[0])} recurs in {file.where}, so it seems to be a label."
    if file.flags.names_a_side:
        return ""
    if answers and (sign := _as_no_answers_are(reading, whole)):
        return f"the answers in {file.where}, such as {quoted(answers[0])}, {sign}."
    spare = [each for each in full if not mostly(_is_bookkeeping, each.sample)]
    if names_languages(reading.columns) and (third := _third_side(reading, spare)):
        return f"in {file.where}, {third} could as well be the clue or the answer."
    if whole and is_no_quiz(reading, whole, spare, is_in_lines=reading.columns == CARD_SIDES):
        return f"{file.where} asks nothing, and may hold no questions."
    return ""


def _is_bookkeeping(text: str) -> bool:
    return bool(_ROW_NUMBER.fullmatch(text) or is_mark(text))


def _third_side(reading: Reading, spare: Sequence[UnusedColumn]) -> str:
    """Names an unused column of a vocabulary that has a word of its own in each row."""
    for column in spare:
        are_words = mostly(lambda text: text[0].isalpha() and words_in(text) < 3, column.sample)
        is_varied = len(set(column.sample)) > max(0.8 * len(column.sample), 2)
        if are_words and is_varied and column.name not in reading.columns.values():
            return column.name
    return ""


def _as_no_answers_are(reading: Reading, whole: list[QuizEntry]) -> str:
    """Says how the answers are like marks, ratings or topics, if they are."""
    answers = [entry.answer for entry in whole]
    units = Counter(found[1] for found in map(_MARKS_TO_WIN.fullmatch, answers) if found)
    if answers[1:] and max(units.values(), default=0) > 0.7 * len(answers):
        return "are written as marks to be won are"
    if len(answers) < 3:
        return ""
    if mostly(_RATING.fullmatch, answers, 1) and not any(re.search(r"\d", e.clue) for e in whole):
        return "are written as a survey's results are"
    if whole[0].choices:
        return ""
    if not reading.sheets and _are_ids(whole):
        return "count up as ids do"
    kinds, runs = len(set(map(caseless, answers))), len(list(groupby(answers, key=caseless)))
    are_words = all(answer[1:] and answer[0].isalpha() for answer in answers)
    are_verdicts = kinds == 2 and mostly(lambda text: text[-1] in ".。", [e.clue for e in whole])
    are_in_runs = runs == kinds <= len(answers) / 3 and not (whole[0].value or are_verdicts)
    are_topics = are_in_runs or (are_words and 2 < kinds <= 0.7 * len(answers))
    return "recur as topics do" if kinds == 1 or (reading.sheets and are_topics) else ""


def _are_ids(whole: list[QuizEntry]) -> bool:
    """Whether the answers to sentences go up evenly, as the keys of a database do."""
    clues, answers = [entry.clue for entry in whole], [entry.answer for entry in whole]
    if not all(map(str.isdecimal, answers)) or mostly(re.compile(r"\d").search, clues, 0.5):
        return False
    steps = [int(b[:9]) - int(a[:9]) for a, b in pairwise(answers)]
    are_even = sum(step in (0, 1, steps[0]) for step in steps) >= max(0.9 * len(steps), 4)
    return are_even and mostly(is_a_sentence, clues, 0.1)


def _about_losses(file: QuizFile, found: Format, reading: Reading) -> str:
    """Says so if a guess does not fit much of the file."""
    entries = reading.entries
    # A row's own fault, such as a stray comma, says nothing of the guess. A wrong pick does.
    odd = [e for e in entries if (e.choices or not reading.sheets if e.fault else not e.answer)]
    # The first and the last may be a title and a closing line.
    odd = [e for e in odd if e not in (entries[0], entries[-1]) or ASKS.search(e.clue)]
    # A question that was passed over is in no entry.
    passed_over = (each for each in file.remarks.left_out if ASKS.search(each.excerpt))
    odd += (QuizEntry(each.where, each.line, each.excerpt) for each in passed_over)
    if not reading.is_guess or len(odd) <= max(len(entries) / (3 if reading.sheets else 5), 1):
        return ""
    answered = sum(bool(entry.answer) for entry in entries)
    return (
        f"{file.where} seems to mix layouts: {counted(answered, 'line')} "
        f"would be {found.noun}, but line {odd[0].line} is {quoted(odd[0].clue, 50)}. "
        f"{_what_works(file)}"
    )


def _about_choices(
    file: QuizFile, reading: Reading, sample: Sequence[QuizEntry], full: Sequence[UnusedColumn]
) -> str:
    unanswered = sum(bool(entry.choices and not entry.answer) for entry in sample)
    if unanswered == len(sample) or unanswered > max(0.7 * len(sample), 3):
        return f"{file.where} does not say which choice is right."
    said = [entry.answer for entry in sample if entry.answer]
    if 1 < len(said) < len(sample) and mostly(is_a_tick, said, 1):
        return f"the answers in {file.where} are like {quoted(said[0])}, so they seem to be ticks."
    typed = [entry for entry in sample if entry.answer and not (entry.choices or entry.fault)]
    sound = sum(not entry.fault for entry in sample)
    if len(typed) <= sound / 2 or any(entry.ends or entry.reject for entry in typed):
        return ""
    answers, is_said = [entry.answer for entry in typed], "answer" in file.flags.columns
    varied = [each for each in full if not repeats(each.sample) and not counts_rows(each.sample)]
    lists = any(each.is_a_list or mostly(_IN_A_LIST.search, each.sample) for each in varied)
    are_letters = mostly(lambda text: place_of_letter(text.strip("().")) in range(5), answers, 0.75)
    keys = {str(n) for n in range(9 if lists else len(varied) + 1)}
    are_numbers = mostly(lambda text: keys.issuperset(re.split(r"[,;\s]+", text)), answers, 1)
    is_picking = (are_letters or are_numbers) and bool(lists or varied[1:])
    are_ticks = mostly(is_truth, answers, 1) and any(mostly(is_truth, c.sample, 1) for c in full)
    if is_picking or are_ticks or (are_letters and len(answers) > 2):
        return (
            f"the answers in {file.where} are like {quoted(answers[0])}, so they seem to point "
            "to choices that were not read."
        )
    if not is_said and (rivals := _rivals(answers, varied)):
        return f"{file.where} may have choices in {listed(rivals)}, which would not be used."
    # Other spellings of an answer are seldom as many for every question.
    [(others, count)] = Counter(len(entry.accept) for entry in typed).most_common(1)
    if others > 1 and count >= max(0.8 * len(typed), 2) and "accept" not in reading.columns:
        return f"each question in {file.where} has {others + 1} answers, which may be choices."
    return ""


def _rivals(answers: list[str], varied: Sequence[UnusedColumn]) -> list[str]:
    """Names the unused columns that have texts like the answers, side by side."""
    alike = {each.position: each.name for each in varied if are_alike(answers, each.sample)}
    names = [name for at, name in alike.items() if at - 1 in alike or at + 1 in alike]
    # A source and an author may stand side by side too, but have names of their own.
    is_a_series = len({re.sub(r"\d+|.`$", "", name) for name in names}) == 1
    texts = {text for each in varied for text in each.sample}
    has_the_answers = mostly(texts.__contains__, answers[:50], 0.5)
    return names if names[2:] or is_a_series or has_the_answers else []


def not_understood(file: QuizFile) -> Unsure:
    """Says what was seen."""
    if file.page:
        return Unsure(f"{file.where} is a web page. Copy its questions into a spreadsheet.")
    if file.xml is not None:
        tags = list(dict.fromkeys(f"<{each.tag}>" for each in file.xml.iter()))
        seen = f"It is XML with {listed(tags[:5])}, and not Moodle's or SIGame's."
    elif keys := list(dict.fromkeys(key for node in file.nodes for key in node.keys)):
        seen = f"It has keys such as {listed(quoted(key, 40) for key in keys[:6])}."
    else:
        start = [*file.start, *(row.first for sheet in file.tables for row in sheet.head)]
        seen = f"It starts with {quoted(start[0])}." if start else ""
    if file.has_hidden_parts:
        seen += " Part of it is hidden or struck out, and was not read."
    message = f"no clues with answers were found in {file.where}. {seen} {_what_works(file)}"
    return Unsure(message.replace("  ", " "))


def _what_works(file: QuizFile) -> str:
    if file.tree is None:
        return (
            "One layout that works is a sheet with the columns `Question` and `Answer`; another is "
            "a line `Q: ...` and then a line `A: ...`. `wordgames import --formats` shows them all."
        )
    return 'A layout that works is a list of objects like {"clue": "...", "answer": "..."}.'
