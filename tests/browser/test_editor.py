"""Writing, importing and playing whole packs in the editor."""

import io
import random
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support import chromium
from tests.support.browser_room import Room, enter, press, respond, shows, wager
from tests.support.editing import COMMENTED
from tests.support.editor_page import drop, field, paste, saved, tile, unnamed_controls, write
from tests.support.samples import write as write_file

NAME = "rivers.yaml"
MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"


def picture():
    Image.new("RGB", (60, 40), "green").save(content := io.BytesIO(), "PNG")
    return content.getvalue()


def start(page, kind, title):
    page.get_by_role("button", name=f"New {kind}").click()
    field(page, "Title").fill(title)
    page.keyboard.press("Enter")
    expect(page.locator("main textarea:focus")).to_be_visible()


@pytest.fixture
def board(edit, visit):
    Path(NAME).write_text(COMMENTED, encoding="utf-8", newline="\n")
    page = visit(edit(NAME).url, chromium.PROJECTOR)
    expect(field(page, "Category")).to_be_focused()
    return page


def test_a_full_board_is_written_by_keyboard_alone(edit, visit, wordgames):
    page = visit(edit().url, chromium.PROJECTOR)
    shows(page, "Write your first game")
    start(page, "game", "Rivers")
    for column, name in enumerate(("Red", "Blue", "Green", "Pink", "Grey", "Gold")):
        numbers = range(100 + 5 * column, 105 + 5 * column)
        write(page, name, *(text for n in numbers for text in (f"Twice {n}", str(2 * n))))
    write(page, "Lakes", "Peru and Bolivia share it", "Titicaca")
    data = saved(page, NAME)
    assert [len(category["cells"]) for category in data["categories"]] == [5] * 6
    assert data["categories"][5]["cells"][4] == {"clue": "Twice 129", "answer": "258"}
    shows(page, "31 of 31 written")
    assert (
        wordgames("validate", "--strict", NAME).code == wordgames("fmt", "--check", NAME).code == 0
    )


def test_a_draft_with_a_picture_goes_to_a_room_and_its_report(edit, visit):
    page = visit(edit().url)
    start(page, "game", "Rivers")
    write(page, "Africa", "It flows through Cairo", "the Nile", "Half written")
    press(page, "Final")
    tile(page, "Final").click()
    write(page, "Lakes", "Peru and Bolivia share it", "Titicaca")
    press(page, "Round 1")
    drop(tile(page, "Africa for 200"), "cut.png", picture()[:-30])
    shows(page, "is damaged")
    drop(tile(page, "Africa for 200"), "map.png", picture())
    field(page, "Alt text").fill("A map")
    expect(page.locator(".projection img")).to_have_js_property("naturalWidth", 60)
    shows(page, "No faults")
    press(page, "Play")
    shows(page, "left out: Africa for 400")
    page.get_by_text("More choices").click()
    field(page, "Address").fill("127.0.0.1")
    field(page, "Timer").fill("0")
    field(page, "Class").fill("7B")
    field(page, "Everyone").check()
    assert not unnamed_controls(page)
    press(page, "Open a room")
    expect(page.locator(".steps a")).to_have_count(3)
    links = [link.get_attribute("href") for link in page.locator(".steps a").all()]
    urls = dict(zip(("Board", "Host", "Join"), links, strict=True))
    room = Room(SimpleNamespace(urls=urls), visit)
    phone = room.join("Ada")
    room.start()
    room.host.locator('[data-spot="0 0"]').click()
    wager(phone, 200)  # The only clue is the Daily Double.
    expect(room.board.locator(".picture img")).to_have_js_property("naturalWidth", 60)
    respond(phone, "Iteru")
    room.reach("verdict")
    press(page, "Close the room and see reports")
    with page.expect_popup() as report:
        page.get_by_role("link", name="Report on Rivers").click()
    expect(report.value.locator("body")).to_contain_text("Iteru")
    with page.expect_popup() as gradebook:
        page.get_by_role("link", name="Gradebook of 7B").click()
    expect(gradebook.value.locator("body")).to_contain_text("Ada")
    press(page, "Resume Rivers")
    expect(page.locator(".steps .address")).to_have_text(urls["Join"])
    press(page, "Close")

    page.get_by_role("link", name="Rivers 2 clues").click()
    tile(page, "Africa for 200").click()
    press(page, "Accept Iteru")
    expect(page.locator(".ruling")).to_contain_text("Right")
    assert saved(page, NAME)["categories"][0]["cells"][0]["accept"] == ["Iteru"]


def test_faults_rulings_and_text_that_stays_text(board):
    tile(board, "Rivers for 200").click()
    field(board, "Clue").fill("The Nile is this river")
    expect(board.locator(".pane .finding")).to_contain_text("gives away its answer")
    expect(tile(board, "Rivers for 200").locator(".badge")).to_be_visible()
    press(board, "It is meant")
    shows(board, "No faults")
    field(board, "Try a response").fill("Nile")
    press(board, "Reject Nile")
    expect(board.locator(".ruling")).to_contain_text("rejects it")
    field(board, "Clue").fill("Halve \\(\\frac{1}{2\\)")
    expect(board.locator(".pane .finding")).to_contain_text("untick Maths")
    field(board, "Clue").fill(f"{MARKUP} \\(x^2\\) " + "long " * 300)
    expect(board.locator(".projection math")).to_be_visible()
    expect(tile(board, "Rivers for 200")).to_contain_text("x² long")
    expect(board.locator(".projection .clue")).to_contain_text(MARKUP)
    board.locator("summary").click()
    expect(field(board, "Always wrong")).to_have_value("Nile")
    assert not board.locator("img[src=x]").count()
    assert not unnamed_controls(board)
    assert not chromium.overflowing(board)
    assert saved(board, NAME)["categories"][0]["cells"][0]["reject"] == ["Nile"]


def test_clues_move_and_values_stay_with_their_rows(board):
    tile(board, "Category: Peaks").click()
    paste(board, "100\tHighest of all\tEverest\n300\tSecond\tK2\n")
    expect(tile(board, "Peaks for 300")).to_contain_text("K2")
    tile(board, "Peaks for 300").drag_to(tile(board, "Rivers for 400"))
    board.keyboard.press("Shift+ArrowUp")
    tile(board, "Category: Peaks").drag_to(tile(board, "Category: Rivers"))
    peaks, rivers = saved(board, NAME)["categories"]
    assert [(cell["points"], cell["answer"]) for cell in peaks["cells"]] == [
        (100, "Everest"),
        (300, "the Danube"),
    ]
    assert [(cell.get("points"), cell["answer"]) for cell in rivers["cells"]] == [
        (None, "K2"),
        (None, "the Nile"),
    ]
    press(board, "It is meant to be small")
    shows(board, "5 of 5 written")
    expect(board.locator(".slab")).to_have_count(6)


def test_a_value_out_of_order_leaves_round_values_on_the_empty_tiles(board):
    tile(board, "Rivers for 200").click()
    board.locator("summary").click()
    field(board, "Points").fill("1000")
    expect(tile(board, "Rivers for 1,200")).to_be_visible()


def test_a_bank_is_searched_and_a_repeat_is_found_across_it(edit, visit):
    cells = (
        {"clue": f"Twice {n} makes this even number", "answer": str(2 * n)} for n in range(100, 140)
    )
    categories = [{"id": f"Sums {at}", "cells": [cell]} for at, cell in enumerate(cells)]
    page = visit(edit(write_file("bank.json", {"categories": categories})).url)
    shows(page, "No faults")
    enter(field(page, "Find"), "twice 133")
    shows(page, "Categories 31 to 36 of 40")
    field(page, "Clue").fill("TODO")
    expect(page.locator(".pane .finding")).to_contain_text("placeholder")
    field(page, "Clue").fill("Twice 101 makes this even number")
    expect(page.locator(".pane .finding")).to_contain_text("already has this clue")
    assert saved(page, "bank.json")["categories"][33]["cells"][0]["clue"].startswith("Twice 101")


def any_edit(page, chance):
    tiles = page.locator(".slab")
    tiles.nth(chance.randrange(min(tiles.count(), 15))).click()
    match chance.randrange(8):
        case 0 | 1:
            page.keyboard.insert_text(chance.choice(["a: b", " #1", "é'\"", "No"]))
        case 2:
            page.get_by_role("button", name="Add a clue below").click()
        case 3 if page.get_by_role("button", name="Add a round").count():
            press(page, "Add a round")
            page.get_by_role("button", name="Round 1").press("Shift+ArrowRight")
        case _:
            page.keyboard.press("Escape")
            ways = ["Shift+ArrowLeft", "Shift+ArrowRight", "Shift+ArrowUp", "Shift+ArrowDown"]
            page.keyboard.press(chance.choice([*ways, "Delete"]))


@pytest.mark.parametrize("seed", [1, 2])
def test_the_file_reads_as_the_page_after_any_edit_and_undo_gives_it_back(board, seed):
    chance = random.Random(seed)
    for _ in range(14):
        any_edit(board, chance)
        saved(board, NAME)
    assert Path(NAME).read_text(encoding="utf-8") != COMMENTED
    for _ in range(28):  # Some of the edits are two.
        board.keyboard.press("Control+z")
    expect(field(board, "Undo")).to_be_disabled()
    assert Path(NAME).read_bytes() == COMMENTED.encode()


def test_a_quiz_is_written_plainly_and_played_alone(edit, visit):
    page = visit(edit("words.json").url, chromium.PROJECTOR)
    press(page, "Start the quiz")
    expect(field(page, "Left word of question 1")).to_be_focused()
    write(page, "Fix", "Secure", "Safe", "2", "He secured the rope.", "Your money is safe here.")
    expect(field(page, "First hint of question 1")).to_have_value("He (secured/fixed) the rope.")
    expect(field(page, "Second hint of question 1")).to_have_value(
        "Your money is (secure/safe) here."
    )
    write(page, "Bun", "Twist", "Tumble")
    shows(page, "around another middle word")
    press(page, "Accept it too")
    shows(page, "No faults")
    field(page, "Left word of question 1").click()
    expect(page.locator(".projection")).to_contain_text("He (__/fixed) the rope.")
    first, second = saved(page, "words.json")["questions"]
    assert (first["points"], second["accept"]) == (2, ["roll"])
    assert not unnamed_controls(page)
    press(page, "Play")
    shows(page, "left out: question 2")
    with page.expect_popup() as opened:
        press(page, "Play alone, in a new tab")
    expect(opened.value.get_by_role("button", name="Start")).to_be_visible()


def test_a_sheet_in_doubt_is_imported_by_its_menus_and_exported(edit, visit):
    page = visit(edit().url, chromium.PROJECTOR)
    rows = "".join(f"Mikä on {n} kertaa kaksi?,n{n}x,t{2 * n}y,Luvut\n" for n in range(5))
    drop(page.locator("main"), "luvut.csv", f"Eka,Toka,Kolmas,Neljäs\n{rows}".encode())
    field(page, "The first row names the columns").check()
    for column, holds in ((1, "Clue"), (2, "Not used"), (3, "Answer"), (4, "Category")):
        field(page, f"What column {column} holds").select_option(label=holds)
    expect(page.locator(".result .heading")).to_have_text("Luvut")
    expect(page.locator(".result .reply").first).to_have_text("t0y")
    assert not unnamed_controls(page)
    assert not list(Path().iterdir())
    press(page, "Import and export")
    with page.expect_download() as download:
        page.get_by_role("button", name="A CSV sheet").click()
    assert "t8y" in download.value.path().read_text(encoding="utf-8")
    assert len(saved(page, "luvut.yaml")["categories"][0]["cells"]) == 5


def test_how_numbers_count_the_choices_holds_while_columns_are_picked(edit, visit):
    page = visit(edit().url, chromium.PROJECTOR)
    rows = (
        "Which metal is liquid?,Iron,Tin,Mercury,2,Odds\nWho wrote Emma?,Eliot,Austen,Poe,1,Odds\n"
    )
    drop(page.locator("main"), "quiz.csv", f"Question,A,B,C,Answer,Aihe\n{rows}".encode())
    expect(page.locator(".result .reply").first).to_contain_text("Tin")
    page.locator(".offers button").last.click()
    expect(page.locator(".offers button").last).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".result .reply").first).to_contain_text("Mercury")
    field(page, "What column 6 holds").select_option(label="Category")
    expect(page.locator(".result .heading")).to_have_text("Odds")
    expect(page.locator(".result .reply").first).to_contain_text("Mercury")


def test_a_double_click_does_a_thing_once_and_a_letter_on_a_tile_is_written(board):
    tile(board, "Rivers for 200").click()
    board.get_by_role("button", name="Remove this clue").dblclick()
    expect(tile(board, "Rivers for 200")).to_be_focused()
    board.keyboard.type("s")
    [cell] = saved(board, NAME)["categories"][0]["cells"]
    assert cell["clue"] == "It flows through Viennas"


def test_an_answer_that_is_also_a_key_is_quoted_as_it_was_typed(board):
    tile(board, "Rivers for 600").click()
    write(board, "The right hand is this one", "right")
    tile(board, "Rivers for 600").click()
    expect(board.locator(".pane .finding q").first).to_have_text("right")


def test_the_form_for_a_room_keeps_what_was_entered(board):
    press(board, "Play")
    field(board, "Class").fill("7B")
    field(board, "Everyone").check()
    press(board, "Close")
    press(board, "Play")
    expect(field(board, "Class")).to_have_value("7B")
    expect(field(board, "Everyone")).to_be_checked()


def test_the_board_of_an_import_shows_maths_as_maths(edit, visit):
    page = visit(edit().url)
    shows(page, "Write your first game")
    drop(page.locator("main"), "sums.csv", b"Question,Answer\nDifferentiate \\(x^2\\),\\(2x\\)\n")
    expect(page.locator(".result .text")).to_have_text("Differentiate x²")
