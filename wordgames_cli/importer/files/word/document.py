"""A Word document as paragraphs and tables. A paragraph or a table's row is one line."""

import re
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from wordgames_cli.common import limits
from wordgames_cli.importer.files.markup import Tag, past_the_limit
from wordgames_cli.importer.files.office import TableBudget, is_a_colour, placed_picture
from wordgames_cli.importer.files.word.numbering import Numbering
from wordgames_cli.importer.files.word.paragraph import ITALIC, PLAIN, Paragraph
from wordgames_cli.importer.files.word.runs import Runs, shown_children
from wordgames_cli.importer.files.word.styles import OFF, Styles, settings_in
from wordgames_cli.importer.files.zipped import Archive
from wordgames_cli.importer.shared.reading import Remark, Remarks
from wordgames_cli.importer.shared.sheet import Picture, Row, Sheet
from wordgames_cli.importer.shared.values import mostly

HIDDEN_TEXT = "text that is hidden or struck out was not read"
_LETTERED = re.compile(r"\(?[^\W\d][.)](?:\s|$)|[①-⑧]")
_CARD = re.compile(r"\d+[.)] .*\n(?!\d+[.)])|.*[?？]\s*\n[^\W\d]+:")
_BARE_LABEL = re.compile(r"\(?(?:[^\W\d][.)]|\d+[.)]?)")


class _Block(NamedTuple):
    """A paragraph that has no line yet, since that depends on where it stands."""

    paragraph: Paragraph
    pictures: list[tuple[Tag, str]]
    has_lost_text: bool


class _Cell(NamedTuple):
    column: int
    blocks: list[_Block]
    text: str
    is_shaded: bool


class Document:
    def __init__(self, archive: Archive, remarks: Remarks) -> None:
        self.paragraphs: list[Paragraph] = []
        self.tables: list[Sheet] = []
        self.pictures: list[Picture] = []
        self._archive, self._where, self._remarks = archive, archive.where, remarks
        main = archive.linked("", "officeDocument") or "word/document.xml"
        [body] = archive.xml(main).tags("body")
        if sum(len(each.text or "") for each in body.iter("t")) > limits.DOCUMENT_CHARACTERS:
            raise past_the_limit(self._where, f"{limits.DOCUMENT_CHARACTERS:,} characters")
        self._links = archive.links(main)
        self._styles = Styles(archive.xml(archive.linked(main, "styles")))
        self._numbering = Numbering(archive.xml(archive.linked(main, "numbering")))
        self._budget, self._lines = TableBudget(self._where), count(1)
        self._waiting: list[Picture] = []
        self._last_text = ""
        self._last_row = 0
        for block in self._blocks(body):
            if isinstance(block, _Block):
                self._add_paragraph(block)
            else:
                self._add_table(block)
        self._place_waiting(next(self._lines))

    def _blocks(self, parent: Tag) -> Iterator[_Block | Tag]:
        """Gives the paragraphs and the tables. A text box follows the paragraph that anchors it."""
        runs, children = Runs(self._styles), list(_descendants(parent, "p", "tbl"))
        for child in children:
            if child.tag == "tbl":
                yield child
                continue
            settings = self._styles.paragraph(settings_in(child.find("pPr")))
            runs.add(child, settings)
            if _runs_on(child) and child is not children[-1]:
                continue
            depth = int(settings.get("ilvl") or 0)
            marker = self._numbering.next_marker(settings.get("numId", ""), depth)
            heading = int(settings.get("heading", 0))
            paragraph = Paragraph(0, *runs.text(), marker, depth, heading, runs.struck)
            yield _Block(
                paragraph, runs.pictures, runs.has_hidden_text or bool(runs.struck.strip())
            )
            for box in runs.boxes:
                yield from self._blocks(box)
            runs = Runs(self._styles)

    def _add_paragraph(self, block: _Block) -> None:
        line, whole = next(self._lines), block.paragraph
        pictures = self._take_pictures(block, line, whole.text.strip())
        if not whole.text.strip():
            self._waiting += [each._replace(after=self._last_text or "\n") for each in pictures]
            if not pictures and (whole.struck or not block.has_lost_text):
                self.paragraphs.append(whole._replace(line=line, text="", looks=(), heading=0))
            return
        self._place_waiting(line)
        self.pictures += pictures
        whole, start = whole._replace(line=line), 0
        for text in [whole.text] if whole.heading else whole.text.split("\n"):
            part = whole.part(start, start + len(text))
            if not start:
                part = whole._replace(text=part.text.replace("\n", " "), looks=part.looks)
            self.paragraphs.append(part)
            self._last_text = part.text or self._last_text
            start += len(text) + 1

    def _place_waiting(self, line: int) -> None:
        self.pictures += [picture._replace(line=line) for picture in self._waiting]
        self._waiting = []

    def _take_pictures(self, block: _Block, line: int, beside: str) -> list[Picture]:
        """Gives the pictures of a paragraph that now has its line, and notes any text it lost."""
        if block.has_lost_text:
            self._remarks.notes.append(Remark(self._where, line, HIDDEN_TEXT))
        pictures = []
        for tag, alt in block.pictures:
            link = self._links.get(tag.attribute_at("blipFill/blip", "embed") or tag.get("id", ""))
            name = placed_picture(self._archive, link.part, tag) if link else ""
            pictures.append(Picture(self._where, line, beside, name, alt))
        return pictures

    def _cells(self, row: Tag) -> Iterator[_Cell]:
        column = int(row.attribute_at("trPr/gridBefore") or 0)
        for cell in _descendants(row, "tc"):
            blocks = list(self._flattened(cell))
            texts = [each.paragraph.text for each in blocks]
            # Choices need their letters, and a cell with nothing else needs its number.
            for at, (paragraph, *_) in enumerate(blocks):
                if _LETTERED.match(paragraph.marker) if any(texts) else paragraph.marker != "- ":
                    texts[at] = paragraph.marker + paragraph.text
            is_shaded = is_a_colour(cell.attribute_at("tcPr/shd", "fill"))
            yield _Cell(column, blocks, "\n".join(texts).strip(), is_shaded)
            column += int(cell.attribute_at("tcPr/gridSpan") or 1)

    def _flattened(self, cell: Tag) -> Iterator[_Block]:
        for block in self._blocks(cell):
            if isinstance(block, _Block):
                yield block
            else:
                for inner in (each for row in _rows(block) for each in _descendants(row, "tc")):
                    yield from self._flattened(inner)

    def _add_table(self, table: Tag) -> None:
        grid = [list(self._cells(row)) for row in _rows(table)]
        if _is_for_layout(grid):
            for block in (block for cells in grid for block in _as_paragraphs(cells)):
                self._add_paragraph(block)
            return
        rows, marked = [], set()
        width = max(cells[-1].column + 1 for cells in grid if cells)
        for cells in filter(None, grid):
            line, texts = next(self._lines), {cell.column: cell.text for cell in cells}
            self._budget.spend(line, width, 0)
            for cell in cells:
                for block in cell.blocks:
                    self.pictures += self._take_pictures(block, line, cell.text)
                shown = [each.paragraph for each in cell.blocks if each.paragraph.text.strip()]
                if cell.is_shaded or all(each.look() - {ITALIC} for each in shown):
                    marked.add((line, cell.column))
            if any(texts.values()):
                rows.append(Row(line, [texts.get(at, "") for at in range(width)]))
        if rows:
            self.tables.append(Sheet(self._where, rows.__iter__, self._caption(), marked=marked))
            self._last_row = rows[-1].line

    def _caption(self) -> str:
        """Gives the few words that stand just above a table."""
        near = [p.text for p in self.paragraphs[-3:] if p.text and p.line > self._last_row]
        return near[-1].strip(": ") if near and len(near[-1].split()) <= 8 else ""


def _descendants(parent: Tag, *tags: str) -> Iterator[Tag]:
    """Gives the nearest elements of some kinds, through content controls and tracked changes."""
    for child in shown_children(parent):
        if child.tag in tags:
            yield child
        elif len(child) and not child.tag.endswith("Pr"):
            yield from _descendants(child, *tags)


def _rows(table: Tag) -> Iterator[Tag]:
    return (row for row in _descendants(table, "tr") if row.find("trPr/del") is None)


def _runs_on(paragraph: Tag) -> bool:
    """Whether its end is deleted or hidden, so that Word joins it to the next and counts one."""
    ends = (mark for each in paragraph.findall("pPr") for mark in each.findall("rPr"))
    return any(
        setting.tag in ("del", "moveFrom", "vanish") and setting.get("val") not in OFF
        for end in ends
        for setting in end
    )


def _is_for_layout(grid: list[list[_Cell]]) -> bool:
    """Whether a table only frames text or sets out choices, so that its columns mean nothing."""
    rows = [[cell.text for cell in cells if cell.text] for cells in grid]
    of_choices = [texts for texts in rows if texts and _are_choices(texts)]
    others = [texts for texts in rows if texts and not _are_choices(texts)]
    if 2 * sum(map(_ends_in_marked_choices, grid)) >= max(len(grid), 1):
        return True
    if not of_choices:
        texts = [text for each in rows for text in each]
        are_cards = all("\n" in text for text in texts) and mostly(_CARD.match, texts, 0.7)
        return are_cards or all(len(cells) < 2 for cells in grid)
    return all(len(texts) == 1 + bool(_BARE_LABEL.fullmatch(texts[0])) for texts in others)


def _ends_in_marked_choices(row: list[_Cell]) -> bool:
    """Whether it has only a question, and in its last cell choices that do not all look alike."""
    cells = [cell for cell in row if cell.text and not _BARE_LABEL.fullmatch(cell.text)]
    lines = [block.paragraph for cell in cells[-1:] for block in cell.blocks]
    looks = {line.look() for line in lines if _LETTERED.match(line.marker + line.text)}
    return len(cells) < 3 and len(looks) > 1


def _are_choices(texts: list[str]) -> bool:
    """Whether each text starts with a letter, or follows a cell that has only that."""
    has_own_cells = len(texts) % 2 == 0 and all(map(_BARE_LABEL.fullmatch, texts[::2]))
    return all(map(_LETTERED.match, texts[::2] if has_own_cells else texts))


def _as_paragraphs(cells: list[_Cell]) -> Iterator[_Block]:
    """Gives a row's paragraphs. A number or a letter in a cell of its own joins the next cell."""
    label = Paragraph(0)
    for cell in cells:
        if _BARE_LABEL.fullmatch(cell.text) and cell is not cells[-1] and not label.text:
            text = f"{cell.text}. " if cell.text.isdigit() else f"{cell.text} "
            label = Paragraph(0, text, [cell.blocks[0].paragraph.look()] * len(text))
            continue
        for block in cell.blocks:
            if not cell.text and not block.pictures and not block.has_lost_text:
                continue
            own, shade = block.paragraph, frozenset({"shading"}) if cell.is_shaded else PLAIN
            looks = [look | shade for look in (*label.looks, *own.looks)]
            yield block._replace(paragraph=own._replace(text=label.text + own.text, looks=looks))
            label = Paragraph(0)
