"""The lines that a site prints in every question, and that come along when a page is copied."""

import re
from collections import Counter
from collections.abc import Sequence

from wordgames_cli.importer.formats.documents.questions import Question
from wordgames_cli.importer.guess.sides import asks, is_a_sentence, words_in

_LONGEST = 60


def _wording(text: str) -> str:
    """Gives a line without its figures. One that starts with a figure is an amount or a step."""
    return "" if text[:1].isdigit() or len(text) > _LONGEST else re.sub(r"\d+", "0", text)


def boilerplate_in(questions: Sequence[Question]) -> set[str]:
    """Gives the wordings that most questions have, such as that of `Mark 1 out of 1`."""
    first = questions[:100]
    long_ones = ({_wording(e.text) for e in (q.stem, *q.body)} for q in first if q.body)
    uses = Counter(text for wordings in long_ones for text in wordings if text and not asks(text))
    return {text for text in uses if uses[text] > max(0.7 * len(first), 2)}


def clue_lines(question: Question, boilerplate: set[str]) -> list[str]:
    """Gives the lines of a clue, less any boilerplate around a text that stands by itself."""
    whole = [question.stem.text, *(line.text for line in question.body)]
    if not boilerplate:
        return whole
    texts = list(whole)
    if question.choices and texts[-1].endswith(":") and _wording(texts[-1]) in boilerplate:
        texts.pop()
    start = 0
    for at, text in enumerate(texts):
        if _wording(text) in boilerplate:
            start = at + 1
        elif words_in(text) > 2:
            break
    # `Translate:` sets the task.
    own = texts if start == 1 and texts[0].endswith(":") else texts[start:]
    stands = any(asks(text) or (question.choices and is_a_sentence(text)) for text in own)
    return own if stands else whole
