"""Finding each list that is a key of answers, and giving its answers to their questions."""

import re
from collections import defaultdict, deque
from collections.abc import Sequence
from itertools import pairwise, takewhile

from wordgames_cli.importer.formats.documents.choices import starts_with_a_letter
from wordgames_cli.importer.formats.documents.key_lines import KEY_HEADING
from wordgames_cli.importer.formats.documents.lines import Line, leads
from wordgames_cli.importer.formats.documents.questions import Question
from wordgames_cli.importer.guess.sides import ASKS, words_in
from wordgames_cli.importer.shared.values import mostly, usual_length


def mark_keys(lines: list[Line]) -> None:
    """Marks what heads each key: a known word, or any above the questions' numbers given again."""
    _number_last_lines(lines)
    # A board's key goes by its values.
    if any(KEY_HEADING.fullmatch(line.whole) for line in lines[2:] if not line.value):
        for line in lines:
            line.number = line.number or line.value
    seen = set()
    for at, line in enumerate(lines):
        if line.number in seen and line.field in ("clue", "answer"):
            for above in takewhile(lambda e: not e.number, reversed(lines[max(at - 3, 0) : at])):
                above.field = "key" if KEY_HEADING.fullmatch(above.whole) else above.field
        if line.field == "clue" and line.number:
            seen.add(line.number)
    if seen and all(line.field != "key" for line in lines):
        for start in reversed(_unheaded_keys(lines)):
            lines.insert(start, Line(lines[start].line, lines[start].row, "", "", field="key"))


def _number_last_lines(lines: Sequence[Line]) -> None:
    """Numbers a list of answers that has a heading, and a line for each question just above it."""
    asked = [e for e in lines if e.field == "clue"] or [e for e in lines if e.text.endswith("?")]
    # Word goes on counting under the heading, unless it is told to start again.
    half = len(asked) // 2
    is_counted_on = half > 2 and asked[-1].number == str(len(asked))
    if (
        is_counted_on
        and KEY_HEADING.fullmatch(lines[-half - 1].whole)
        and asked[half:] == list(lines[-half:])
    ):
        for question, answer in zip(asked, asked[half:], strict=False):
            answer.number = question.number
    if not 2 < len(asked) < len(lines) / 2 or lines[-len(asked) - 2] is not asked[-1]:
        return
    heading, *answers = lines[-len(asked) - 1 :]
    is_a_heading = heading.could_be_a_heading or KEY_HEADING.fullmatch(heading.whole)
    are_adjacent = asked[-1] is lines[lines.index(asked[0]) + len(asked) - 1]
    if is_a_heading and are_adjacent and not any(e.field or e.asks for e in answers):
        heading.field = "key"
        are_counted = all(e.text.startswith(str(n)) for n, e in enumerate(answers, start=1))
        for number, pair in enumerate(zip(asked, answers, strict=True), start=1):
            for line in pair:
                line.field, line.number = "clue", str(number)
            if are_counted:
                pair[1].text = re.sub(r"^\d+:? +", "", pair[1].text)


def _unheaded_keys(lines: Sequence[Line]) -> list[int]:
    """Gives where the keys start, if there is one at the end or after each round."""
    clues = [at for at, line in enumerate(lines) if line.field == "clue" and line.number]
    # The questions that have their own answers are in no key.
    spans = pairwise([*clues, len(lines)])
    clues = [a for a, b in spans if all(line.field != "answer" for line in lines[a:b])]
    if _is_a_key(lines, clues[: (half := len(clues) // 2)], clues[half:]):
        return [clues[half]]
    numbers, starts, done = [lines[at].number for at in clues], [], 0
    if start := _uneven_key(lines, clues):
        return [start]
    while numbers[done : done + 1] and numbers[done] in numbers[done + 1 : done + 100]:
        size = numbers.index(numbers[done], done + 1) - done
        if not _is_a_key(lines, clues[done : done + size], clues[done + size : done + 2 * size]):
            break
        starts.append(clues[done + size])
        done += 2 * size
    return starts if done == len(clues) else []


def _uneven_key(lines: Sequence[Line], clues: list[int]) -> int:
    """Gives the start of a key that skips an essay, or has answers for a table of the test too."""
    firsts = [n for n, at in enumerate(clues) if n and lines[at].number == "1"]
    if len(firsts) != 1:
        return 0
    halves = clues[: firsts[0]], clues[firsts[0] :]
    asked, keyed = ({lines[at].number: at for at in half} for half in halves)
    both = [number for number in asked if number in keyed]
    is_most = len(both) >= max(0.7 * max(len(asked), len(keyed)), 3)
    is_a_key = is_most and _is_a_key(lines, [asked[n] for n in both], [keyed[n] for n in both])
    return clues[firsts[0]] if is_a_key else 0


def _is_a_key(lines: Sequence[Line], asked: list[int], keyed: list[int]) -> bool:
    if not asked[1:] or [lines[at].number for at in asked] != [lines[at].number for at in keyed]:
        return False
    if any(line.field == "choice" for line in lines[keyed[0] : keyed[-1] + 2]):
        return False
    questions, answers = ([_text_at(lines, at) for at in part] for part in (asked, keyed))
    # Two rounds of the same length have an answer under each number in both.
    have_backs = all(
        lines[at].text and lines[at + 1 : at + 2] and not lines[at + 1].field
        for at in (*asked, *keyed)
    )
    are_truths = len(set(answers)) <= 2 < len(answers)
    ratio = usual_length(answers) / max(usual_length(questions), 1)
    # Tasks such as `Simplify 6/8` ask nothing, but what answers them is far shorter.
    is_headed = any(e.heading or e.look() for e in lines[asked[-1] + 1 : keyed[0]] if not e.number)
    share = 0.3 if ratio < 0.3 or is_headed else 0.5
    asking = max(sum(leads(lines, at) for at in asked), sum(map(bool, map(ASKS.search, questions))))
    are_asked = asking >= share * len(asked) and not mostly(ASKS.search, answers, 0.2)
    are_answers = ratio < 0.75 and (are_truths or are_asked) and not have_backs
    return are_answers or mostly(starts_with_a_letter, answers)


def _text_at(lines: Sequence[Line], at: int) -> str:
    """Gives a line's text, or the next one's if it is only a number."""
    return next((line.text for line in lines[at : at + 2] if line.text), "")


def with_keys_given(questions: Sequence[Question]) -> tuple[list[Question], list[Line]]:
    """Gives each answer of a key to its question. Gives the questions, and the keys' lines."""
    kept: list[Question] = []
    key: list[Line] = []
    waiting: defaultdict[str, deque[int]] = defaultdict(deque)
    is_in_key, last = False, -1
    for each in questions:
        is_in_key |= any(line.field == "key" for line in each.above)
        places = waiting[each.number]
        # A gap in one round's key must not take the next round's answer.
        while len(places) > 1 and is_in_key and places[0] < last:
            places.popleft()
        own = kept[places[0]] if places else None
        is_a_copy = own and own.stem.text == each.stem.text and not (own.body and each.is_open)
        if not own or not (is_in_key or is_a_copy or not each.stem.field):
            # A key may have more short answers than there are questions to be read.
            is_in_key &= words_in(each.stem.text) < 3 and not (each.stem.asks or each.choices)
            if each.stem.field and "answer" not in each.texts:
                waiting[each.number or str(len(kept) + 1)].append(len(kept))
            kept.append(each)
            continue
        last = places.popleft()
        key += (line for line in each.above if line.field or line.could_be_a_heading)
        key += (own if is_a_copy else each).lines
        if is_a_copy:
            each.above, kept[last] = own.above, each
        else:
            _answer(own, each)
    return kept, key


def _answer(question: Question, keyed: Question) -> None:
    # A key may repeat each question before its answer.
    told, asked = keyed.stem.text, question.stem.text
    if told.startswith(asked):
        told = re.sub(r"^(?: [-–—]|:)?\s*", "", told.removeprefix(asked))
    rest = list(takewhile(lambda line: line.goes_on and not line.is_apart, keyed.body))
    question.texts |= {"answer": " ".join([told, *(line.text for line in rest)])} | keyed.texts
    question.lines += keyed.lines
