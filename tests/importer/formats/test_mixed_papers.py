"""Tests with several parts, authors who slip, and pages that were pasted from a site."""

import re

import pytest

from tests.support.importing import clues_of, imported
from tests.support.word import BOLD, RED, paragraph, run, table, word

PART_ONE = (
    "1. Which metal is liquid?\na) Iron\nb) *Mercury*\n2. Who wrote Emma?\na) *Austen*\nb) Eliot\n"
)
UNMARKED = PART_ONE.replace("*", "")
CHOSEN = [("Which metal is liquid?", "Mercury"), ("Who wrote Emma?", "Austen")]
OPEN = [("Which river is in Rome?", "Tiber"), ("Where is Lima?", "Peru")]
STATED = [("Tin is a metal.", "V"), ("Bats are birds.", "F"), ("Rome is in Italy.", "V")]


def paper(text, *more):
    """Text between stars is red."""
    lines = (re.split(r"\*", line) for line in text.splitlines())
    runs = ([run(t, RED if at % 2 else "") for at, t in enumerate(parts)] for parts in lines)
    return word(*(paragraph(*own) for own in runs), *more)


def part(layout, pairs, start=3):
    return "".join(layout.format(n=n, q=q, a=a) for n, (q, a) in enumerate(pairs, start))


def pairs_in(outcome):
    return [(cell.clue, cell.answer.text) for cell in clues_of(outcome.pack)]


@pytest.mark.parametrize(
    ("layout", "pairs"),
    [
        ("{n}. {q}\n*{a}*\n", OPEN),
        ("{n}. {q}\n*{a}*\n", OPEN[:1]),
        ("{n}. {q} ___*{a}*___\n", OPEN[:1]),
        ("{n}. {q}\t*{a}* (spelling may vary)\n", OPEN[:1]),
        ("{n}. {q} -> {a}\n", OPEN),
        ("{n}. {q}\tOslo\t*{a}*\tElbe\n", OPEN[:1]),
        ("{n}. {q} ( {a} )\n", STATED[:2]),
        ("__{a}__ {n}. {q}\n", STATED),
    ],
)
def test_a_second_part_is_answered_in_its_own_way(wordgames, layout, pairs):
    outcome = imported(wordgames, "test.docx", paper(PART_ONE + part(layout, pairs)))
    assert (outcome.code, pairs_in(outcome)) == (0, CHOSEN + pairs), outcome.said


@pytest.mark.parametrize(
    "rest",
    [
        "3. Describe Rome. *Use a map*\n4. Describe Lima. *Use a map*\n",
        "3. Describe Rome.\nVihje: start with the hills\n",
        "3. Describe Rome. (briefly)\n",
        "3. Why is Rome old? *Explain.*\n",
        "3. Describe Rome. (Hard)\n4. Describe Lima. (Easy)\n",
    ],
)
def test_an_instruction_or_a_hint_is_no_answer(wordgames, rest):
    outcome = imported(wordgames, "test.docx", paper(PART_ONE + rest), "--from", "labelled")
    assert (outcome.code, pairs_in(outcome)) == (1, CHOSEN), outcome.said


def test_a_heading_under_an_open_question_is_no_answer(wordgames):
    rest = paragraph("3. Describe Rome."), paragraph(run("Part two", BOLD))
    outcome = imported(wordgames, "test.docx", paper(PART_ONE, *rest), "--from", "labelled")
    assert pairs_in(outcome) == CHOSEN


def test_an_unknown_label_in_one_part_is_asked_about(wordgames):
    content = paper(PART_ONE + part("{n}. {q}\nVastaus: {a}\n", OPEN))
    [flags] = imported(wordgames, "test.docx", content).offers
    assert pairs_in(imported(wordgames, "test.docx", content, *flags)) == CHOSEN + OPEN


ASKED = part("{n}. {q}\n", OPEN)
THREE = [*OPEN, ("Who painted Guernica?", "Picasso")]


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        (f"{ASKED}Key: 1b, 2a, 3 Tiber, 4 Peru\n", OPEN),
        (f"{ASKED}Ratkaisut\n1. Answer b\n2. Answer a\n3. Tiber\n4. Peru\n", OPEN),
        (f"{ASKED}5. Describe Rome.\nRatkaisut\n1. b\n2. a\n3. Tiber\n4. Peru\n", OPEN),
        (
            f"{ASKED}5. Describe Rome.\nKey\n1. b\n2. a\n3. Tiber\n4. Peru\n5. Answers will vary\n",
            OPEN,
        ),
        (
            "3. Is tin a gas?\na) Yes\nb) No\n"
            + part("{n}. {q}\n", THREE, 1)
            + "Key\nI. 1-b; 2-a; 3-b\nII. 1. Tiber; 2. Peru; 3. Picasso\n",
            [("Is tin a gas?", "No"), *THREE],
        ),
        ("参考答案\n1-2 BA\n", []),
    ],
    ids=["on a line", "worded", "with a gap", "with an essay", "in parts", "in a range"],
)
def test_a_key_to_several_kinds_of_question(wordgames, text, rest):
    assert pairs_in(imported(wordgames, "test.txt", UNMARKED + text)) == CHOSEN + rest


MANY = [
    ("Which metal is liquid?", "Mercury", ["Mercury", "Iron", "Tin"]),
    ("Who wrote Emma?", "Austen", ["Eliot", "Austen", "Woolf"]),
    ("Which river is in Rome?", "Tiber", ["Po", "Arno", "Tiber"]),
    ("Where is Lima?", "Peru", ["Chile", "Peru", "Cuba"]),
]


def pasted(before, choice, after=""):
    return "".join(
        before.format(n=n, q=q)
        + "".join(choice(letter, text, text == a) for letter, text in zip("abc", c, strict=True))
        + after.format(a=a, key="ABC"[c.index(a)])
        + "\n"
        for n, (q, a, c) in enumerate(MANY, start=1)
    )


def lettered(letter, text, _):
    return f"{letter}. {text}\n"


PAGES = {
    "a review in an unknown language": pasted(
        "Kysymys {n}\nOikein\nPisteet 1,00 kokonaisuudesta 1,00\n{q}\nValitse yksi:\n",
        lettered,
        "Kysymyksen oikea vastaus on: {a}\n",
    ),
    "a line that announces the right one": pasted(
        "Question {n}\n1 / 1 pts\n{q}\n",
        lambda _, text, is_right: f"Correct!\n  {text}\n" if is_right else f"  {text}\n",
    ),
    "a topic after each number": pasted(
        "Question #{n} Topic 1\n{q}\n", lettered, "Answer: {key}\nB (90%)\n"
    ),
    "words before a letter": pasted(
        "{n}. {q}\n", lambda n, t, _: f"{n.upper()}. {t}\n", "Valitse {key}\n"
    ),
    "arrows": pasted(
        "{n}. {q}\n", lambda n, t, is_right: f"{n}. {t}{' <--' if is_right else ''}\n"
    ),
    "boxes side by side": pasted("{n}. {q}\n", lambda _, t, is_right: f"{'☐☒'[is_right]} {t}\t"),
    "marks to be won": pasted("{n}. {q} (2 pistettä)\n", lettered, "Answer: {key}\n"),
    "spaces that do not break": pasted(
        "Question {n}\u00a0: {q}\n", lettered, "Réponse\u202f: {key}\n<!-- checked -->\n"
    ),
    "plus and minus": pasted("? {q}\n", lambda _, t, is_right: f"{'-+'[is_right]} {t}\n"),
    "Cyrillic twins of Latin letters": pasted(
        "{n}. {q}\n",
        lambda n, t, is_right: f"{'АВС'['abc'.index(n)]}) {t}{'*' if is_right else ''}\n",
    ),
    "a word before each letter": pasted(
        "{n}. {q}\n", lambda n, t, _: f"Option {n.upper()}: {t}\n", "Answer: {key}\n"
    ),
    "a type before each": pasted("{n}.【单选题】{q}\n", lettered, "答案：{key}\n"),
    "a label after each number": pasted("{n}.问：{q}\n", lettered, "答案：{key}\n"),
    "a fold with a label of its own": pasted(
        "{n}. {q}\n",
        lettered,
        "<details><summary>Show</summary>\n<p>\n\nAnswer: {key}\n</p>\n</details>\n",
    ),
}


@pytest.mark.parametrize("layout", PAGES)
def test_only_the_questions_are_kept(wordgames, layout):
    outcome = imported(wordgames, "quiz.md", PAGES[layout])
    found = [(c.clue, c.answer.text, list(c.answer.choices)) for c in clues_of(outcome.pack)]
    assert (outcome.code, found) == (0, MANY), outcome.said


def test_a_line_that_follows_the_right_choice_picks_no_other(wordgames):
    text = pasted(
        "Question {n}\n{q}\n1 / 1 point\n",
        lambda _, text, is_right: f"{text}\nCorrect\n" if is_right else f"{text}\n",
    )
    assert imported(wordgames, "quiz.txt", text).packs == []


@pytest.mark.parametrize(
    "pairs",
    [
        [(f"Convert to grams. ({n} kg)", f"{n}000") for n in range(2, 6)],
        [(f"Translate: {word}", word.upper()) for word in ("sol", "mar", "pan", "luz")],
        [("True or false: tin is a gas.", "False"), *THREE],
        [("How many are even? 1) 8 2) 9 3) 4", "2"), *THREE],
    ],
    ids=["amounts", "a task", "true or false", "a count"],
)
def test_what_is_part_of_a_clue_stays(wordgames, pairs):
    text = part("{n}. {q}\nAnswer: {a}\n", pairs, 1)
    assert pairs_in(imported(wordgames, "quiz.txt", text)) == pairs


def test_answers_on_blanks_before_the_numbers(wordgames):
    pairs = [(f"Now then. {q}", a) for q, a, _ in MANY]
    outcome = imported(
        wordgames, "quiz.docx", word(*part("__{a}__\t{n}. {q}\n", pairs, 1).split("\n"))
    )
    assert pairs_in(outcome) == pairs


@pytest.mark.parametrize(
    ("layout", "odd", "clue"),
    [
        ("{q} - {a}\n", "Who am I? -- Clock\n", "Who am I?"),
        (
            "{q}\n{a}\n\n",
            "I have two hands and a face.\nWho am I?\nClock\n",
            "I have two hands and a face. Who am I?",
        ),
    ],
    ids=["a double dash", "a riddle"],
)
def test_one_pair_that_is_typed_otherwise(wordgames, layout, odd, clue):
    pairs = [each[:2] for each in MANY]
    outcome = imported(wordgames, "quiz.txt", part(layout, pairs) + odd)
    assert pairs_in(outcome) == [*pairs, (clue, "Clock")]


def test_a_reason_after_a_verdict_is_its_note(wordgames):
    text = part("{n}. {q}\nAnswer: {a}\n", [("Is tin a gas?", "False. It is a metal."), *OPEN], 1)
    answer = clues_of(imported(wordgames, "quiz.txt", text).pack)[0].answer
    assert (answer.text, answer.note) == ("False", "It is a metal.")


BOARD = [
    ("Rivers", 100, "It flows through Rome", "Tiber"),
    ("Rivers", 200, "It flows through Cairo", "Nile"),
    ("Metals", 100, "Its symbol is Sn", "tin"),
    ("Metals", 200, "It is liquid in a warm room", "mercury"),
    ("Birds", 100, "It hoots in the night", "owl"),
    ("Birds", 200, "It lays in other nests", "cuckoo"),
]


def by_category(line):
    return [
        text
        for name, value, clue, answer in BOARD
        for text in ([name] if value == 100 else []) + line.format(value, clue, answer).split("\n")
    ]


def cell(*lines):
    return "".join(map(paragraph, lines))


GRID = table(
    ["Rivers", "Metals", "Birds"],
    *([cell(f"${each[1]}", each[2]) for each in BOARD[row::2]] for row in (0, 1)),
)
BOARDS = {
    "a grid and a list of answers": [GRID, "Key", *by_category("${0}: {2}")],
    "two lists": [*by_category("${0} {1}"), "Answers", *by_category("${0} {2}")],
    "responses in brackets": by_category("{0} - {1} (What is {2}?)"),
    "values in the headings": [
        line
        for name, value, clue, answer in BOARD
        for line in (paragraph(run(f"{name} for {value}", BOLD)), f"Q: {clue}", f"A: {answer}")
    ],
}


@pytest.mark.parametrize("layout", BOARDS)
def test_a_board_in_a_document(wordgames, layout):
    cells = imported(wordgames, "game.docx", word(*BOARDS[layout])).cells
    assert [(*each[:3], each[3].removeprefix("What is ").strip("?")) for each in cells] == BOARD


def test_a_list_of_answers_in_another_order_is_not_dealt_out(wordgames):
    key = by_category("${0}: {2}")
    key[1:3] = key[2], key[1]
    assert imported(wordgames, "game.docx", word(GRID, "Key", *key)).packs == []


TABLES = {
    "cards": [table(*([cell(q, f"Answer: {a}") for q, a, _ in MANY[n : n + 2]] for n in (0, 2)))],
    "a table of labels for each": [
        table(
            ["Question", q, ""],
            ["Type", "multiple_choice", ""],
            *(["Option", text, "correct" if text == a else "incorrect"] for text in c),
            ["Solution", "See the book.", ""],
        )
        for q, a, c in MANY
    ],
    "a row for each line": [
        table([f"{n}. {q}", ""], *zip(("a.", "b.", "c."), c, strict=True), ["ANSWER:", a])
        for n, (q, a, c) in enumerate(MANY, start=1)
    ],
    "a mark scheme": [
        *(f"{n}. {each[0]}" for n, each in enumerate(MANY, start=1)),
        table(
            ["Question", "Answer", "Guidance", "Mark"],
            *([str(n), each[1], "", "1"] for n, each in enumerate(MANY, start=1)),
        ),
    ],
    "a column left for the pupil": [
        table(
            ["", "Question", "Your answer"], *([str(n), e[0], ""] for n, e in enumerate(MANY, 1))
        ),
        "Mark in green",
        table(*([str(n), each[1]] for n, each in enumerate(MANY, start=1))),
    ],
}


@pytest.mark.parametrize("layout", TABLES)
def test_tables_that_set_out_questions(wordgames, layout):
    outcome = imported(wordgames, "quiz.docx", word(*TABLES[layout]))
    assert (outcome.code, pairs_in(outcome)) == (0, [each[:2] for each in MANY]), outcome.said
