"""Quizzes as programs keep them: in source code, in database dumps and in platforms' files."""

import json

import pytest

from tests.support.importing import clues_of, delimited, imported

ASKED = [
    ("Which metal is liquid?", "Mercury", ["Iron", "Mercury", "Tin"]),
    ("Who wrote Emma?", "Austen", ["Austen", "Eliot", "Woolf"]),
    ("How many legs has an ant?", "6", ["4", "8", "6"]),
    ("Which river is in Rome?", "Tiber", ["Po", "Tiber", "Arno"]),
]


def objects(shape):
    return json.dumps([shape(*each, each[2].index(each[1])) for each in ASKED])


def sheet(header, shape, delimiter=","):
    rows = (shape(*each, each[2].index(each[1])) for each in ASKED)
    return delimited([*filter(None, [header.split()]), *rows], delimiter)


def lines(shape):
    return "".join(shape(*each, each[2].index(each[1])) for each in ASKED)


def labelled(choices, labels, sign):
    return [f"{label}{sign}{text}" for label, text in zip(labels, choices, strict=False)]


LITERAL = lines(lambda q, a, c, _: f"  {{ question: '{q}', choices: {c}, answer: `{a}` }},\n")
CALLS = lines(lambda q, a, c, _: f'  new Question("{q}", {c}, "{a}"),\n')
FILES = {
    "data among code.js": f"let score = 0, seen = [];\nconst quiz = [\n{LITERAL}];\n"
    "function show(n) { box.innerHTML = `<b>${quiz[n].question}</b>`; }\n",
    "typed data.ts": "import type { Q } from './q';\ninterface R { question: string }\n"
    f"export const quiz: Q[] = [\n{LITERAL}];\n",
    "constructors.js": f"function Question(a, b, c) {{ this.a = a; }}\nvar all = [\n{CALLS}];\n",
    "a question that is an object.json": objects(
        lambda q, _, c, at: {
            "question": {"stem": q, "choices": [{"text": text} for text in c]},
            "answerKey": "ABC"[at],
        }
    ),
    "ticks that a remark repeats.json": objects(
        lambda q, a, c, at: {
            "question": q,
            "answers": [{"answer_text": text, "is_correct": text == a} for text in c],
            "correct_answer": f"Oikea vastaus on {at + 1}",
        }
    ),
    "ticks under unknown keys.json": objects(
        lambda q, a, c, _: {"frage": q, "antworten": [{"text": t, "richtig": t == a} for t in c]}
    ),
    "pairs of a text and a tick.json": objects(
        lambda q, a, c, _: {"titre": q, "choix": [[text, text == a] for text in c]}
    ),
    "choices with ids.json": objects(
        lambda q, _, c, at: {
            "question": q,
            "options": [{"id": 70 + n, "text": text} for n, text in enumerate(c)],
            "answer": 70 + at,
        }
    ),
    "variants that are choices.json": objects(
        lambda q, _, c, at: {"text": q, "variants": c, "right": at}
    ),
    "choices from 0.json": objects(
        lambda q, _, c, at: (
            {"question": q, "answer": at} | {f"choice{n}": text for n, text in enumerate(c)}
        )
    ),
    "counted clues and lettered choices.json": objects(
        lambda q, a, c, at: {
            "question": f"Q{[each[1] for each in ASKED].index(a) + 1}. {q}",
            "options": labelled(c, "ABC", "、"),
            "answer": "ABC"[at],
        }
    ),
    "a database's keys.json": json.dumps(
        {
            f"-Mx{n}c7": {"question": q, "options": c, "answer": a}
            for n, (q, a, c) in enumerate(ASKED)
        }
    ),
    "an object for each column.json": json.dumps(
        [{str(n): each[at] for n, each in enumerate(ASKED, 1)} for at in (0, 2, 1)]
    ),
    "a list in a cell.csv": sheet(
        "question options answer", lambda q, _, c, at: [q, json.dumps(c), at]
    ),
    "an array in a cell.csv": sheet(
        "question options answer", lambda q, a, c, _: [q, str(c).replace(",", ""), a]
    ),
    "circled numbers in a cell.csv": sheet(
        "question options answer",
        lambda q, _, c, at: [q, "\n".join(labelled(c, "①②③", " ")), "①②③"[at]],
    ),
    "a word before each key.csv": sheet(
        "question A B C answer", lambda q, _, c, at: [q, *c, f"letra {'abc'[at]}"]
    ),
    "numbered answers beside letters.csv": sheet(
        "question A B C Answer1 Answer2", lambda q, _, c, at: [q, *c, "ABC"[at], ""]
    ),
    "a list inside bars.txt": lines(lambda q, a, c, _: f"{q}|{';'.join(c)}|{a}\n"),
    "signs between lines.txt": lines(
        lambda q, a, c, _: "\n====\n".join([q, *(f"#{t}" if t == a else t for t in c)]) + "\n++++\n"
    ),
    "signs before lines.txt": lines(
        lambda q, a, c, _: f"?{q}\n" + "".join(f"{'-+'[t == a]}{t}\n" for t in c) + "\n"
    ),
    "blackboard.txt": sheet(
        "",
        lambda q, a, c, _: [
            "MC",
            q,
            *(x for t in c for x in (t, "correct" if t == a else "incorrect")),
        ],
        "\t",
    ),
    "brightspace.csv": lines(
        lambda q, a, c, _: (
            f"NewQuestion,MC,\nQuestionText,{q},\nPoints,1,\n"
            + "".join(f"Option,{100 if t == a else 0},{t}\n" for t in c)
        )
    ),
    "a row for each line.csv": lines(
        lambda q, a, c, _: (
            f"{[each[1] for each in ASKED].index(a) + 1},{q},\n"
            + "".join(f"{n},{t},{'x' if t == a else ''}\n" for n, t in zip("ABC", c, strict=True))
        )
    ),
}


def questions_in(outcome):
    return [(c.clue, c.answer.text, list(c.answer.choices)) for c in clues_of(outcome.pack)]


@pytest.mark.parametrize("name", FILES)
def test_it_is_read_with_no_question(wordgames, name):
    outcome = imported(wordgames, name, FILES[name])
    assert (outcome.code, questions_in(outcome)) == (0, ASKED), outcome.said


def test_a_slip_in_a_programs_data_is_named_by_its_line(wordgames):
    text = f"let n = 0;\nconst quiz = [\n{LITERAL}  {{ question: 'Why?' answer: 'So' }}\n];\n"
    outcome = imported(wordgames, "quiz.js", text)
    assert (outcome.packs, "quiz.js:7: this is not valid JSON" in outcome.said) == ([], True)


def test_no_question_of_a_program_is_lost(wordgames):
    more = "quiz.push({ question: 'Where is Lima?', answer: 'Peru' });\n"
    outcome = imported(wordgames, "quiz.js", f"let n = 0;\nconst quiz = [\n{LITERAL}];\n{more}")
    assert sorted(outcome.texts) == sorted([*(e[:2] for e in ASKED), ("Where is Lima?", "Peru")])
    worked_out = more.replace("'Peru'", "`${land}`")
    assert imported(wordgames, "more.js", f"const quiz = [\n{LITERAL}];\n{worked_out}").code == 2


@pytest.mark.parametrize(("right", "wrong", "answers"), [("x", "", ["3", "1"]), ("O", "X", [])])
def test_a_row_for_each_line_with_figures_for_choices(wordgames, right, wrong, answers):
    text = "".join(
        f"{n},What is {said}?,\n"
        + "".join(
            f"{a},{t},{right if t == it else wrong}\n" for a, t in zip("ABC", "312", strict=True)
        )
        for n, said, it in ((1, "1 + 2", "3"), (2, "3 - 2", "1"))
    )
    outcome = imported(wordgames, "quiz.csv", text)
    assert [cell.answer.text for pack in outcome.packs for cell in clues_of(pack)] == answers


def test_lines_at_a_fixed_distance_can_be_named(wordgames):
    text = "My quiz\n" + lines(lambda q, _, c, at: "\n".join([q, *c, str(at), ""]))
    flags = [word for said in ("clue=1", "choices=2-4", "answer=5") for word in ("--column", said)]
    assert questions_in(imported(wordgames, "quiz.txt", text, *flags)) == ASKED


def test_answers_may_be_the_names_of_their_columns(wordgames):
    text = sheet("Fråga 1 X 2 Rätt", lambda q, _, c, at: [q, *c, "1X2"[at]])
    said = ("clue=Fråga", "choices=2-4", "answer=Rätt")
    flags = [word for each in said for word in ("--column", each)]
    assert questions_in(imported(wordgames, "quiz.csv", text, *flags)) == ASKED


def test_true_and_false_as_choices_are_no_ticks(wordgames):
    options = [{"id": "a", "text": "True"}, {"id": "b", "text": "False"}]
    text = json.dumps([{"question": "Tin is a gas.", "options": options, "answer": "b"}])
    assert imported(wordgames, "quiz.json", text).texts == [
        ("True or false: Tin is a gas.", "False")
    ]


def test_blackboards_other_types(wordgames):
    text = (
        "MA\tWhich are metals?\tTin\tcorrect\tWool\tincorrect\tZinc\tcorrect\n"
        "TF\tIs tin a gas?\tfalse\nFIB\tRome is on the ___.\tTiber\tTevere\n"
        "NUM\tWhat is pi?\t3.14\t0.01\nESS\tDescribe Rome.\n"
    )
    outcome = imported(wordgames, "pool.txt", text)
    answers = [cell.answer for cell in clues_of(outcome.pack)]
    assert [(each.text, each.accept, each.tolerance) for each in answers] == [
        ("Tin", ("Zinc",), ""),
        ("false", (), ""),
        ("Tiber", ("Tevere",), ""),
        ("3.14", (), "0.01"),
    ]
    assert (outcome.code, "type `ESS` cannot be played" in outcome.said) == (1, True)


def test_brightspaces_other_types(wordgames):
    text = (
        "NewQuestion,TF,\nQuestionText,Tin is a gas.,\nTRUE,0,No\nFALSE,100,Yes\n"
        "NewQuestion,SA,\nQuestionText,Which river is in Rome?,\nAnswer,50,Po\nAnswer,100,Tiber\n"
        "NewQuestion,WR,\nQuestionText,Describe Rome.,\n"
    )
    outcome = imported(wordgames, "pool.csv", text)
    assert outcome.texts == [
        ("True or false: Tin is a gas.", "False"),
        ("Which river is in Rome?", "Tiber"),
    ]
    assert (outcome.code, "type `WR` cannot be played" in outcome.said) == (1, True)


@pytest.mark.parametrize(
    "tree",
    [
        {"name": "quiz", "description": "Play with friends!", "keywords": ["quiz"], "main": "a.js"},
        [{"id": n, "name": name} for n, name in enumerate(["General Knowledge", "Old Films"] * 2)],
        [
            {"hint": f"Unit {n}", "answer": a, "output": q}
            for n, (q, a, _) in zip("WXYZ", ASKED, strict=True)
        ],
    ],
    ids=["settings", "ids", "another key asks"],
)
def test_what_asks_nothing_gives_no_pack(wordgames, tree):
    outcome = imported(wordgames, "data.json", json.dumps(tree))
    assert (outcome.code, outcome.packs) == (2, [])
