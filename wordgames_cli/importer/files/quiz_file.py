"""One file to import. Readers look at it as lines, as sheets, as a tree or as XML."""

import io
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import field, replace
from enum import StrEnum
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

from wordgames_cli.common.errors import CannotRun
from wordgames_cli.common.files import protect
from wordgames_cli.common.frozen import frozen
from wordgames_cli.common.regex import regex
from wordgames_cli.importer.files import delimited
from wordgames_cli.importer.files.encoding import encoding_of
from wordgames_cli.importer.files.markup import Tag, require_within_limit, xml_of
from wordgames_cli.importer.files.tree import LongList, Node, json_tree, nodes_in, yaml_tree
from wordgames_cli.importer.files.tree_rows import rows_in
from wordgames_cli.importer.files.turned import upright
from wordgames_cli.importer.files.word.paragraph import Paragraph
from wordgames_cli.importer.shared.flags import Flags
from wordgames_cli.importer.shared.reading import Reading, Remarks
from wordgames_cli.importer.shared.sheet import Picture, Sheet
from wordgames_cli.packs.vocabulary import SQLITE_MAGIC

_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": "is an old or password-protected Office file. Save it as XLSX or CSV, "
    "or a document as DOCX.",
    b"%PDF": "is a PDF. Copy its questions into a spreadsheet.",
    b"{\\rtf": "is rich text. Save it as DOCX or plain text.",
    b"\x1f\x8b": "is compressed. Unpack it first.",
    SQLITE_MAGIC: "is a bundle or a database. `wordgames export` unpacks a bundle.",
}
_JSON_START = regex(r'(?:```\w*|//.*|[\w ]+=)?\s*(?:\{\s*"|\[\s*[{\["])')
_PAGE_START = regex(
    r"(?i)(?:\s|<!--[^>]*>)*+<(?:!doctype(?: html|>)|html\b|table\b|div class=.grid)"
)
_JSON_SUFFIXES = (".json", ".jsonl", ".json5", ".js", ".mjs", ".jsx", ".ts", ".tsx")
_LONG_JSON = 4_000_000


class Syntax(StrEnum):
    TEXT = "text"
    JSON = "JSON"
    YAML = "YAML"
    XML = "XML"
    HTML = "HTML"
    XLSX = "XLSX"
    DOCX = "DOCX"
    SIQ = "ZIP"


@frozen
class QuizFile:
    path: Path
    flags: Flags
    remarks: Remarks
    syntax: Syntax = Syntax.TEXT
    encoding: str = ""
    lines: Callable[[], Iterator[tuple[int, str]]] = lambda: iter(())
    """Numbered, and with their line ends."""
    tables: Sequence[Sheet] = ()
    """Those that the file has as such."""
    tree: Any = None
    xml: Tag | None = None
    page: str = ""
    """A web page's HTML."""
    paragraphs: Sequence[Paragraph] = ()
    """A document's lines, with how each part of them looks."""
    pictures: Sequence[Picture] = ()
    has_hidden_parts: bool = False
    packed: Mapping[str, Callable[[], bytes]] = field(default_factory=dict)
    """The files inside it, by name."""

    @property
    def where(self) -> str:
        return str(self.path)

    def with_paragraphs(self, paragraphs: Sequence[Paragraph]) -> "QuizFile":
        """Gives a copy whose text is these, whether it is read as paragraphs or as lines."""
        lines = [(each.line, each.as_text()) for each in paragraphs]
        return replace(self, paragraphs=paragraphs, lines=lines.__iter__)

    def is_text_in(self, reading: Reading) -> bool:
        """Whether the reading took it for neither cells nor objects."""
        return not reading.sheets and self.tree is None

    def filled_lines(self) -> Iterator[tuple[int, str]]:
        """Gives the numbered lines that are not blank, without the space around them."""
        return ((number, text) for number, line in self.lines() if (text := line.strip()))

    @cached_property
    def start(self) -> list[str]:
        """Gives enough lines to tell the format by, without the blank ones."""
        return [text for _, line in islice(self.lines(), 300) if (text := line.strip()[:10_000])]

    @cached_property
    def nodes(self) -> list[Node]:
        """Gives enough objects to tell the format by."""
        return list(islice(nodes_in(self.tree or ()), 1000))

    @cached_property
    def sheets(self) -> Sequence[Sheet]:
        if self.tables or self.syntax is not Syntax.TEXT:
            sheets = self.tables
        else:
            sheets = [delimited.sheet_of(self.where, self.lines, self.flags.separator)]
        return list(map(upright, sheets))

    @cached_property
    def findings(self) -> dict[str, Any]:
        """Gives what later steps worked out about it, so that no format need do that again."""
        return {}


def size_of(path: Path) -> int:
    if not path.exists():
        raise CannotRun(f"there is no file {path}. Check the name.")
    if not path.is_file():
        kind = "a folder" if path.is_dir() else "not an ordinary file"
        raise CannotRun(f"{path} is {kind}. Name the files to import.")
    protect(path)
    return path.stat().st_size


class _Watched(io.FileIO):
    """Reports how far it has been read."""

    report: Callable[[int], None]

    def readinto(self, buffer: Any) -> int:
        count = super().readinto(buffer) or 0
        self.report(count)
        return count


def open_file(
    path: Path,
    flags: Flags,
    remarks: Remarks,
    advance: Callable[[int], None] = lambda _: None,
    *,
    as_text: bool = False,
) -> QuizFile:
    """Opens a file as its content suggests, or as plain lines if `as_text`."""
    require_within_limit(str(path), size_of(path))
    try:
        raw = path.read_bytes()
    except OSError as error:
        raise CannotRun(f"cannot read {path}: {error.strerror}. Check its permissions.") from None
    for mark, message in _OTHER_FILES.items():
        if raw.startswith(mark):
            raise CannotRun(f"{path} {message}")
    file = QuizFile(path, flags, remarks)
    if raw.startswith(b"PK\x03\x04"):
        file = _unzipped(file, raw)
        # All that there is to remark on so far is what Word or Excel does not show.
        return replace(file, has_hidden_parts=bool(remarks.notes or remarks.unused))
    encoding = encoding_of(file.where, raw, flags.encoding, remarks)

    def opened(newline: str | None = None) -> TextIO:
        watched = _Watched(path)
        watched.report = advance
        return io.TextIOWrapper(io.BufferedReader(watched, 1 << 16), encoding, newline=newline)

    file = replace(file, encoding=encoding)
    start = raw[: 1 << 16].decode(encoding, "ignore").lstrip("\ufeff")
    if not start.strip() and len(raw) < 1 << 16:
        raise CannotRun(f"{path} is empty. Save or export it again.")
    syntax = Syntax.TEXT if as_text or flags.separator else _syntax(path, start[:4096])
    if syntax is Syntax.TEXT:
        return replace(file, lines=partial(_lines, opened))
    is_list = re.match(r"\s*(?:\[\s*\{|\{.*\}\s*\n\{)", start)
    if syntax is Syntax.JSON and len(raw) > _LONG_JSON and is_list:
        return replace(file, syntax=syntax, tree=LongList(file.where, opened))
    with opened() as whole:
        return _parsed(replace(file, syntax=syntax), whole.read().lstrip("\ufeff"))


def _syntax(path: Path, start: str) -> Syntax:
    suffix = path.suffix.lower()
    if suffix in (".yaml", ".yml"):
        return Syntax.YAML
    if _PAGE_START.match(start):
        return Syntax.HTML
    if suffix == ".xml" or re.match(r"\s*<(?:\?xml|quiz>)", start):
        return Syntax.XML
    is_json = suffix in _JSON_SUFFIXES or _JSON_START.match(start)
    return Syntax.JSON if is_json else Syntax.TEXT


def _lines(opened: Callable[[str], TextIO]) -> Iterator[tuple[int, str]]:
    with opened("") as text:
        yield 1, text.readline().lstrip("\ufeff") or "\n"
        yield from enumerate(text, start=2)


def _parsed(file: QuizFile, text: str) -> QuizFile:
    if file.syntax is Syntax.XML:
        return replace(file, xml=xml_of(file.where, text))
    if file.syntax is Syntax.HTML:
        return replace(file, page=text)
    is_json, where = file.syntax is Syntax.JSON, file.where
    tree = json_tree(where, text) if is_json else yaml_tree(where, text, file.remarks)
    rows = rows_in(tree)
    tables = [Sheet(f"{file.where}[rows]", rows.__iter__)] if rows else []
    return replace(file, tree=tree, tables=tables)


def _unzipped(file: QuizFile, raw: bytes) -> QuizFile:
    from wordgames_cli.importer.files import zipped

    with zipped.reading(file.where):
        archive = zipped.Archive(file.where, raw)
        file = replace(file, packed=archive.files)
        if any(name.startswith("word/") for name in archive.files):
            from wordgames_cli.importer.files.word.document import Document

            document = Document(archive, file.remarks)
            file = file.with_paragraphs(document.paragraphs)
            tables, pictures = document.tables, document.pictures
            return replace(file, syntax=Syntax.DOCX, tables=tables, pictures=pictures)
        if any(name.startswith("xl/") for name in archive.files):
            from wordgames_cli.importer.files.excel.workbook import sheets_of

            tables, pictures = sheets_of(archive, file.remarks)
            return replace(file, syntax=Syntax.XLSX, tables=tables, pictures=pictures)
        if "content.xml" in archive.files and "mimetype" not in archive.files:
            return replace(file, syntax=Syntax.SIQ, xml=archive.xml("content.xml"))
    raise CannotRun(
        f"{file.path} is a ZIP file, but not XLSX, DOCX or a SIGame package. Save it as XLSX or "
        "CSV, or unpack it."
    )
