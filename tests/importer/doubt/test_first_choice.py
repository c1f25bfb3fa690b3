"""Answers that are numbers may count the choices from 0 or from 1."""

import json

import pytest

from tests.support.importing import answers_of, delimited, imported, workbook

CHOICES = [["Iron", "Tin", "Mercury", "Zinc"], ["Po", "Tiber", "Arno", "Ebro"], [*"WXYZ"]]
CLUES = ["Which metal is liquid?", "Which river is in Rome?", "Which letter marks the spot?"]
FROM_0, FROM_1 = ["Mercury", "Tiber", "X"], ["Tin", "Po", "W"]


def tree(numbers=(2, 1, 1), key="answer"):
    rows = zip(CLUES, CHOICES, numbers, strict=True)
    return json.dumps([{"question": q, "options": c, key: n} for q, c, n in rows])


def rows(names, answer="Answer"):
    body = zip(CLUES, CHOICES, "211", strict=True)
    return [["Question", *names, answer], *([q, *c, n] for q, c, n in body)]


NUMBERED = [f"Option {n}" for n in "1234"]


@pytest.mark.parametrize(
    ("name", "content", "ways"),
    [
        ("quiz.json", tree(), [FROM_0, FROM_1]),
        ("quiz.csv", delimited(rows("ABCD")), [FROM_1, FROM_0]),
        ("quiz.csv", delimited(rows(NUMBERED, "Correct index")), [FROM_1, FROM_0]),
    ],
    ids=["a list", "lettered columns", "an index of numbered columns"],
)
def test_it_asks_where_either_fits(wordgames, name, content, ways):
    outcome = imported(wordgames, name, content)
    assert (outcome.code, outcome.packs, "from 0 or from 1" in outcome.said) == (2, [], True)
    for flags, answers in zip(outcome.offers, ways, strict=True):
        assert answers_of(imported(wordgames, name, content, "--force", *flags).pack) == answers


@pytest.mark.parametrize(
    ("name", "content", "answers"),
    [
        ("quiz.json", tree((2, 1, 0)), ["Mercury", "Tiber", "W"]),
        ("quiz.json", tree((3, 2, 4)), ["Mercury", "Tiber", "Z"]),
        ("quiz.json", tree(key="correctIndex"), FROM_0),
        ("quiz.csv", delimited(rows(NUMBERED)), FROM_1),
        ("quiz.xlsx", workbook(Quiz=rows("ABCD")), FROM_1),
    ],
    ids=["a nought", "the last", "an index", "numbered columns", "a workbook"],
)
def test_it_does_not_ask_where_the_file_tells(wordgames, name, content, answers):
    assert answers_of(imported(wordgames, name, content).pack) == answers


def test_one_slip_does_not_make_answers_of_the_other_numbers(wordgames):
    outcome = imported(wordgames, "quiz.json", tree((2, 0, "#REF!")))
    assert (outcome.code, answers_of(outcome.pack)) == (1, ["Mercury", "Po"])


def test_naming_the_format_does_not_settle_it(wordgames):
    assert imported(wordgames, "quiz.json", tree(), "--from", "nested").packs == []
