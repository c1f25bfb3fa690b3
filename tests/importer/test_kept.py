"""Texts that only look like a quiz's layout are kept as they are."""

import json

import pytest

from tests.support.importing import clues_of, delimited, imported

PAIRS = {
    "sums": [(f"{n}00 - {m}", str(n * 100 - m)) for n, m in ((1, 37), (1, 45), (2, 18), (2, 60))],
    "places": [(f"Round {n}.678 (2 dp)", f"{n}.68") for n in range(1, 5)],
    "products": [(f"Simplify {n}(3p)", f"{3 * n}p") for n in range(2, 6)],
    "tasks": [(f"Translate: Where is the {w}?", w.upper()) for w in ("sea", "sun", "inn", "bus")],
    "subjects": [(f"Act {n}: who dies?", who) for n, who in enumerate(("Ann", "Bo", "Cy"), 1)],
    "titles": [
        (f"Who built church {n}?", f"{t}. Anne of Kyiv") for n, t in enumerate(["St", "Dr"] * 2)
    ],
    "dates": [(f"Wann ist Fest {n}?", f"{n}. Oktober") for n in range(1, 5)],
    "a count": [(f"How many are odd: 1) {n}, 2) 5, 3) 6?", str(1 + n % 2)) for n in range(4)],
}


@pytest.mark.parametrize("kind", PAIRS)
def test_clues_and_answers(wordgames, kind):
    text = delimited([("Question", "Answer"), *PAIRS[kind]])
    assert imported(wordgames, "quiz.csv", text).texts == PAIRS[kind]


CHOICES = {
    "isomers": ["1-hexene", "2-hexene", "3-hexene"],
    "books": ["1. Mose", "2. Mose", "3. Mose"],
    "sides": ["AB", "AC", "BC"],
    "blood groups": ["A -", "AB +", "O -"],
    "statements": ["break;", "return x;", "continue"],
    "comments": ["// note", "<!-- note -->", "# note"],
}


@pytest.mark.parametrize("kind", CHOICES)
def test_choices(wordgames, kind):
    lettered = "".join(f"{n}) {text}\n" for n, text in zip("abc", CHOICES[kind], strict=True))
    told = ("b", "b", "b", CHOICES[kind][1])
    text = "".join(f"{n}. Which?\n{lettered}Answer: {a}\n" for n, a in enumerate(told, start=1))
    answers = [cell.answer for cell in clues_of(imported(wordgames, "quiz.txt", text).pack)]
    assert {(each.text, each.choices) for each in answers} == {(told[-1], (*CHOICES[kind],))}


@pytest.mark.parametrize(
    "said",
    [
        {"options": [{"text": "Rome", "selected": True}, {"text": "Paris", "selected": False}]},
        {"hints": [{"text": "On the Seine", "shown": True}, {"text": "Big", "shown": False}]},
    ],
    ids=["what a pupil chose", "hints"],
)
def test_an_answer_beside_a_flag_of_unknown_name(wordgames, said):
    text = json.dumps([{"question": "Where is the Louvre?", "answer": "Paris", **said}] * 2)
    assert {answer for _, answer in imported(wordgames, "quiz.json", text).texts} == {"Paris"}


def test_a_first_choice_that_is_always_right(wordgames):
    rows = [(f"Is {n} even?", "Yes", "No", "1") for n in (2, 4, 6)]
    text = delimited([("Question", "Option 1", "Option 2", "Answer"), *rows])
    assert {answer for _, answer in imported(wordgames, "quiz.csv", text).texts} == {"Yes"}


def test_a_word_list_with_its_units(wordgames):
    pairs = [("Battle of Hastings", "1066"), ("Magna Carta", "1215"), ("Fall of Rome", "476")]
    pairs += [("Waterloo", "1815"), ("Titanic sinks", "1912"), ("Moon landing", "1969")]
    text = delimited([(unit // 3 + 4, *pair) for unit, pair in enumerate(pairs)])
    assert sorted(imported(wordgames, "dates.csv", text).texts) == sorted(pairs)


def test_one_line_that_sets_each_task(wordgames):
    text = "".join(f"{n}. In Python 3\nWhat is {n} / 1?\nAnswer: {n}.0\n" for n in range(1, 5))
    assert imported(wordgames, "quiz.txt", text).texts[0] == ("In Python 3 What is 1 / 1?", "1.0")


def test_a_question_of_very_many_lines_is_asked_about(wordgames):
    text = "".join(
        f"{n}. Which one?\n" + "".join(f"w{n}x{m}\n" for m in range(70)) for n in (1, 2, 3)
    )
    assert imported(wordgames, "quiz.txt", text).code == 2
