"""Importing a file in two steps: showing what the importer makes of it, and then writing that."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from wordgames_cli.authoring.draft import Data, kind_to_edit
from wordgames_cli.authoring.new_files import FreeNames
from wordgames_cli.authoring.told import Picks, Told
from wordgames_cli.authoring.trial import on_tiles
from wordgames_cli.authoring.wording import without_flags
from wordgames_cli.common.errors import CannotRun
from wordgames_cli.common.frozen import frozen
from wordgames_cli.common.text import counted, listed, quoted
from wordgames_cli.importer.doubt.question import (
    ASKS,
    Doubt,
    InDoubt,
    Layout,
    Offer,
    Parts,
    flags_picking,
)
from wordgames_cli.importer.importable import is_importable
from wordgames_cli.importer.run import Imported, Importer
from wordgames_cli.importer.shared.flags import Flags
from wordgames_cli.importer.shared.names import FIELD_WORDS, name_of
from wordgames_cli.importer.understand import layout_in, tried, understand
from wordgames_cli.packs.document import Document
from wordgames_cli.packs.dump import data_of
from wordgames_cli.packs.read import read_pack_file
from wordgames_cli.packs.vocabulary import SUFFIXES

_ROWS, _ENTRIES, _REMARKS, _LONGEST_CELL = 6, 18, 30, 300
_SEVERAL = frozenset({"wrong", "accept", *(ask.field for ask in ASKS if ask.is_several)})


@frozen
class Result:
    form: str
    """What sort of file it was taken for."""
    summary: str
    data: Data
    """The start of the first pack."""
    tiles: dict[str, str]
    """What a tile shows in place of each text that has maths."""
    remarks: list[str]


@frozen
class Table:
    """The start of the file, and what each of its columns is taken for."""

    names: list[str]
    rows: list[list[str]]
    can_have_header: bool
    has_header: bool
    fields: dict[str, bool]
    """What a column may be taken for, and whether several may be."""
    picks: Picks


@frozen
class Preview:
    trouble: str = ""
    offers: tuple[str, ...] = ()
    offers_keep_picks: bool = False
    """Whether they are ways to read the same columns, so that picking others keeps the choice."""
    table: Table | None = None
    result: Result | None = None


class _Way(NamedTuple):
    flags: Flags
    """Those that say what the author told."""
    doubt: Doubt | None
    """The one that the file has with no flags."""
    for_picks: Sequence[Offer] = ()
    """What the author's picks may give."""


def can_import(path: Path) -> bool:
    with suppress(CannotRun):
        return bool(_imported(path, _way(path, Told()).flags, FreeNames(path.parent, dry_run=True)))
    return False


def preview(path: Path, told: Told) -> Preview:
    if data := _our_own(path):
        return Preview(result=_result("one of our packs", "a copy of the pack", data, []))
    try:
        return _preview(path, told)
    except CannotRun as error:
        raise CannotRun(_by_name(str(error), path)) from None


def _our_own(path: Path) -> Data | None:
    """Gives the data of a file that is a pack already. It is copied, so that it loses nothing."""
    if path.suffix.lower() not in SUFFIXES or is_importable(path):
        return None
    parsed = read_pack_file(path).parse()
    return parsed.data if isinstance(parsed, Document) and kind_to_edit(parsed.data) else None


def _preview(path: Path, told: Told) -> Preview:
    flags, doubt, for_picks = _way(path, told)
    despite = for_picks[0].despite if for_picks else ""
    layout = doubt.layout if doubt else layout_in(path)
    trouble, imported = doubt.reason if doubt and told == Told() else despite, None
    try:
        importer = _imported(path, flags, FreeNames(path.parent, dry_run=True))
        imported = importer.imports[0]
    except CannotRun as error:
        if not doubt and told == Told():
            raise
        trouble = str(error)
    offers = for_picks if for_picks[1:] or not doubt else doubt.offers
    return Preview(
        without_flags(_by_name(trouble, path)),
        tuple(offer.describe() for offer in offers) if offers[1:] else (),
        bool(for_picks[1:] or (doubt and layout.names and not doubt.can_pick)),
        _table(layout, flags, doubt, imported) if layout.rows else None,
        _imported_result(imported) if imported else None,
    )


def _table(layout: Layout, flags: Flags, doubt: Doubt | None, imported: Imported | None) -> Table:
    is_table = layout.parts is Parts.COLUMNS
    suggested = {key: list(places) for key, places in doubt.suggested.items()} if doubt else {}
    picks = _picks_of(imported, layout) if imported else {}
    has_header = bool(flags.header)
    if is_table and imported and flags.header is None:
        has_header = imported.first_line > layout.rows[0].line
    fields = dict.fromkeys([*(ask.field for ask in ASKS), *FIELD_WORDS.values()])
    return Table(
        [f"column {name}" if is_table else name for name in layout.names],
        [[cell[:_LONGEST_CELL] for cell in row.cells] for row in layout.rows[:_ROWS]],
        is_table,
        has_header,
        {field: field in _SEVERAL for field in fields},
        picks or suggested,
    )


def import_into(folder: Path, path: Path, told: Told) -> list[Path]:
    """Writes the packs that `preview` showed, and gives their files."""
    if _our_own(path):
        with FreeNames(folder, suffix=path.suffix.lower()) as packs:
            copy = packs.add(packs.stem_for(path.stem), path.read_bytes())
            packs.publish()
        return [copy]
    importer = _imported(path, _way(path, told).flags, FreeNames(folder))
    return [file for _, file in importer.packs]


def _imported(path: Path, flags: Flags, folder: FreeNames) -> Importer:
    with folder:
        importer = Importer(folder, flags, _unwatched)
        importer.run([path])
        if not importer.packs:
            reasons = islice(_remarks(importer.imports[0]), 3)
            raise CannotRun(" ".join([f"no clue of {path.name} could be imported.", *reasons]))
        folder.publish()
    return importer


def _unwatched(title: str, total: int) -> AbstractContextManager[Callable[[int], None]]:
    return nullcontext(lambda _: None)


def _way(path: Path, told: Told) -> _Way:
    doubt = None
    try:
        understand(path, Flags())
    except InDoubt as error:
        doubt = error.doubt
    except CannotRun:
        pass  # The import itself says so, unless what was told mends it.
    if told.picks is not None:
        layout = doubt.layout if doubt else layout_in(path)
        known = range(len(layout.names))
        picks = {
            field: [at for at in places if at in known]
            for field, places in told.picks.items()
            if field in FIELD_WORDS.values()
        }
        flags = flags_picking(Flags(), layout, picks, has_header=told.has_header)
        with suppress(CannotRun):
            offers = tried(path, flags)
            return _Way(_chosen(offers, told), doubt, offers)
        return _Way(flags, doubt)
    flags = _chosen(doubt.offers, told) if doubt and doubt.offers else Flags()
    return _Way(flags._replace(swap=flags.swap != told.swap), doubt)


def _chosen(offers: Sequence[Offer], told: Told) -> Flags:
    return offers[(told.offer or 0) % len(offers)].flags


def _picks_of(imported: Imported, layout: Layout) -> Picks:
    """Finds the parts that the importer's account of its columns names."""
    header = layout.rows[0].cells if layout.parts is Parts.COLUMNS else layout.names

    def is_named(at: int, account: str) -> bool:
        names = (re.escape(name_of(at, each)) for each in (header, ()))
        return bool(re.search(rf"(?:^|, | and )(?:{'|'.join(names)})(?:$|, | and )", account))

    picks = {
        field: [at for at in range(len(layout.names)) if is_named(at, account)]
        for field, account in imported.columns.items()
        if field in FIELD_WORDS.values()
    }
    return {field: places for field, places in picks.items() if places}


def _imported_result(imported: Imported) -> Result:
    assert imported.sample
    remarks = list(islice(_remarks(imported), _REMARKS))
    if (more := sum(1 for _ in _remarks(imported)) - _REMARKS) > 0:
        remarks.append(f"There are {more:,} more.")
    counts = (counted(count, noun) for noun, count in imported.counts.items() if count)
    return _result(imported.format.noun, listed(counts), data_of(imported.sample), remarks)


def _result(form: str, summary: str, data: Data, remarks: list[str]) -> Result:
    data |= {key: data[key][:_ENTRIES] for key in ("categories", "questions") if data.get(key)}
    return Result(form, summary, data, on_tiles(data, None), remarks)


def _remarks(imported: Imported) -> Iterator[str]:
    said = imported.remarks
    for label, remarks in (
        ("Left out", said.left_out),
        ("Skipped", said.skipped),
        ("Not used", said.unused),
        ("Note", said.notes),
    ):
        for remark in remarks:
            line = f", line {remark.line}" if remark.line else ""
            excerpt = f" ({quoted(remark.excerpt, 50)})" if remark.excerpt else ""
            message = without_flags(remark.message)
            yield f"{label}{line}: {message}{excerpt}."


def _by_name(message: str, path: Path) -> str:
    """Names a file as the author knows it, and not by where it was put when it was dropped."""
    return message.replace(str(path), path.name)
