"""The numbers that count a file's questions."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from wordgames_cli.common.regex import regex

# A dash or a slash before a figure or a lone letter is arithmetic.
_OWN_NUMBER = regex(
    r"(?:Q(?=\d))?(\d{1,4})(\.[-–)]|[.)](?=\s)|\.?[º°][.)]?(?=\s)|\)-|-\)|[、．）]"
    r"| ?[-–/:.)：](?=\s*(?:[^\W\d]{2}|[¿¡«“\"]|[A-Z][ '’][^\W\d]))|(?<=Q\d)\s|(?<=Q\d\d)\s)"
    r"\s*(?=\S)"
)


def counts_up(numbers: Sequence[int]) -> bool:
    """Whether most are one more than the last, or start again from 1."""
    steps = sum(b in (a + 1, 1) and a != b for a, b in pairwise(numbers))
    return steps >= max(0.7 * (len(numbers) - 1), 1)


def numbers_in(texts: Sequence[str]) -> dict[int, re.Match[str]]:
    """Gives the numbers that start texts, by place, where those with one sign count up from 1."""
    by_sign: defaultdict[str, dict[int, re.Match[str]]] = defaultdict(dict)
    for at, text in enumerate(texts):
        if found := _OWN_NUMBER.match(text):
            by_sign[found[2].strip().replace("–", "-")][at] = found
    numbers: dict[int, re.Match[str]] = {}
    for alike in by_sign.values():
        counted = [int(found[1]) for found in alike.values()]
        if counted[0] == 1 and counts_up(counted):
            numbers |= alike
    return numbers
