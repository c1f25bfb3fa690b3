"""Where the questions start, if no number or label says so."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import mode

from wordgames_cli.common.text import caseless
from wordgames_cli.importer.formats.documents.lines import (
    NO_LINE,
    PART,
    QUESTION_MARKS,
    Line,
    leads,
)
from wordgames_cli.importer.guess.sides import RESPONSE, is_a_statement, words_in
from wordgames_cli.importer.shared.values import mostly


def mark_stems(lines: Sequence[Line]) -> None:
    """Marks the bare lines that are questions, and those that are written as headings."""
    _mark_headings(lines)
    sides = [line.field for line in lines if line.field in ("clue", "answer")]
    closers = sum(line.field == "answer" or line.is_a_first_choice for line in lines)
    if "clue" not in sides and (not closers or closers < sum(line.asks for line in lines) / 4):
        stems = _by_look([line for line in lines if not line.field]) or list(_by_gaps(lines))
    else:
        has_answers_first = sides[:1] + sides[-1:] == ["answer", "clue"]
        stems = [] if has_answers_first else list(_above_answers(lines))
    for line in stems:
        line.field = "clue"


def _mark_headings(lines: Sequence[Line]) -> None:
    headings = [at for at, line in enumerate(lines) if line.heading and not line.field]
    levels = Counter(lines[at].heading for at in headings)
    asking = Counter(lines[at].heading for at in headings if _is_a_front(lines[at : at + 3]))
    is_marked = any(line.field == "clue" for line in lines)
    for at in headings:
        line = lines[at]
        are_questions = 2 * asking[line.heading] >= max(levels[line.heading], 4) and not is_marked
        # A quiz's title may ask too.
        asks = line.text.endswith(QUESTION_MARKS) and (at or not is_marked)
        is_answered = not is_marked and leads(lines, at)
        line.field = "clue" if are_questions or asks or is_answered else "heading"


def _is_a_front(lines: Sequence[Line]) -> bool:
    """Whether a heading asks, or has just one line under it, as a term of a glossary has."""
    heading, back, after, *_ = [*lines, NO_LINE, NO_LINE]
    has_a_back = back.text and not (back.heading or back.field or back.asks)
    return heading.asks or bool(has_a_back and (after.heading or after is NO_LINE))


def _above_answers(lines: Sequence[Line]) -> Iterator[Line]:
    """Gives the line that leads to each answer or set of choices that has no question yet."""
    run: list[Line] = []
    has, asked = {"answer", "choice"}, set[str]()

    def is_keyed(answer: Line) -> bool:
        return bool(answer.number) and answer.number in asked

    for line in lines:
        if not line.field:
            run.append(line)
            continue
        asked.add(line.number if line.field == "clue" else "")
        # An answer that has the number of a question above is in a key.
        is_new = line.is_a_first_choice or (line.field == "answer" and not is_keyed(line))
        if is_new and run and ("answer" in has or line.field in has):
            yield _stem_among(run, line)
            has = set()
        if line.field in ("clue", "heading"):
            has = set() if line.field == "clue" else {"answer", "choice"}
        has.add(line.field)
        run = run if line.field in ("other", "wrong", "media", "value") else []


def _stem_among(run: list[Line], below: Line) -> Line:
    """Gives the last line, unless that is wrapped, or is one of the choices that `below` picks."""
    at = len(run) - 1
    told = [n for n, line in enumerate(run) if caseless(line.text) == caseless(below.text)]
    if below.field == "answer" and told and told[-1]:
        above = range(told[-1] - 1, -1, -1)
        at = next((n for n in above if run[n].asks or run[n].is_apart or _is_long(run[n])), 0)
    elif not run[at].asks:
        # What a question is about may stand under it.
        start = max((n for n, line in enumerate(run) if line.is_apart), default=0)
        at = next((n for n in range(at, start - 1, -1) if run[n].text.endswith(QUESTION_MARKS)), at)
    while at and run[at].goes_on and not run[at].is_apart and words_in(run[at - 1].text) > 4:
        at -= 1
    # A question that starts a paragraph may set its scene first.
    start = max((n for n in range(at + 1) if run[n].is_apart), default=at)
    while run[0].row and at > start and is_a_statement(run[at - 1].text):
        at -= 1
    return run[at]


def _is_long(line: Line) -> bool:
    return words_in(line.text) > 4 or line.text.endswith((".", ":"))


def _by_look(bare: Sequence[Line]) -> list[Line]:
    """Gives the lines that end in another look, or that have a look or an indent of their own."""
    with_ends = [line for line in bare if line.last_look]
    if 2 * len(with_ends) > len(bare) or len(bare) < 6:
        return with_ends if with_ends[1:] else []
    shapes = {line: (line.bullet, line.depth, line.look()) for line in bare}
    asked = [line for line in bare if line.asks]
    is_quiz = asked[1:] and not bare[-1].asks
    shape = mode(map(shapes.get, asked)) if is_quiz else shapes[bare[-2]]
    pairs = [(a, b) for a, b in pairwise(bare) if shapes[a] == shape != shapes[b]]
    place = mode([(b.bullet, b.depth, b.is_apart) for _, b in pairs] or [()])
    fronts = [a for a, b in pairs if (b.bullet, b.depth, b.is_apart) == place]
    fronts = fronts[1:] if is_quiz and fronts[:1] == bare[:1] and _is_a_title(bare) else fronts
    others = {line for line in bare if shapes[line] == shape}.difference(fronts)
    # A quiz's headings may look as its questions do.
    strays = sum(not (is_quiz and line.could_be_a_heading) for line in others)
    is_theirs = 0.7 * (len(fronts) + strays) <= len(fronts) > 2
    opens_paragraphs = 2 * sum(e.is_apart for e in fronts) >= sum(e.is_apart for e in bare) - 2
    return (
        fronts
        if is_theirs and opens_paragraphs and (is_quiz or 3 * len(fronts) > len(bare))
        else []
    )


def _is_a_title(run: Sequence[Line]) -> bool:
    """Whether the first line heads instructions, and is no statement over its answer."""
    return run[0].could_be_a_heading and _is_long(run[1])


def _by_gaps(lines: Sequence[Line]) -> Iterator[Line]:
    """Gives the questions of each paragraph, where nothing but empty lines lays them out."""
    bare = [line for line in lines if not line.field]
    asking = sum(line.asks for line in bare)
    is_double_spaced = sum(line.is_apart for line in bare) > 0.8 * len(bare) and asking > 1
    runs: list[list[Line]] = [[]]
    for above, line in pairwise([*lines[:1], *lines]):
        is_a_part = PART.fullmatch(line.text) and not above.asks
        if line.field == "heading" or is_a_part or (line.is_apart and not is_double_spaced):
            runs.append([])
        runs[-1] += [] if line.field or is_a_part else [line]
    runs = list(filter(None, runs))
    usual = mode([len(run) for run in runs if run[1:]] or [0])
    for run in runs:
        asked = sum(line.asks for line in run)
        is_a_card = len(run) == usual < 6 and runs[2:]
        if asked > max((len(run) + 1) / 2, 2) and not run[0].asks:
            yield from run[1:]
        elif 1 < asked <= (len(run) + 1) / 2 and not is_a_card:
            yield from _in_a_run(run)
        else:
            is_asked = 2 * asking >= len(runs)
            yield from _in_a_paragraph(run, usual, is_first=run is runs[0], is_asked=is_asked)


def _in_a_paragraph(run: list[Line], usual: int, *, is_first: bool, is_asked: bool) -> list[Line]:
    """Gives a card's front, after any heading. `is_asked` is whether the other fronts ask."""
    first = run[0]
    is_a_heading = first.text.endswith(":") or first.text[0] + first.text[-1] == "[]"
    if first.asks or (is_asked and not is_first and run[2:] and is_a_statement(first.text)):
        return [first]
    if len(run) > usual > 1 and (run[-usual].asks or is_a_heading or first.could_be_a_heading):
        return [run[-usual]] if is_a_heading or is_asked else [first]
    if not run[1:]:
        return [] if is_asked or is_first or is_a_heading else [first]
    is_a_preamble = is_first and _is_a_title(run)
    return [] if is_asked and is_a_preamble and not any(e.asks for e in run) else [first]


def _in_a_run(run: list[Line]) -> list[Line]:
    """Gives the questions among lines with no gaps: those that ask, and any placed alike."""
    asked = [at for at, line in enumerate(run) if line.asks]
    # In Jeopardy the question comes second.
    is_second = asked[0] and asked[-1] == len(run) - 1
    if is_second and mostly(RESPONSE.match, [run[at].text for at in asked]):
        return [run[at - 1] for at in asked]
    stride = mode(sorted(b - a for a, b in pairwise(asked)))
    places = set(asked)
    for start, end in pairwise([asked[0] % stride - stride, *asked, len(run)]):
        spare = (end - start) % stride
        if stride > 1 and (not spare or end == len(run)):
            between = range(start + stride, end - spare, stride)
            places.update(at for at in between if len(run[at].text) > len(run[at + 1].text))
    return [run[at] for at in sorted(places)]
