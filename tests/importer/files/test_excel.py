"""What a workbook shows, and what it hides."""

from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from tests.support.importing import BOARD, HEADER, clues_of, imported, workbook


def read(wordgames, edit, rows=(HEADER, *BOARD)):
    return imported(wordgames, "a.xlsx", workbook(lambda book: edit(book["Quiz"]), Quiz=rows))


def test_hidden_columns_are_named_and_not_read(wordgames):
    rows = [[*HEADER, "Answer", "Note"], *([*cell, "old", "private"] for cell in BOARD)]
    outcome = read(wordgames, lambda s: s.column_dimensions.group("E", "F", hidden=True), rows)
    assert (outcome.cells, {cell.answer.note for cell in clues_of(outcome.pack)}) == (BOARD, {""})
    assert "unused: the hidden column E" in outcome.said
    assert "private" not in outcome.said


def test_the_only_answers_are_read_though_hidden(wordgames):
    outcome = read(wordgames, lambda sheet: sheet.column_dimensions.group("D", hidden=True))
    assert (outcome.cells, "the column of answers is hidden" in outcome.said) == (BOARD, True)


def test_hidden_answers_are_read_beside_an_empty_column_for_the_pupil(wordgames):
    rows = [[*HEADER[:3], "Your answer", "Correct answer"], *([*c[:3], "", c[3]] for c in BOARD)]
    outcome = read(wordgames, lambda sheet: sheet.column_dimensions.group("E", hidden=True), rows)
    assert outcome.cells == BOARD


def test_a_merged_category_whose_first_row_is_hidden(wordgames):
    def edit(sheet):
        sheet.merge_cells("A5:A7")
        sheet.row_dimensions[5].hidden = True

    assert read(wordgames, edit).cells == BOARD[:3] + BOARD[4:]


def test_a_category_written_once_in_a_hidden_row(wordgames):
    def edit(sheet):
        sheet["A6"] = sheet["A7"] = None
        sheet.row_dimensions[5].hidden = True

    assert read(wordgames, edit).cells == BOARD[:3] + BOARD[4:]


def test_struck_text_is_not_read(wordgames):
    def edit(sheet):
        sheet["D2"] = CellRichText(TextBlock(InlineFont(strike=True), "the Congo "), "the Nile")
        for cell in sheet[10]:
            cell.font = Font(strike=True)

    outcome = read(wordgames, edit)
    assert (outcome.code, outcome.cells) == (0, BOARD[:-1])
    assert "note: text that is struck out was not read" in outcome.said


def test_formatting_far_across_is_no_cell(wordgames):
    def edit(sheet):
        sheet["XFD2"].font = Font(b=True)

    assert read(wordgames, edit).cells == BOARD
