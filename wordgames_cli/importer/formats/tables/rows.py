"""The rows of a table, one clue to a row, as entries."""

import re
from collections.abc import Iterator
from itertools import pairwise

from wordgames_cli.common.text import caseless
from wordgames_cli.importer.files.delimited import usual_width
from wordgames_cli.importer.guess.named_header import Header
from wordgames_cli.importer.guess.sides import ASKS, words_in
from wordgames_cli.importer.guess.ticks import words_that_tick
from wordgames_cli.importer.shared import values
from wordgames_cli.importer.shared.blanks import is_a_form
from wordgames_cli.importer.shared.entries import LIST_FIELDS, entry_of
from wordgames_cli.importer.shared.letters import place_of_letter
from wordgames_cli.importer.shared.lines import LABEL
from wordgames_cli.importer.shared.lists import split_list
from wordgames_cli.importer.shared.names import Columns, fields_of, is_complete
from wordgames_cli.importer.shared.reading import QuizEntry, Remark, Remarks, too_wide
from wordgames_cli.importer.shared.sheet import REJOINED, Row, Sheet
from wordgames_cli.model import About


def title_above(sheet: Sheet, header: Header) -> About | None:
    first = sheet.head[0]
    if first.line > header.line or (first.line == header.line and header.names):
        return None
    title = re.sub(r"(?i)^title: *", "", first.first.lstrip("# "))
    is_title = len(first.filled) == 1 and 0 < len(title) < 100 and not values.names_a_round(title)
    return About(title) if is_title else None


def _closing_line(sheet: Sheet) -> int | None:
    """Gives the line of a farewell or a credit: a last row that stands apart and asks nothing."""
    if sheet.is_long or len(sheet.head) < 3:
        return None
    *gaps, is_apart = (row.is_apart_from(above) for above, row in pairwise(sheet.head))
    last = sheet.head[-1]
    is_a_label = words_in(last.first) < 3 and not values.is_final(last.first)
    is_a_credit = len(last.filled) == 2 and is_a_label and len(gaps) > 5 and not any(gaps[-5:])
    is_a_remark = (len(last.filled) == 1 or is_a_credit) and not ASKS.search(last.first)
    return last.line if is_apart and is_a_remark else None


def _form_lines(sheet: Sheet) -> set[int]:
    """Gives the lines for a pupil's name at the top, and for a mark at the bottom."""
    ends = sheet.head[:3] + ([] if sheet.is_long else sheet.head[-2:])
    forms = [row for row in sheet.head if is_a_form(row.texts)]
    return {row.line for row in forms if row in ends} if len(forms) < len(sheet.head) / 2 else set()


def _named_by_answers(columns: Columns, header: Header, sheet: Sheet) -> dict[str, int]:
    """Gives the columns of choices by name, if the answers are those names, as in 1 X 2."""
    names = {Row(0, header.names).at(at): at for at in columns.get("choices", ())}
    below = (row for row in sheet.head if row.line > header.line)
    answers = [row.at(at) for row in below for at in columns.get("answer", ())]
    are_usual = all(place_of_letter(name) is not None or name.isdigit() for name in names)
    return names if not are_usual and values.mostly(names.__contains__, answers, 1) else {}


class RowReader:
    def __init__(self, sheet: Sheet, header: Header, remarks: Remarks) -> None:
        self._sheet, self._header, self._remarks = sheet, header, remarks
        self.labels = list(header.names)
        self._use(header.columns)
        self._names = {name.strip().lower() for name in header.names} - {""}
        sides = (header.columns.get(side, [-1])[0] for side in ("clue", "left", "answer"))
        self._side_names = {Row(0, header.names).at(at).lower() for at in sides} - {""}
        self._corners = [row.at(0) for row in sheet.head if self._is_header(row)]
        body = [row for row in sheet.head if row.line > header.line]
        usual, share = usual_width(body)
        is_regular = share >= 0.9 and len(body) > 2
        self._width = max(len(header.names), usual if is_regular or not header.names else 0)
        self._ends_full = sum(bool(row.at(self._width - 1)) for row in body) > 0.8 * len(body)
        self._is_in_sections = any(len(row.filled) == 1 for row in body[:1])
        self._above = QuizEntry(sheet.where, 0)
        """What a blank game, round or category stands for."""
        self._heading: Row | None = None

    def _use(self, columns: Columns) -> None:
        self._columns = columns
        self._is_by_looks = "choices" in columns and not columns.keys() & {"answer", "ticks"}
        ticks = columns.get("ticks", ()) if "answer" not in columns or "choices" in columns else ()
        below = (row for row in self._sheet.head if row.line > self._header.line)
        marks = [list(map(row.at, ticks)) for row in below]
        self._ticks = words_that_tick(marks)
        self.labels += (mark for row in marks for mark in row)
        self._choices_named = _named_by_answers(columns, self._header, self._sheet)
        self._texts = [(f, found[0]) for f, found in columns.items() if f not in LIST_FIELDS]
        self._lists = [(f, found) for f, found in columns.items() if f in LIST_FIELDS]

    def entries(self) -> Iterator[QuizEntry]:
        self._take_headings_above()
        closing, forms = _closing_line(self._sheet), _form_lines(self._sheet)
        for row in self._sheet.rows():
            if row.line <= self._header.line or row.line == closing or row.line in forms:
                continue
            if self._is_header(row):
                self._take_header(row)
                continue
            if len(row.cells) > self._width and self._is_shifted(row):
                mended = self._sheet.rejoined(row, self._width)
                if not mended:
                    fault = too_wide(self._sheet, row, self._width).fault
                    entry = self._filled_down(self._entry(row))
                    yield entry._replace(marks=tuple(row.texts), fault=fault)
                    continue
                self._remarks.notes.append(Remark(self._sheet.where, row.line, REJOINED))
                row = mended
            entry = self._entry(row)
            if (entry.clue and entry.answer) or not self._is_no_clue(row, entry):
                yield self._filled_down(entry)
        self._drop_heading()

    def _entry(self, row: Row) -> QuizEntry:
        cells, width = row.cells, len(row.cells)
        texts = {field: cells[at].strip() for field, at in self._texts if at < width}
        lists = {
            field: split_list(row.at(found[0])) if len(found) == 1 else list(map(row.at, found))
            for field, found in self._lists
        }
        if self._ticks:
            names = Row(0, self._header.names).at
            lists.setdefault("choices", list(filter(None, map(names, self._columns["ticks"]))))
            lists["ticks"] = ["x" if mark in self._ticks else "" for mark in lists["ticks"]]
        elif self._is_by_looks:
            lists["ticks"] = self._ticks_by_looks(row)
        elif (
            self._choices_named
            and (at := self._choices_named.get(texts.get("answer", ""))) is not None
        ):
            texts["answer"] = row.at(at)
        return entry_of(self._sheet.where, row.line, texts, lists)

    def _ticks_by_looks(self, row: Row) -> list[str]:
        choices = self._columns["choices"]
        marked = {at for at in choices if row.at(at) and (row.line, at) in self._sheet.marked}
        if not 0 < len(marked) < sum(bool(row.at(at)) for at in choices):
            return []
        message = "the choice that is bold, underlined or coloured was taken as the right one"
        self._remarks.notes.append(Remark(self._sheet.where, row.line, message))
        return ["x" if at in marked else "" for at in choices]

    def _take_headings_above(self) -> None:
        above = [row for row in self._sheet.head if row.line < self._header.line]
        for row in above:
            if values.names_a_round(text := row.first):
                self._above = self._above._replace(round=text)
        # Where each category has its own header, the first one's name is above the table.
        is_repeated = len(self._corners) > 1
        if is_repeated:
            self._take_header(Row(self._header.line, self._header.names))
        is_nameless = "category" not in self._columns and not self._heading
        if is_repeated and is_nameless and above and len(above[-1].filled) == 1:
            self._is_in_sections = True
            self._take_heading(above[-1], above[-1].first)

    def _is_header(self, row: Row) -> bool:
        """Whether, its corner aside, the row has nothing but the header's names."""
        for cell in row.cells[1:]:
            if cell and cell.strip().lower() not in self._names:
                return False
        # Each round's name may head its clues.
        corner, top = row.at(0).split()[:1], Row(0, self._header.names).at(0).split()
        texts = {*map(str.lower, row.texts), " ".join(top).lower() if corner == top[:1] else ""}
        return bool(self._side_names) and self._side_names <= texts

    def _take_header(self, row: Row) -> None:
        """Takes a later part's header, which may have other columns, or its name in the corner."""
        columns = fields_of(row.cells)
        is_other = is_complete(columns) and columns != fields_of(self._header.names)
        self._use(columns if is_other else self._header.columns)
        corner = row.at(0)
        if corner and len(set(self._corners)) > 1 and not fields_of([corner]):
            self._is_in_sections = True
            self._take_heading(Row(row.line, [corner]), corner)

    def _is_shifted(self, row: Row) -> bool:
        """Whether a stray delimiter pushed text too far. Spare ones at the end do no harm."""
        if not self._sheet.delimiter:
            return False
        last = row.filled[-1]
        return last >= self._width or (last == self._width - 1 and not self._ends_full)

    def _is_no_clue(self, row: Row, entry: QuizEntry) -> bool:
        """Whether an incomplete row is a heading or an unused slot, and has been dealt with."""
        text = row.first
        if len(row.filled) == 1 and self._take_heading(row, text):
            return True
        if entry.clue or entry.answer or entry.links or (entry.ends and any(entry.ends)):
            return False
        if len(row.filled) == 1 and values.points_in(text) is None:
            self._leave_out(row)
        else:
            self._filled_down(entry)
        return True

    def _take_heading(self, row: Row, text: str) -> bool:
        final = values.final_category(text)
        if final is not None or values.names_a_round(text):
            self._drop_heading()
            in_round = values.FINAL if final else text
            self._above = self._above._replace(line=0, round=in_round, category=final or "")
            return True
        if "category" in self._columns:
            is_in_place = row.filled in ([0], self._columns["category"])
            is_heading = is_in_place and row.filled != self._columns.get("clue")
        else:
            is_named = len(text.split()) <= 6 or LABEL.match(text)
            is_heading = self._is_in_sections and bool(is_named) and text[-1] != "?"
        if is_heading and values.points_in(text) is None:
            self._drop_heading()
            self._heading = row
        return self._heading is row

    def _drop_heading(self) -> None:
        """Reports a lone text that heads nothing, since it was meant as something else."""
        if self._heading:
            self._leave_out(self._heading)
        self._heading = None

    def _leave_out(self, row: Row) -> None:
        self.labels.append(row.first)
        entry = QuizEntry(self._sheet.where, row.line, row.first)
        self._remarks.leave_out(entry, "it has no clue or answer")

    def _filled_down(self, entry: QuizEntry) -> QuizEntry:
        above, in_round, category = self._above, entry.round, entry.category
        if self._heading:
            name = self._heading.first.lstrip("# ") or self._heading.first
            if (label := LABEL.match(name)) and "category" in fields_of([label[1]]):
                name = name[label.end() :]
            if caseless(category) in ("", caseless(name)):
                category, self._heading = name, None
            self._drop_heading()
        game = entry.game or above.game
        if game == above.game or not above.game:
            # The Final is one clue, so its round does not run on.
            if not in_round and not (above.line and values.is_final(above.round)):
                in_round = above.round
            if not category and (in_round == above.round or not values.is_final(in_round)):
                category = above.category
        if (game, in_round, category) != (entry.game, entry.round, entry.category):
            entry = entry._replace(game=game, round=in_round, category=category)
        self._above = entry
        return entry
