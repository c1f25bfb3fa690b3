"""The lines that a site prints in every question, and that come along when a page is copied."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.formats.documents.lines import Line
from wordgames_cli.importer.formats.documents.questions import Question
from wordgames_cli.importer.guess.sides import asks, is_a_sentence, is_a_statement, words_in

_LONGEST = 60
_SCORE = regex(r"\d / [\d.,]+ [^\W\d]")


def drop_boilerplate(questions: Sequence[Question]) -> None:
    """Leaves each clue without lines such as `Mark 1 out of 1`, if the rest stands by itself."""
    if not (usual := _usual_wordings(questions[:100])):
        return
    for question in questions:
        lines = [question.stem, *question.body]
        own = [line for line in lines if _wording(line) not in usual]
        # A word or two above it says how the pupil did.
        if own[1:] and own[0] is lines[0] and own[1] is not lines[1] and words_in(own[0].text) < 3:
            del own[0]
        stands = any(asks(line.text) or is_a_sentence(line.text) for line in own)
        if stands and question.lines[0].name and _is_pasted({*lines} - {*own}):
            first, *question.body = own
            question.stem = replace(lines[0], whole=first.whole, text=first.text, looks=first.looks)


def _is_pasted(extras: set[Line]) -> bool:
    """Whether they are a site's. One line alone may set the task, unless it is a score or a tag."""
    return len(extras) > 1 or any(_SCORE.search(line.text) or "#" in line.label for line in extras)


def _usual_wordings(questions: Sequence[Question]) -> set[str]:
    """Gives those that most questions have before they ask, before their choices, or after."""
    found: defaultdict[str, list[str]] = defaultdict(list)
    asking = [q for q in questions if any(line.asks for line in (q.stem, *q.body))]
    for question in asking:
        before = takewhile(_is_before_the_text, (question.stem, *question.body))
        prompts = [e for e in question.body[-1:] if question.choices and e.text.endswith(":")]
        for line in (*before, *prompts, *question.above):
            found[_wording(line)].append(line.text)
    least = 0.7 * len(asking)
    # Figures that differ each time are what is asked about, unless they are a score.
    are_few = (each for each in found if len(set(found[each])) <= least or " / " in each)
    return {each for each in are_few if each and len(found[each]) > max(least, 1)}


def _is_before_the_text(line: Line) -> bool:
    return not (line.asks or is_a_statement(line.text))


def _wording(line: Line) -> str:
    """Gives a line without its figures, unless it asks, is long or is one step of several."""
    is_own = len(line.text) > _LONGEST or asks(line.text) or re.match(r"\d+[.)] ", line.text)
    return "" if is_own else re.sub(r"\d+|s$", "", line.text)
