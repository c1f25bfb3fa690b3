"""A typed quiz's questions, with the answers that a label, a key or a mark gives them."""

import re
from collections.abc import Sequence
from dataclasses import replace

from wordgames_cli.importer.files.quiz_file import QuizFile
from wordgames_cli.importer.formats.documents import answer_lines, answers, keys
from wordgames_cli.importer.formats.documents.boilerplate import drop_boilerplate
from wordgames_cli.importer.formats.documents.choices import mark_choices, side_by_side
from wordgames_cli.importer.formats.documents.key_lines import with_keys_apart
from wordgames_cli.importer.formats.documents.labels import mark_labels, with_labels_apart
from wordgames_cli.importer.formats.documents.lines import Line, leads, lines_of, start_of_key
from wordgames_cli.importer.formats.documents.numbers import mark_numbers
from wordgames_cli.importer.formats.documents.odd_ones import answer_odd_ones
from wordgames_cli.importer.formats.documents.questions import Question, questions_in
from wordgames_cli.importer.formats.documents.stems import mark_stems
from wordgames_cli.importer.formats.documents.unknown_labels import UnknownLabels
from wordgames_cli.importer.guess.sides import is_a_response, is_a_statement


class Outline:
    def __init__(self, file: QuizFile, most: int | None = None) -> None:
        """Reads the file, or only its first `most` lines. Each step needs the marks of the last."""
        given = {} if names_lines(file) else file.flags.columns
        # One line may hold what others would put on several.
        lines = with_keys_apart(answer_lines.with_verdicts_apart(lines_of(file, most)))
        lines = [part for line in with_labels_apart(lines) for part in side_by_side(line)]
        mark_choices(lines)
        self.lines = lines = answer_lines.with_filled_blanks_apart(lines)
        labels = mark_labels(lines, given)
        mark_numbers(lines)
        keys.mark_keys(lines)
        _unnumber_steps(lines)
        self.labels = UnknownLabels(lines, labels, given)
        answer_lines.mark_picks(lines)
        mark_stems(lines)
        self.questions, self.key = keys.with_keys_given(questions_in(lines))
        drop_boilerplate(self.questions)
        self.by_look = answers.find_answers(self.questions)
        self.by_look += answer_odd_ones(self.questions)

    def cards(self) -> list[Question]:
        """Gives the questions, of which each with no answer takes the one line under it."""
        return [_as_a_card(q) if q.is_open else q for q in self.questions]


def outline_of(file: QuizFile) -> Outline:
    if "outline" not in file.findings:
        file.findings["outline"] = Outline(file)
    outline: Outline = file.findings["outline"]
    return outline


def names_lines(file: QuizFile) -> bool:
    """Whether the user has named the lines of each question by their places, as columns are."""
    return bool(re.fullmatch(r"\d+(?:[,-]\d+)*", ",".join(file.flags.columns.values())))


def _unnumber_steps(lines: Sequence[Line]) -> None:
    """Makes bare lines of numbered ones that lead to nothing, if other lines are the questions."""
    clues = [at for at in range(start_of_key(lines)) if lines[at].field == "clue"]
    plain = [at for at in clues if lines[at].number and not lines[at].name]
    if 2 * sum(leads(lines, at) for at in plain) >= len(plain):
        return
    asking = sum(not e.field and e.asks and not lines[at - 1].field for at, e in enumerate(lines))
    answered = sum(line.field == "answer" for line in lines)
    has_others = asking >= max(len(plain), 3) and answered != len(plain)
    if has_others or any(lines[at].name for at in clues):
        for at in plain:
            lines[at].made_bare()


def _as_a_card(question: Question) -> Question:
    """Takes the one line under a question for its answer."""
    first, *others = question.body or [question.stem]
    if first.look() and others and not any(map(Line.look, others)):
        question = replace(question, body=[first])
    front = [line for line in question.body[:-1] if _is_on_the_front(line, question.stem)]
    if len(question.body) != len(front) + 1:
        return replace(question, fault="it does not have two sides")
    back = question.body[-1]
    # Word letters what is under a number, even one line.
    texts = question.texts | {"answer": back.text.removeprefix("a) ")}
    return replace(question, texts=texts, body=front, lines=[*question.lines, back])


def _is_on_the_front(line: Line, stem: Line) -> bool:
    """Whether it is a card's picture, or asks about the scene that its first line has set."""
    asks_about_it = is_a_statement(stem.text) and line.asks and not is_a_response(line.text)
    return asks_about_it or line.text.startswith("![")
