"""Tables and boards in words that are not known: what their shape settles, and what it leaves."""

import json

import pytest

from tests.support.importing import clues_of, delimited, imported, workbook
from tests.support.word import table, word

CAPITALS = [
    *(("Europe", "France", "Paris"), ("Europe", "Norway", "Oslo"), ("Europe", "Italy", "Rome")),
    *(("Asia", "Japan", "Tokyo"), ("Asia", "Nepal", "Kathmandu"), ("Asia", "Iraq", "Baghdad")),
]
SUMS = [("Week one", "50 x 4", "200"), ("Week one", "10 x 10", "100"), ("Test", "200 / 4", "50")]
ASKED = [(f"Mikä on {n} toiseen?", f"luku {n * n}") for n in range(2, 10)]
NAMES = ("Kysymys", "Vastaus")
HALF = ("Puolet luvusta yksi", "1/2")
DATES = [("Moon landing", "1969"), ("Magna Carta", "1215"), ("Waterloo", "1815")]
WORDS = [("library", "图书馆"), ("borrow", "借"), ("weather", "天气"), ("forget", "忘记")]
FRUIT = [("사과", "apple"), ("포도", "grape"), ("딸기", "strawberry"), ("양파", "onion")]


def pairs_in(outcome):
    return sorted((cell.clue, cell.answer.text) for cell in clues_of(outcome.pack))


READ = {
    "topics": ([("Topic", "Country", "Capital"), *CAPITALS], [row[1:] for row in CAPITALS]),
    "topics with no header": (CAPITALS, [row[1:] for row in CAPITALS]),
    "three sums": ([("Osa", "Lasku", "Tulos"), *SUMS], [row[1:] for row in SUMS]),
    "a day for each": (
        [("Päivä", "Kysy", "Haetaan"), *((f"Päivä {n}", *p) for n, p in enumerate(ASKED, 1))],
        ASKED,
    ),
    "parts of speech": (
        [("单词", "词性", "释义"), *((a, "nv"[n % 2] + ".", b) for n, (a, b) in enumerate(WORDS))],
        WORDS,
    ),
    "numbered lists side by side": (
        [
            ("번호", "한국어", "영어", "", "번호", "한국어", "영어"),
            *((n + 1, *FRUIT[n], "", n + 3, *FRUIT[n + 2]) for n in range(2)),
        ],
        FRUIT,
    ),
    "credits around it": ([("Koe", "7B"), (), NAMES, *ASKED, (), ("Laati", "Aino Aho")], ASKED),
    "answers under their questions": ([(text,) for pair in ASKED for text in pair], ASKED),
    "a code for each": ([(f"X-{7 * n}", *pair) for n, pair in enumerate(ASKED)], ASKED),
    "boxes before": ([(str(n % 2 == 0), *pair) for n, pair in enumerate(DATES)], DATES),
    "a fraction at the end": ([NAMES, *ASKED, HALF], [*ASKED, HALF]),
    "marks between": ([(q, 1 + n % 2, a) for n, (q, a) in enumerate(ASKED)], ASKED),
    "a header for each part": ([NAMES, *ASKED[:4], (), NAMES, *ASKED[4:]], ASKED),
    "the same, after labels": ([r for q, a in ASKED for r in (("K", q), ("V", a))], ASKED),
}


@pytest.mark.parametrize("layout", READ)
@pytest.mark.parametrize("save", [delimited, lambda rows: workbook(S=rows)], ids=["csv", "xlsx"])
def test_shape_settles_it(wordgames, layout, save):
    rows, pairs = READ[layout]
    outcome = imported(wordgames, "quiz", save(rows))
    assert (outcome.code, pairs_in(outcome)) == (0, sorted(pairs)), outcome.said


def test_sheets_with_one_header_are_no_board_and_its_key_and_scores_are_no_sheet(wordgames):
    scores = [("Joukkue", "Pisteet"), ("Ketut", 12), ("Karhut", 9), ("Sudet", 14)]
    book = workbook(A=[NAMES, *ASKED[:4]], B=[NAMES, *ASKED[4:]], Tulos=scores)
    assert pairs_in(imported(wordgames, "quiz.xlsx", book)) == ASKED


def test_a_hint_that_trails_off_is_no_question(wordgames):
    rows = [
        (f"The square of the number {n}", "L...", *(f"luku {n * n + k}" for k in steps), key)
        for n, steps, key in ((3, (0, 1, 2), "A"), (4, (2, 0, 1), "B"), (5, (1, 2, 0), "C"))
    ]
    first = imported(wordgames, "quiz.csv", delimited(rows)).offers[0]
    outcome = imported(wordgames, "quiz.csv", delimited(rows), *first)
    assert pairs_in(outcome)[0] == (rows[0][0], "luku 9")


@pytest.mark.parametrize(
    "said",
    [
        lambda answer: (
            {"valinnat": f"Oulu, {answer}, Kuu", "oikea": "B"}
            if answer[-1] in "46"
            else {"valinnat": f"Oulu, Kuu, {answer}", "oikea": "C"}
        ),
        lambda answer: {"valinnat": ["Oulu", f"*{answer}", "Kuu"]},
        lambda answer: {
            "valinnat": [{"t": t, "o": int(t == answer)} for t in ("Io", answer, "Ur")]
        },
    ],
    ids=["between commas", "starred", "ticked with 1"],
)
def test_choices_under_an_unknown_key_can_be_read(wordgames, said):
    text = json.dumps([{"kysy": clue, **said(answer)} for clue, answer in ASKED])
    outcome = imported(wordgames, "quiz.json", text)
    if outcome.offers:
        outcome = imported(wordgames, "quiz.json", text, *outcome.offers[0])
    assert pairs_in(outcome) == ASKED


def test_a_series_beside_a_known_answer_has_the_wrong_ones(wordgames):
    rows = [(clue, answer, *(f"{answer}{n}" for n in range(3))) for clue, answer in ASKED]
    text = delimited([("Domanda", "Risposta", "Errata 1", "Errata 2", "Errata 3"), *rows])
    answer = clues_of(imported(wordgames, "quiz.csv", text).pack)[0].answer
    assert (answer.text, answer.choices) == (rows[0][1], rows[0][1:])


SAID = [(f"Luku {n} on parillinen luku.", ("tosi", "väärin")[n % 2]) for n in range(6)]
SOME = [*ASKED[:2], ("The red planet", "Mars")]
ASKED_ABOUT = {
    "a header like its rows": ([("Topic", "Land", "Town"), *CAPITALS[2:4]], CAPITALS[2:4]),
    "a row like a header": (CAPITALS[2:5], CAPITALS[2:5]),
    "numbers to translate": ([(1, "uno"), (2, "dos"), (3, "tres")], ["1 uno", "2 dos", "3 tres"]),
    "names that are phrases": ([("Ask the class", "They should say"), *SOME], SOME),
    "side by side": ([(*ASKED[n], "", *ASKED[n + 4]) for n in range(4)], ASKED),
    "verdicts after page numbers": ([(9 + 3 * n, *pair) for n, pair in enumerate(SAID)], SAID),
    "a reading between": (
        [("単語", "読み", "意味"), ("学校", "がっこう", "school"), ("天気", "てんき", "weather")],
        ["学校 school", "天気 weather"],
    ),
}


@pytest.mark.parametrize("layout", ASKED_ABOUT)
def test_one_of_the_offers_is_right(wordgames, layout):
    rows, meant = ASKED_ABOUT[layout]
    pairs = sorted(tuple(each.split()) if isinstance(each, str) else each[-2:] for each in meant)
    refusal = imported(wordgames, "quiz.csv", delimited(rows))
    assert (refusal.code, refusal.packs) == (2, [])
    assert pairs in (
        pairs_in(imported(wordgames, "quiz.csv", delimited(rows), "--force", *flags))
        for flags in refusal.offers
        if "left=1" not in flags
    )


CELLS = [
    *(("Planeta rojo", "Marte"), ("Capital de Chile", "Santiago")),
    *(("Nuestra galaxia", "Vía Láctea"), ("País del Taj Mahal", "India")),
]
SAVES = {"csv": delimited, "xlsx": lambda rows: workbook(S=rows), "docx": lambda r: word(table(*r))}


def board(layout):
    cells = [layout.format(*pair) for pair in CELLS]
    return [["Puntos", "Espacio", "Mundo"], ["100", *cells[:2]], ["200", *cells[2:]]]


@pytest.mark.parametrize("kind", SAVES)
@pytest.mark.parametrize("layout", ["{} R: {}", "P: {} (R: {})", "{} Antwort: {}", "{} | {}"])
def test_a_cell_holds_its_clue_and_its_answer(wordgames, layout, kind):
    assert pairs_in(imported(wordgames, "board", SAVES[kind](board(layout)))) == sorted(CELLS)


@pytest.mark.parametrize("kind", SAVES)
@pytest.mark.parametrize("layout", ["{} Zz: {}", "{} Odp. {}", "{} → {}", "{} = {}", "{} [{}]"])
def test_what_may_part_a_cell_is_asked_about(wordgames, layout, kind):
    content = SAVES[kind](board(layout))
    refusal = imported(wordgames, "board", content)
    assert (refusal.code, refusal.packs) == (2, [])
    assert pairs_in(imported(wordgames, "board", content, *refusal.offers[0])) == sorted(CELLS)


@pytest.mark.parametrize(
    "text",
    [
        "Class,First,Last\n7A,Amy,Brown\n7A,Ben,Khan\n7B,Eve,Wu\n7B,Dan,Smith\n",
        "Day,Lesson,Who\nMon,Maths,Hill\nMon,Art,Wu\nTue,Music,Smith\nTue,Science,Lopez\n",
        "Clothes: socks, shirts, a warm coat\nWashing: soap, towel, comb\nFood: tea, jam, buns\n",
    ],
    ids=["a register", "a timetable", "a packing list"],
)
def test_other_lists_in_groups_give_no_pack(wordgames, text):
    outcome = imported(wordgames, "list.txt", text)
    assert (outcome.code, outcome.packs) == (2, []), outcome.said


def test_a_hint_with_a_label_stays_in_the_clue_of_its_cell(wordgames):
    outcome = imported(wordgames, "board.csv", delimited(board("{} Pista: ninguna | {}")))
    assert pairs_in(outcome) == sorted((f"{clue} Pista: ninguna", answer) for clue, answer in CELLS)
