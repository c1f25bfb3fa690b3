"""A workbook's sheets, without the rows, columns and text that are hidden or struck out."""

import io
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from functools import cache, partial
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from wordgames_cli.common import limits
from wordgames_cli.common.regex import regex
from wordgames_cli.importer.files.excel.cells import is_partly_struck, shown, style_of
from wordgames_cli.importer.files.excel.pictures import floating_pictures, pictures_in_cells
from wordgames_cli.importer.files.office import TableBudget
from wordgames_cli.importer.files.zipped import Archive
from wordgames_cli.importer.shared.names import fields_of, is_complete
from wordgames_cli.importer.shared.reading import Remark, Remarks
from wordgames_cli.importer.shared.sheet import UNSAVED_FORMULA, Picture, Row, Sheet

# What openpyxl reads a piece at a time, or not at all.
_STREAMED = regex(r"xl/(?:(?:worksheets|pivotCache)/[^/]+|(?:sharedStrings|calcChain)\.xml)")
_WIDEST_ROW = 16_384
_HEADER_ROWS = 20


def sheets_of(archive: Archive, remarks: Remarks) -> tuple[list[Sheet], list[Picture]]:
    archive.require_few_elements(_STREAMED.fullmatch)
    book = load_workbook(io.BytesIO(archive.raw), read_only=True, keep_links=False, rich_text=True)
    budget, in_cells = TableBudget(archive.where), pictures_in_cells(archive)
    with closing(book):
        pages = [_Page(page, budget, in_cells) for page in book.worksheets]
    visible = [page for page in pages if page.rows and page.is_visible]
    sheets: list[Sheet] = []
    pictures: list[Picture] = []
    for page in pages:
        where, name = f"{archive.where}[{page.title}]", page.title
        if page.rows and page.is_visible:
            where, name = (where, name) if len(visible) > 1 else (archive.where, "")
            sheets.append(page.as_sheet(where, name, remarks))
            found = [*page.pictures, *floating_pictures(archive, page.part, sheets[-1])]
            pictures += [each._replace(where=where) for each in found if page.shows(each)]
        elif page.rows or page.hidden_rows:
            remarks.unused.append(Remark(where, 0, "a hidden sheet"))
    return sheets, pictures


class _Parser(WorkSheetParser):
    """openpyxl's own pass drops superscripts, and takes a formula with no result for a blank."""

    budget: TableBudget

    def parse_row(self, row: Any) -> Any:
        if len(row) > _WIDEST_ROW:
            self.budget.spend(self.row_counter + 1, len(row), 0)
        line, cells = super().parse_row(row)
        # They would be kept for every row that has a height.
        settings = self.row_dimensions.pop(str(line), {})
        return line, [cell for cell in cells if cell["value"] is not None], _is_hidden(settings)

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        if element.find(FORMULA_TAG) is not None and cell["data_type"] == "n":
            cell["value"] = UNSAVED_FORMULA if cell["value"] is None else cell["value"]
        cell["rich_value"] = element.get("vm")
        return cell


def _is_hidden(settings: dict[str, str]) -> bool:
    size = settings.get("ht") or settings.get("width") or 1
    return settings.get("hidden") in ("1", "true") or float(size) == 0


class _Page:
    def __init__(self, page: Any, budget: TableBudget, in_cells: dict[str, Picture]) -> None:
        self.title, self.part = page.title, page._worksheet_path
        self.is_visible = page.sheet_state == "visible"
        self.rows: list[Row] = []
        self.hidden_rows: dict[int, Row] = {}
        self.pictures: list[Picture] = []
        self._marked: set[tuple[int, int]] = set()
        self._struck_lines: list[int] = []
        self._budget, self._in_cells = budget, in_cells
        self._style = cache(partial(style_of, page))
        book = page.parent
        with page._get_source() as source:
            formats = book.epoch, book._date_formats, book._timedelta_formats
            parser: Any = _Parser(source, page._shared_strings, True, *formats, rich_text=True)
            parser.budget = budget
            for line, cells, is_hidden in parser.parse():
                if cells:
                    self._add_row(line, cells, is_hidden)
        self._hidden_columns = {
            at
            for each in parser.column_dimensions.values()
            if _is_hidden(each)
            for at in range(int(each["min"]) - 1, min(int(each["max"]), limits.TABLE_COLUMNS))
        }
        if self.hidden_rows:
            self._hand_down_headings()

    def _add_row(self, line: int, cells: list[dict[str, Any]], is_hidden: bool) -> None:
        texts = {}
        for cell in cells:
            style, at = self._style(cell["style_id"]), cell["column"] - 1
            if picture := self._in_cells.get(cell["rich_value"]):
                self.pictures.append(picture._replace(line=line))
            elif text := shown(cell["value"], style):
                texts[at] = text
            if style.stands_out:
                self._marked.add((line, at))
            if is_partly_struck(cell["value"], style):
                self._struck_lines.append(line)
        width = max(texts, default=-1) + 1
        self._budget.spend(line, width, sum(map(len, texts.values())))
        if "".join(texts.values()).strip():
            row = Row(line, [texts.get(at, "") for at in range(width)])
            if is_hidden:
                self.hidden_rows[line] = row
            else:
                self.rows.append(row)

    def _hand_down_headings(self) -> None:
        """Keeps a category that is written once, or merged, though its first row is hidden."""
        kinds = Counter(at for at, _ in {(n, r.cells[n]) for r in self.rows for n in r.filled})
        for row in self.rows:
            line, filled = row.line - 1, row.filled
            while above := self.hidden_rows.get(line):
                for at in above.filled:
                    # Its column has few texts, and is to the left of the clue and the answer.
                    is_a_heading = kinds[at] <= len(self.rows) / 2 and at < min(filled[-2:])
                    if is_a_heading and not row.at(at) and len(filled) > 1:
                        row.cells[at] = above.at(at)
                line -= 1

    def shows(self, picture: Picture) -> bool:
        return picture.line not in self.hidden_rows

    def as_sheet(self, where: str, name: str, remarks: Remarks) -> Sheet:
        """Gives what is in sight, and names the rest."""
        remarks.unused.extend(Remark(where, line, "a hidden row") for line in self.hidden_rows)
        message = "text that is struck out was not read"
        remarks.notes.extend(Remark(where, n, message) for n in dict.fromkeys(self._struck_lines))
        filled = {at for row in self.rows for at in row.filled} if self._hidden_columns else set()
        hidden = self._hidden_columns & filled
        if hidden and (keys := self._hidden_answers(hidden)):
            hidden -= keys
            message = "the column of answers is hidden, and was read since there is no other"
            remarks.notes.append(Remark(where, 0, message))
        for at in sorted(hidden):
            remarks.unused.append(
                Remark(where, 0, f"the hidden column {get_column_letter(at + 1)}")
            )
        rows = [row for row in _without(hidden, self.rows) if row.filled] if hidden else self.rows
        return Sheet(where, rows.__iter__, name, marked=self._marked)

    def _hidden_answers(self, hidden: set[int]) -> set[int]:
        """Gives the hidden columns without which the header would name no answer."""
        top = self.rows[:_HEADER_ROWS]
        # A column for the pupil's own answer has only its name.
        uses = Counter(at for row in self.rows for at in row.filled)
        blank = {at for at, count in uses.items() if count < len(self.rows) / 4}
        for whole in _without(blank, top):
            columns, [visible] = fields_of(whole.cells), _without(hidden, [whole])
            if is_complete(columns) and "answer" not in fields_of(visible.cells):
                return hidden.intersection(columns.get("answer", ()))
        return set()


def _without(columns: set[int], rows: list[Row]) -> Iterator[Row]:
    """Empties some columns. The others keep their places, which `--column` goes by."""
    for line, cells in rows:
        yield Row(line, ["" if at in columns else text for at, text in enumerate(cells)])
