"""The check that nothing vanishes: each text of the file is in an entry, or is named as unused.

It goes through the file again by itself and compares texts, so no reader can get round it.
"""

from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, dataclass, field
from functools import lru_cache
from itertools import chain, filterfalse
from operator import attrgetter
from typing import Any, NamedTuple, cast

from wordgames_cli.common.regex import regex
from wordgames_cli.common.text import listed
from wordgames_cli.importer.files.markup import Tag
from wordgames_cli.importer.files.quiz_file import QuizFile, Syntax
from wordgames_cli.importer.files.tree import Node, nodes_in
from wordgames_cli.importer.shared.names import name_of
from wordgames_cli.importer.shared.reading import QuizEntry, Reading, Remark
from wordgames_cli.importer.shared.values import is_nothing

_WORD = regex(r"[^\W_]+")
# A question, with or without a labelled answer after it.
_ASKED = regex(r"[?？](?:$|[^?？.:：]{1,25}[:：](?!//))")
_NUMBERING = regex(r"^\W*(?:Q?\d+|[^\W\d])[.)]")
# They head a part of the file, and are no part of its name.
_HEADING_WORDS = frozenset({"category", "final", "jeopardy", "round", "points", "pts"})
_SAMPLE = 50
_TEXTS = attrgetter(
    *("clue", "answer", "category", "round", "value", "game", "description", "difficulty"),
    *("note", "subject", "tolerance", "media.alt", "fault"),
)


class _Part(NamedTuple):
    """A row, a line, an object or an element."""

    where: str
    line: int
    texts: Sequence[str]
    names: Sequence[str] = ()
    """Of the column, key or element that has each text."""
    is_row: bool = True
    """If not, its line may hold other parts too."""


@dataclass(slots=True)
class UnusedColumn:
    where: str
    line: int
    name: str
    position: int
    sample: list[str] = field(default_factory=list)
    is_a_list: bool = False
    """Whether one object has several texts under this key."""


def account_for(file: QuizFile, reading: Reading) -> list[UnusedColumn]:
    """Names all that is in no entry. What reads like a question counts as left out."""
    columns: dict[tuple[str, str], UnusedColumn] = {}
    lines = {(e.where, e.line) for e in reading.entries[:1000]}
    wheres = {entry.where for entry in reading.entries}
    wheres |= {sheet.where for sheet in reading.sheets[-1:] if file.flags.answers}
    told = {(remark.where, remark.line) for remark in file.remarks.left_out}
    for part, positions, has_entry in _unused(_parts(file, reading), reading):
        place, texts = part[:2], [part.texts[at] for at in positions]
        if (part.where, 0) in told or (part.is_row and place in told):
            continue
        has_entry = has_entry or (part.is_row and place in lines)
        asked = [text for text in texts if _ASKED.search(text)]
        if part.where not in wheres and len(reading.sheets) > 1:
            told.add((part.where, 0))
            file.remarks.unused.append(Remark(part.where, 0, "this sheet", texts[0]))
        elif asked and not has_entry and file.xml is None:
            file.remarks.left_out.append(Remark(*place, "no answer to it was found", asked[0]))
        elif part.names and (has_entry or not part.is_row or "".join(texts).isdigit()):
            for at, text in zip(positions, texts, strict=True):
                name = name_of(at, part.names)
                column = columns.get((part.where, name)) or UnusedColumn(*place, name, at)
                columns[part.where, name] = column
                column.is_a_list |= at > 0 and name == name_of(at - 1, part.names)
                if len(column.sample) < _SAMPLE:
                    column.sample.append(text)
        else:
            file.remarks.unused.append(Remark(*place, "text on this line", " | ".join(texts)))
    for where in dict.fromkeys(where for where, _ in columns):
        names = [name for each, name in columns if each == where]
        file.remarks.unused.append(Remark(where, 0, listed(names)))
    return list(columns.values())


def _parts(file: QuizFile, reading: Reading) -> Iterator[_Part]:
    labels = set(map(str.strip, reading.labels))
    for sheet in reading.sheets:
        headers = (r.cells for r in sheet.head if r.texts[1:] and labels.issuperset(r.texts))
        names = max(headers, key=len, default=[""])
        for line, cells in sheet.rows():
            yield _Part(sheet.where, line, list(map(str.strip, cells)), names)
    if not reading.sheets or file.syntax is Syntax.DOCX:
        yield from (_Part(file.where, number, [line.strip()]) for number, line in file.lines())
    if not reading.sheets and file.tree is not None:
        top = [Node(1, ("",), (file.tree,))] if isinstance(file.tree, list) else []
        yield from (_object(file.where, node) for node in chain(top, nodes_in(file.tree)))
    for parent in file.xml.iter() if file.xml is not None else ():
        for tag in cast("Iterable[Tag]", parent):
            texts = [(text or "").strip() for text in (tag.text, tag.tail)]
            names = [parent.tag if tag.tag == "text" else tag.tag, parent.tag]
            yield _Part(file.where, tag.line, texts, names, is_row=False)


def _object(where: str, node: Node) -> _Part:
    if node.is_flat:
        return _Part(where, node.line, list(map(str.strip, node.values)), node.keys, is_row=False)
    # A key of several words is no field's name, but a question or a category.
    pairs = [(k, k) for k, value in node.items() if " " in k.strip() and not isinstance(value, str)]
    pairs += [(text, key) for key, value in node.items() for text in _texts_in(value)]
    texts, keys = [text.strip() for text, _ in pairs], [key for _, key in pairs]
    return _Part(where, node.line, texts, keys, is_row=False)


def _texts_of(entry: QuizEntry) -> tuple[str, ...]:
    lists = entry.marks + entry.accept + entry.reject + entry.partial + entry.choices + entry.links
    return (*_TEXTS(entry), *lists, *(entry.ends or ()))


def _texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple):
        for item in filter(None, value):
            yield from (item,) if isinstance(item, str) else _texts_in(item)


def _unused(parts: Iterable[_Part], reading: Reading) -> Iterator[tuple[_Part, list[int], bool]]:
    """Gives each part with the places of its unused texts, and whether it is one entry's own.

    Most parts are the next entry's, and are settled at once, so that an archive need not be
    held twice. The others are compared with all the entries.
    """
    abouts = [astuple(about) for about in (reading.about, *reading.games.values()) if about]
    known = {"", *map(str.strip, _texts_in([list(reading.labels), abouts]))}
    queues: defaultdict[str, deque[QuizEntry]] = defaultdict(deque)
    for entry in reading.entries:
        queues[entry.where].append(entry)
    doubtful = []
    for part in parts:
        own = _own_entry(part, queues[part.where])
        if own and known.issuperset(filterfalse(own.__contains__, part.texts)):
            continue
        texts = enumerate(part.texts)
        rest = [at for at, text in texts if text not in (own or ()) and text not in known]
        if own and rest:
            rest = [at for at in rest if _says_more(part.texts[at], own)]
            words = _words(_texts_of(own)) if rest else frozenset()
            if rest := [at for at in rest if not _is_among(part.texts[at], words)]:
                yield part, rest, True
        elif rest:
            doubtful.append((part, rest))
    yield from _nowhere(doubtful, reading.entries, _words(_texts_in(abouts)))


def _says_more(text: str, entry: QuizEntry) -> bool:
    return text not in entry.marks and not is_nothing(text)


def _own_entry(part: _Part, queue: deque[QuizEntry]) -> QuizEntry | None:
    while queue and queue[0].line < part.line:
        queue.popleft()
    is_shared = part.is_row and len(queue) > 1 and queue[1].line == part.line
    if not queue or queue[0].line != part.line or is_shared:
        return None
    return queue.popleft() if (queue[0].clue or queue[0].answer or None) in part.texts else None


def _nowhere(
    doubtful: list[tuple[_Part, list[int]]], entries: Sequence[QuizEntry], credits_: frozenset[str]
) -> Iterator[tuple[_Part, list[int], bool]]:
    """Gives the texts that no entry has whole, and whose words those around them lack."""
    missing = {part.texts[at] for part, rest in doubtful for at in rest}
    held: set[str] = set()
    by_line: defaultdict[tuple[str, int], list[QuizEntry]] = defaultdict(list)
    for entry in entries if missing else ():
        held.update(_texts_of(entry))
        by_line[entry[:2]].append(entry)
    # A typed line may be a label and then a text.
    missing = {text for text in missing - held if not held.issuperset(text.split(maxsplit=1))}
    places = sorted(by_line)

    @lru_cache(maxsize=4)
    def around(index: int) -> frozenset[str]:
        near = [e for place in places[max(index - 1, 0) : index + 1] for e in by_line[place]]
        return _words(chain(*map(_texts_of, near))) | credits_

    for part, rest in doubtful:
        rest = [at for at in rest if part.texts[at] in missing and not is_nothing(part.texts[at])]
        index = bisect_right(places, part[:2])
        if rest := [at for at in rest if not _is_among(part.texts[at], around(index))]:
            yield part, rest, False


def _words(texts: Iterable[str]) -> frozenset[str]:
    return frozenset(_WORD.findall(" ".join(texts).replace("\\n", " ").lower()))


def _is_among(text: str, words: frozenset[str]) -> bool:
    return _own_words(text) <= words


@lru_cache(maxsize=256)
def _own_words(text: str) -> frozenset[str]:
    return _words([_NUMBERING.sub("", text)]) - _HEADING_WORDS
