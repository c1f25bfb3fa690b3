"""JSON from what is nearly that: a file written by hand, or the data in a JavaScript program.

The json5 package takes 15 seconds a megabyte, and refuses `{100: ...}`. Each line keeps its place.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordgames_cli.common.regex import regex

STRING = r'"(?:[^"\\]++|\\.)*+"'
_NOT_JSON = regex(
    r"""(?P<kept>"(?:[^"\\\n]++|\\.)*+"|"(?:[^"\\]++|\\.){1,5000}+"(?=\s*[,\]}]))
    | //[^\n]* | /\*.*?(?:\*/|\Z) | ```\w* | ;[ \t]*$
    | '(?P<text>(?:[^'\\\n]++|\\.)*+)' | `(?P<template>(?:[^`\\]++|\\.)*+)`
    | \b(?P<key>\w++)(?=[ ]*:) | (?P<call>\bnew[ ](?!Date)\w+[ ]?\() | (?P<bracket>[()])""",
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
_TRAILING_COMMA = regex(rf"({STRING})|,(?=\s*[\]}}])", re.DOTALL)
_ASSIGNED = regex(r"""(?:\b(\w++)(?:":[^=\n]{1,80})?\s*+=|[=(]|\bexport default)\s*+(?=[\[{])""")
_NEXT_BRACKET = regex(rf'(?:[^"\[\]{{}}]++|{STRING})*+([\[\]{{}}])', re.DOTALL)
_QUOTES = {"\\'": "'", "\\`": "`", '"': '\\"'}


class Literal(NamedTuple):
    name: str
    line: int
    text: str


def as_json(text: str) -> str:
    """Quotes keys and texts, drops comments, and makes a list of `new Question(...)`."""
    closers: list[str] = []

    def rewritten(found: re.Match[str]) -> str:
        kind = found.lastgroup
        if kind == "call" or found[0] == "(":
            closers.append("]" if kind == "call" else ")")
            return "[" if kind == "call" else "("
        if kind == "bracket":
            return closers.pop() if closers else ")"
        if not kind:
            return "\n" * found[0].count("\n")
        if kind == "template" and "${" in found[0]:
            return "undefined" + "\n" * found[0].count("\n")  # Only running it would tell.
        inner = found[kind][1:-1] if kind == "kept" else found[kind]
        return '"' + re.sub(r'\\.|"', lambda each: _QUOTES.get(each[0], each[0]), inner) + '"'

    return _TRAILING_COMMA.sub(lambda found: found[1] or "", _NOT_JSON.sub(rewritten, text))


def literals_in(program: str) -> Iterator[Literal]:
    """Gives the lists and objects that a program, as `as_json` left it, names or passes on."""
    at, line = 0, 1
    while assigned := _ASSIGNED.search(program, at):
        start = end = assigned.end()
        depth = 0
        while (depth or end == start) and (bracket := _NEXT_BRACKET.match(program, end)):
            depth, end = depth + (1 if bracket[1] in "[{" else -1), bracket.end()
        end = len(program) if depth else end
        line += program.count("\n", at, start)
        yield Literal(assigned[1] or "", line, program[start:end])
        at, line = end, line + program.count("\n", start, end)
