"""Generated files in every format that `import` reads."""

import csv
import io
import json
import zipfile
from random import Random
from typing import NamedTuple

from _packs import WORDS
from openpyxl import Workbook

WIDTH, HEIGHT = 6, 5
# Word repeats such settings on every run.
FONT = '<w:rFonts w:ascii="Arial" w:hAnsi="Arial"/><w:sz w:val="24"/><w:lang w:val="en-GB"/>'
PARAGRAPH = (
    '<w:p><w:pPr><w:pStyle w:val="ListParagraph"/><w:rPr>{0}</w:rPr></w:pPr>'
    "<w:r><w:rPr>{0}</w:rPr><w:t>{1}</w:t></w:r></w:p>"
)


class Row(NamedTuple):
    n: int
    topic: str
    points: int
    clue: str
    answer: str
    wrong: str
    other: str


def rows_of(count):
    rng, words = Random(count), WORDS.split()[:50]

    def name():
        return "".join(rng.sample(words, 3))[:-2].title()

    def clue():
        return f"Which {' '.join(rng.choices(words, k=rng.randint(6, 16)))} is it?"

    topics = [name() for _ in range(0, count, HEIGHT)]
    return [
        Row(n + 1, topics[n // HEIGHT], 200 * (n % HEIGHT + 1), clue(), name(), name(), name())
        for n in range(count)
    ]


def groups(items, size):
    return [items[at : at + size] for at in range(0, len(items), size)]


def filled(template, rows, joint="\n"):
    return joint.join(template.format(**row._asdict()) for row in rows)


def zipped(files):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return saved.getvalue()


def as_text(questions):
    text = io.StringIO()
    for n in range(1, questions + 1):
        print(f"{n}. Which word is kept in place {n}?", file=text)
        print(*(f"{a}) word {a}{n}" for a in "abcd"), "Answer: b", sep="\n", file=text)
    return text.getvalue().encode()


def as_word(questions):
    lines = [line for line in as_text(questions).decode().splitlines() if line != "Answer: b"]
    looks = (FONT + "<w:b/>" if line.startswith("b)") else FONT for line in lines)
    body = "".join(map(PARAGRAPH.format, looks, lines))
    document = f'<w:document xmlns:w="urn:w"><w:body>{body}</w:body></w:document>'
    return zipped({"word/document.xml": document})


def listing(heading, template, ending=""):
    return lambda rows: [f"{heading}{filled(template, rows)}\n{ending}"]


def json_list(template, around="[{}]"):
    return lambda rows: [around.format(filled(f"{{{{{template}}}}}", rows, ",\n"))]


def workbook(**sheets):
    """Each sheet is a template of CSV, after its header."""

    def write(rows):
        book, saved = Workbook(write_only=True), io.BytesIO()
        for name, (header, template) in sheets.items():
            sheet = book.create_sheet(name)
            for cells in csv.reader([header, *filled(template, rows).splitlines()]):
                sheet.append([int(cell) if cell.isdigit() else cell for cell in cells])
        book.save(saved)
        return [saved.getvalue()]

    return write


def boards(write, each=1):
    """Gives a file to `each` boards. `write` takes their rows, from the top."""

    def files(rows):
        topics = groups(groups(rows, HEIGHT), WIDTH)
        across = [row for board in topics for row in zip(*board, strict=True)]
        return list(map(write, groups(across, HEIGHT * each)))

    return files


def grid(board):
    lines = [filled(",{topic}", board[0], "")]
    for row in board:
        lines.append(f"{row[0].points}{filled(',{clue}', row, '')}")
        lines.append(f"Answer{filled(',{answer}', row, '')}")
    return "\n".join(lines)


def paired(board):
    lines = (f"{row[0].points}{filled(',{clue},{answer}', row, '')}" for row in board)
    return "\n".join([f"Points{filled(',{topic},Answer', board[0], '')}", *lines])


def jparty(rounds):
    """It takes the rows of two boards, one under the other."""
    lines = []
    for board in groups(rounds, HEIGHT):
        for cell, beside in ((",{clue}", ",Daily Double(s),"), (",{answer}", "")):
            lines.append(filled(",{topic}", board[0], "") + beside)
            lines += (f"{row[0].points}{filled(cell, row, '')}" for row in board)
    return "\n".join(lines)


def addressed(board):
    cells = {f"category_J_{x}": {"category_name": c.topic} for x, c in enumerate(board[0], 1)}
    for y, row in enumerate(board, 1):
        for x, cell in enumerate(row, 1):
            cells[f"clue_J_{x}_{y}"] = {"clue_html": cell.clue, "correct_response": cell.answer}
    return json.dumps(cells)


def jeopardylabs(board):
    topics = filled('<div class="grid-cell"><div class="cell-inner">{topic}</div></div>', board[0])
    cell = (
        '<div class="grid-cell"><div class="cell-inner">{points}</div>'
        '<div class="front">{clue}</div><div class="back">{answer}</div></div>'
    )
    rows = (f'<div class="grid-row-questions">{filled(cell, row)}</div>' for row in board)
    return "\n".join([f'<div class="grid-row-cats">{topics}</div>', *rows])


def nested(rows):
    clue = "    - value: {points}\n      clue: {clue}\n      answer: {answer}"
    topics = groups(rows, HEIGHT)
    return ["".join(f"- name: {t[0].topic}\n  clues:\n{filled(clue, t)}\n" for t in topics)]


def siq(rows):
    asked = (
        '<question price="{points}"><scenario><atom>{clue}</atom></scenario>'
        "<right><answer>{answer}</answer></right></question>"
    )
    themes = [
        f'<theme name="{topic[0].topic}"><questions>{filled(asked, topic)}</questions></theme>'
        for topic in groups(rows, HEIGHT)
    ]
    rounds = (f"<round><themes>{''.join(some)}</themes></round>" for some in groups(themes, WIDTH))
    return [zipped({"content.xml": f"<package><rounds>{''.join(rounds)}</rounds></package>"})]


def shows(heading, template):
    """Gives each board a number of its own, in place of `n`."""
    write = listing(heading, template)
    return lambda rows: write([row._replace(n=(row.n - 1) // (WIDTH * HEIGHT) + 1) for row in rows])


TABLE = "Category,Points,Question,Answer", "{topic},{points},{clue},{answer}"
# Each is named for its format and its kind of file, and gives the contents of its files.
FILES = {
    "addressed.json": boards(addressed),
    "aiken.txt": listing("", "{clue}\nA) {wrong}\nB) {answer}\nC) {other}\nANSWER: B\n"),
    "anki.txt": listing("#separator:tab\n", "{clue}\t{answer}"),
    "archive.csv": shows(
        "Show Number,Air Date,Round,Category,Value,Question,Answer\n",
        "{n},2001-03-01,Jeopardy!,{topic},${points},{clue},{answer}",
    ),
    "blackboard.txt": listing("", "MC\t{clue}\t{wrong}\tincorrect\t{answer}\tcorrect"),
    "blooket.csv": listing(
        "Blooket Import Template\n"
        "Question #,Question Text,Answer 1,Answer 2,Time Limit (sec),Correct Answer(s)\n",
        "{n},{clue},{wrong},{answer},20,2",
    ),
    "brightspace.csv": listing(
        "", "NewQuestion,MC,\nQuestionText,{clue},\nOption,0,{wrong}\nOption,100,{answer}"
    ),
    "cards.txt": listing("", "{clue}\n{answer}\n"),
    "docx.docx": lambda rows: [as_word(len(rows))],
    "export.csv": shows(
        "pack,round,category,points,clue,answer,pack_title\n",
        "game-{n},1,{topic},{points},{clue},{answer},Game {n}",
    ),
    "gift.gift": listing("", "{clue} {{~{wrong} ={answer} ~{other}}}\n"),
    "gimkit.csv": listing(
        "Gimkit Spreadsheet Import Template\n"
        "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\n",
        "{clue},{answer},{wrong},{other}",
    ),
    "grid.csv": boards(grid),
    "jeopardylabs.html": boards(jeopardylabs),
    "jparty.csv": boards(jparty, each=2),
    "jservice.json": json_list(
        '"question": "{clue}", "answer": "{answer}", "value": {points}, "airdate": "2001-03-01",'
        ' "category_id": 5, "invalid_count": null, "category": {{"title": "{topic}"}}'
    ),
    "kahoot.xlsx": workbook(
        Quiz=(
            "Question,Answer 1,Answer 2,Answer 3,Time limit (sec),Correct answer(s)",
            "{clue},{wrong},{answer},{other},20,2",
        )
    ),
    "keyed.xlsx": workbook(Quiz=("No.,Question", "{n},{clue}"), Key=("No.,Answer", "{n},{answer}")),
    "labelled.txt": listing("", "Category: {topic}\nQ: {clue}\nA: {answer}\n"),
    "listed.csv": listing("", "{n},{clue},\nA,{wrong},\nB,{answer},x\nC,{other},"),
    "moodle.xml": listing(
        "<quiz>",
        '<question type="shortanswer"><questiontext><text>{clue}</text></questiontext>'
        '<answer fraction="100"><text>{answer}</text></answer></question>',
        "</quiz>",
    ),
    "nested.yaml": nested,
    "opentdb.json": json_list(
        '"category": "{topic}", "difficulty": "easy", "question": "{clue}",'
        ' "correct_answer": "{answer}", "incorrect_answers": ["{wrong}", "{other}"]',
        '{{"results": [{}]}}',
    ),
    "opentriviaqa.txt": listing("", "#Q {clue}\n^ {answer}\nA {wrong}\nB {answer}\nC {other}\n"),
    "paired.csv": boards(paired),
    "quizizz.csv": listing(
        "Question Text,Question Type,Option 1,Option 2,Correct Answer,Time in seconds\n",
        "{clue},Multiple Choice,{wrong},{answer},2,20",
    ),
    "red.txt": listing("AUTHOR: The benchmark\n", "{clue}:\n- {answer}"),
    "siq.siq": siq,
    "table.csv": listing(f"{TABLE[0]}\n", TABLE[1]),
    "table.xlsx": workbook(Quiz=TABLE),
    "tagged.txt": listing("", "<question> {clue}\n<variant> {wrong}\n<variantright> {answer}"),
    "terms.txt": listing("", "{answer} - {clue}"),
    "ticked.csv": listing("Question,Choice,Correct\n", "{clue},{wrong},no\n,{answer},yes"),
    "triples.txt": listing("", "{wrong} : {answer} : {other}"),
}
