"""The question about a file in doubt, on a real terminal."""

from pathlib import Path

import pytest

from tests.support.importing import cells_of, packs_in
from tests.support.samples import write
from tests.support.terminals import needs_a_terminal, terminal

pytestmark = needs_a_terminal

WORDS = "Wort,Sinn\nHund,dog\nKatze,cat\nMaus,mouse\n"


def test_it_asks_until_the_result_is_right_and_prints_the_flags():
    with terminal("import", write("words.csv", WORDS), "-o", "out") as screen:
        shown = screen.play("", "", "", "no", "7", "1-2", "2", "1", "yes", "") + screen.read()
    assert "column 2   Sinn | dog | cat" in shown
    assert "Give a number from 1 to 2" in shown
    assert "say the same: --column clue=2 --column answer=1 --header 1\n" in shown
    assert cells_of(*packs_in("out"))[0][2:] == ("dog", "Hund")


def test_a_game_starts_once_it_is_answered():
    with terminal("play", "jeopardy", write("words.csv", WORDS), "--plain") as screen:
        shown = screen.play("", "", "", "") + screen.read(until=b"> ")
    assert "with clues from `Wort` and answers from `Sinn`: 1 game, 3 clues" in " ".join(
        shown.split()
    )


@pytest.mark.parametrize("keys", ["\x04", "1\n\x04"])
def test_leaving_the_question_writes_nothing(keys):
    with terminal("import", write("words.csv", WORDS), "-o", "out") as screen:
        screen.read(until=b"> ")
        screen.type(keys)
        assert "These flags were tried" in screen.read()
        assert (screen.process.wait(), Path("out").exists()) == (2, False)


def test_lines_with_no_parts_are_settled_by_choosing_a_reading():
    text = "".join(f"{hour}:30 - The bell rings for lesson {hour}\n" for hour in range(8, 12))
    with terminal("import", write("day.txt", text), "--dry-run") as screen:
        shown = screen.play("", "1") + screen.read()
    assert "say the same: --from terms\n" in shown


def test_a_board_is_put_as_it_stands_since_no_column_has_its_clues():
    text = (
        "Pts,Sky,Sea\n100,Red planet = Mars,Big ocean = Pacific\n200,Our star = Sun,Salt = NaCl\n"
    )
    with terminal("import", write("board.csv", text), "-o", "out") as screen:
        shown = screen.play("") + screen.read()
    assert "say the same: --from grid\n" in shown
    assert cells_of(*packs_in("out"))[0] == ("Sky", 100, "Red planet", "Mars")


def test_columns_that_are_still_in_doubt_are_taken_only_with_a_yes():
    text = "Question,Answer\nVitamin in limes?,C\nVitamin in carrots?,A\nVitamin from sun?,D\n"
    with terminal("import", write("letters.csv", text), "-o", "out") as screen:
        shown = screen.play("1", "2", "", "", "", "", "", "yes") + screen.read()
    assert shown.count("Look twice") == 2
    assert cells_of(*packs_in("out"))[0][2:] == ("Vitamin in limes?", "C")


@pytest.mark.parametrize(
    ("header", "keys"),
    [
        ("Question,A,B,C,Answer", ["2"]),
        ("Kysymys,X,Y,Z,Oikea", ["1", "5", "2-4", "yes", "no", "yes"]),
    ],
    ids=["alone", "after the columns"],
)
def test_it_asks_how_numbers_count_the_choices(header, keys):
    text = (
        f"{header}\nWhich metal is liquid?,Iron,Tin,Mercury,2\nWho wrote Emma?,Eliot,Austen,Poe,1\n"
    )
    with terminal("import", write("quiz.csv", text), "-o", "out") as screen:
        shown = screen.play(*keys) + screen.read()
    assert "--first-choice 0\n" in shown
    assert [cell[3] for cell in cells_of(*packs_in("out"))] == ["Mercury", "Austen"]
