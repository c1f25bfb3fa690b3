"""With nonsense for all its headers, labels and ticks, a file gives the same or is in doubt."""

import json
import random
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

import pytest

from tests.support.importing import delimited
from wordgames_cli.importer.doubt.question import InDoubt
from wordgames_cli.importer.guess.sides import swapped
from wordgames_cli.importer.shared.flags import Flags
from wordgames_cli.importer.understand import tried, understand

SEEDS = 8
QUESTIONS = (
    "Which metal is liquid at room temperature?|Mercury|Iron|Tin|Zinc",
    "How many legs has a spider?|8|6|4|10",
    "Which month follows June?|July|May|August|March",
    "Bees make this sweet food|honey|silk|milk|wool",
    "Who wrote about a governess called Jane?|Charlotte Brontë|Jane Austen|Mary Shelley|Colette",
    "Which river flows through Cairo?|the Nile|the Tiber|the Seine|the Congo",
    "In which year did the Berlin Wall fall?|1989|1961|1991|1979",
    "Name the shape that has five sides.|pentagon|square|hexagon|circle",
    "What is the largest ocean?|Pacific|Atlantic|Indian|Arctic",
    "What is 1 + 2?|3|2|1|4",
)


class Asked(NamedTuple):
    number: int
    clue: str
    answer: str
    choices: list
    place: int
    category: str
    points: int

    @property
    def letter(self):
        return "ABCD"[self.place]

    @property
    def wrong(self):
        return [choice for choice in self.choices if choice != self.answer]

    @property
    def note(self):
        return f"We went over this in lesson {self.number}, so it should be well known."

    def each(self, right, wrong):
        return [right if choice == self.answer else wrong for choice in self.choices]

    def lettered(self, tick=""):
        rows = zip("ABCD", self.choices, self.each(tick, ""), strict=True)
        return "".join(f"{letter}) {choice}{end}\n" for letter, choice, end in rows)


def sheet(header, row):
    return lambda say, quiz: delimited([map(say, header.split(",")), *(row(q, say) for q in quiz)])


def text(lines, end=lambda *_: ""):
    return lambda say, quiz: "".join(lines(q, say) for q in quiz) + end(quiz, say)


def objects(keys, values):
    return lambda say, quiz: json.dumps(
        [dict(zip(map(say, keys.split(",")), values(q, say), strict=True)) for q in quiz]
    )


OPTIONS = "Option 1,Option 2,Option 3,Option 4"
FILES = {
    "two columns": sheet("Question,Answer", lambda q, _: [q.clue, q.answer]),
    "answer first": sheet("Answer,Question", lambda q, _: [q.answer, q.clue]),
    "board": sheet(
        "Topic,Points,Question,Answer", lambda q, _: [q.category, q.points, q.clue, q.answer]
    ),
    "topic between": sheet("Question,Topic,Answer", lambda q, _: [q.clue, q.category, q.answer]),
    "note": sheet("Question,Answer,Explanation", lambda q, _: [q.clue, q.answer, q.note]),
    "note first": sheet("Question,Explanation,Answer", lambda q, _: [q.clue, q.note, q.answer]),
    "letters": sheet(f"Question,{OPTIONS},Answer", lambda q, _: [q.clue, *q.choices, q.letter]),
    "letters after a hint": sheet(
        f"Question,Source,{OPTIONS},Answer",
        lambda q, _: [q.clue, f"book {q.number}", *q.choices, q.letter],
    ),
    "numbers": sheet(
        f"Question,{OPTIONS},Answer,Difficulty",
        lambda q, _: [q.clue, *q.choices, q.place + 1, q.number % 3 + 1],
    ),
    "texts": sheet(f"Question,Answer,{OPTIONS}", lambda q, _: [q.clue, q.answer, *q.choices]),
    "wrong ones": sheet(
        "Question,Answer,Wrong 1,Wrong 2,Wrong 3,Difficulty",
        lambda q, _: [q.clue, q.answer, *q.wrong, q.number % 3 + 1],
    ),
    "wrong ones first": sheet(
        "Question,Wrong 1,Wrong 2,Wrong 3,Answer", lambda q, _: [q.clue, *q.wrong, q.answer]
    ),
    "ticks": sheet(
        f"Question,{OPTIONS},Is 1,Is 2,Is 3,Is 4",
        lambda q, say: [q.clue, *q.choices, *q.each(say("TRUE"), say("FALSE"))],
    ),
    "a row for each choice": lambda say, quiz: delimited(
        [
            map(say, ("Question", "Choice", "Correct")),
            *(
                [q.clue, choice, say("yes" if choice == q.answer else "no")]
                for q in quiz
                for choice in q.choices
            ),
        ]
    ),
    "labels": text(lambda q, say: f"{say('Question')}: {q.clue}\n{say('Answer')}: {q.answer}\n\n"),
    "labels with notes": text(
        lambda q, say: (
            f"{q.number}. {q.clue}\n{say('Answer')}: {q.answer}\n{say('Explanation')}: {q.note}\n"
        )
    ),
    "labels on one line": text(
        lambda q, say: f"{q.number}. {q.clue} {say('Answer')}: {q.answer}\n"
    ),
    "wrong lines": text(
        lambda q, say: (
            f"{say('Question')}: {q.clue}\n"
            + "".join(map("{}: {}\n".format, q.each(say("Answer"), say("Wrong")), q.choices))
        )
    ),
    "one wrong line": text(
        lambda q, say: (
            f"{q.number}. {q.clue}\n{say('Wrong')}: {q.wrong[0]}\n{say('Answer')}: {q.answer}\n\n"
        )
    ),
    "lettered lines": text(
        lambda q, say: f"{q.number}. {q.clue}\n{q.lettered()}{say('Answer')}: {q.letter}\n\n"
    ),
    "a ticked line": text(
        lambda q, say: f"{q.number}. {q.clue}\n" + q.lettered(f" ({say('correct')})")
    ),
    "a key": text(
        lambda q, _: f"{q.number}. {q.clue}\n{q.lettered()}\n",
        lambda quiz, say: say("Answers") + "".join(f"\n{q.number}. {q.letter}" for q in quiz),
    ),
    "objects": objects("question,answer,explanation", lambda q, _: [q.clue, q.answer, q.note]),
    "objects with options": objects(
        "question,options,answer", lambda q, _: [q.clue, q.choices, q.answer]
    ),
    "objects with wrong ones": objects(
        "question,incorrect,answer", lambda q, _: [q.clue, q.wrong, q.answer]
    ),
    "objects with ticks": objects(
        "question,choices",
        lambda q, say: [
            q.clue,
            [{say("text"): c, say("correct"): c == q.answer} for c in q.choices],
        ],
    ),
}


def quiz_of(chance):
    quiz = []
    for at, line in enumerate(chance.sample(QUESTIONS, chance.randint(4, len(QUESTIONS)))):
        clue, *choices = line.split("|")
        answer = choices[0]
        chance.shuffle(choices)
        place = (choices.index(answer), ("Nature", "History", "Odds")[at // 4], at % 4 * 100 + 100)
        quiz.append(Asked(at + 1, clue, answer, choices, *place))
    return quiz


def nonsense(chance, *, keeps_numbers):
    """Gives what turns each word to its own nonsense. `Option 2` may stay one of a series."""
    words = {}

    def say(name):
        word, space, number = name.partition(" ") if keeps_numbers else (name, "", "")
        made = "z" + "".join(chance.choices(ascii_lowercase, k=chance.randint(3, 8)))
        return words.setdefault(word, made.capitalize()) + space + number

    return say


def questions_in(content, flags):
    Path("quiz").write_text(content, encoding="utf-8")
    *_, reading, swap = understand(Path("quiz"), flags)
    entries = [swapped(entry) if swap else entry for entry in reading.entries]
    return [(entry.clue, entry.answer) for entry in entries if not entry.fault]


@pytest.mark.parametrize("layout", FILES)
def test_nonsense_gives_the_same_questions_or_a_doubt(layout):
    settled = 0
    for seed in range(SEEDS):
        chance = random.Random(seed)
        quiz = quiz_of(chance)
        right = [(each.clue, each.answer) for each in quiz]
        assert questions_in(FILES[layout](str, quiz), Flags()) == right, seed
        content = FILES[layout](nonsense(chance, keeps_numbers=seed % 2), quiz)
        try:
            assert questions_in(content, Flags()) == right, content
            settled += 1
        except InDoubt as error:
            doubt = error.doubt
            if doubt.offers and doubt.asks and "left" not in doubt.suggested:
                # Taking each suggestion on a screen says the same as the first offer.
                picked = doubt.flags_for(doubt.suggested, has_header=True)
                picked = tried(doubt.path, picked)[0].flags
                assert questions_in(content, picked) == questions_in(content, doubt.offers[0].flags)
            settled += right in [questions_in(content, offer.flags) for offer in doubt.offers]
    # A doubt that nothing settles would pass the first check every time.
    assert settled >= SEEDS / 2
