"""The words that label lines, such as `Q:` and `Answer -`, and the fields of the known ones."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.formats.documents.lines import Line, with_below
from wordgames_cli.importer.shared.blanks import is_blank
from wordgames_cli.importer.shared.names import column_key, field_named

_WORD = r"[^\W\d_][^\s\d:：().=/?？,】-]{0,14}"
# A tick or an arrow may point at a label. These are Unicode's ranges of them.
_SYMBOL = r"[\u2190-\u21ff\u25b2-\u25bb\u261a-\u261f\u2705\u2713\u2714\u2794-\u27be]"
_NAME = rf"【?(?P<name>{_WORD}(?: {_WORD}){{0,2}}?)"
_SIGN = (
    r"\.? ?(?P<colon>[:：]-?|】[:：]?|(?<=nswer )is:?\s)|(?:\.-|[.)]| ?[-–—=]|\.? ?/[.:]?)(?:\s|$)"
)
_LABEL = regex(
    rf"(?:(?P<first>\d+)[.)]\s*)?(?:{_SYMBOL} )?{_NAME} ?#?(?P<number>\d{{0,4}})"
    r"(?: ?\((?:(?P<value>\$?\d+00(?: ?p\w+)?)|[^)]{1,20})\))?"
    rf"(?P<sign>{_SIGN}|$|(?<=^[QA]\d)\s|(?<=^[QA]\d\d)\s)\s*"
)
# After a sentence or a gap, a label may start what others would put on the next line.
_INSIDE = regex(
    r"(?:(?P<end>[?؟.!…_:)\"”] |[？。）：]|\t|  )\s*+| )"
    rf"(?=[(（]?(?![a-z]){_NAME}(?!\))(?P<sign>{_SIGN})\s*\S)"
)
_A_LATE_SIGN = regex(r"[ \t？。）：][(（]?[^\sa-z\d][^\d?]{0,40}?(?:[:：】]|[-–—=./] )")
_WHOSE_ANSWER = regex(r"(?i)(?:the )?(?!wrong|incorrect|your|student)[a-z]+ answer")
_FIELDS = {"clue", "answer", "choices", "wrong", "accept", "note", "media", "difficulty"}
_FIELDS |= {"category", "value", "round"}
_ALONE = ("question", "clue", "answer")
# Frage, pregunta, vraag, вопрос; respuesta, ответ.
_OTHER_NAMES = dict.fromkeys("fpvв", "clue") | dict.fromkeys("rо", "answer") | {"wrong": "wrong"}


class Use(NamedTuple):
    """A line that has a label."""

    at: int
    text: str
    sign: str
    has_a_colon: bool
    number: str
    value: str


def with_labels_apart(lines: list[Line]) -> list[Line]:
    """Starts a line at a label that follows the question, as in `Why? Svar: ...`."""
    inside = {
        line: list(_INSIDE.finditer(line.text, 3, 2000))
        for line in lines
        if not line.field and _A_LATE_SIGN.search(line.text, 3, 2000)
    }
    if not any(inside.values()):
        return lines
    labelled = ((line, _LABEL.match(line.text)) for line in lines)
    opening = {
        line: e["name"] for line, e in labelled if e and e["sign"].strip(". ") and not e["first"]
    }
    late = Counter(found["name"] for each in inside.values() for found in each if found["end"])
    uses = late + Counter(opening.values())
    answers = {name for name in (*uses, "A") if field_of_label(name) == "answer"}
    usual = max(0.4 * (len(lines) - len(opening)), 0.6 * sum(line.asks for line in inside))
    usual = max(usual, 3 if lines[4:] else 2)
    # These need no full stop before them.
    sure = {name for name in late if uses[name] >= usual and name[1:]} | {"Answer", "ANSWER", "Ans"}
    names = {name for name in late if is_short_for(name, answers) or uses[name] >= usual} | sure
    sure |= {"A"} if "Q" in uses else set()
    parted: list[Line] = []
    for line, below in with_below(lines):
        labels = inside.get(line, [])
        cuts = [e.end() for e in labels if e["colon"] and e["end"] == "\t" and e["name"].isupper()]
        if labels and answers.isdisjoint((opening.get(line), opening.get(below))):
            labels = [
                e
                for e in labels
                if e["name"][1:] or e["colon"] or (e["end"] and "." not in e["sign"])
            ]
            cuts += [e.end() for e in labels if e["name"] in (names if e["end"] else sure)][:1]
        *parts, last = line.parted(sorted(set(cuts))) if cuts else [line]
        is_in_brackets = parts and last.text[0] in "(（" and last.text[-1] in ")）"
        parted += (*parts, last.part(1, -1) if is_in_brackets else last)
    return parted


def field_of_label(name: str) -> str:
    if re.search("(?i)true.*false|^t.?f$", name):
        return ""  # Over a column it names the answers, but before a statement it asks.
    field = field_named(name) or _OTHER_NAMES.get(column_key(name), "")
    return field or ("answer" if _WHOSE_ANSWER.fullmatch(name) else "")


def is_short_for(name: str, answers: set[str]) -> bool:
    """Whether it is one of the answers' labels, or the start of one, as `Rép` is of `Réponse`."""
    return name in answers or any(name[1:] and other.startswith(name) for other in answers)


def mark_labels(lines: Sequence[Line], given: Mapping[str, str]) -> dict[str, list[Use]]:
    """Marks the lines whose labels are known or `given` by the user, and gives the others."""
    labels: defaultdict[str, list[Use]] = defaultdict(list)
    for at, line in enumerate(lines):
        found = None if line.field else _LABEL.match(line.text)
        if found and (found["sign"] or (found["name"].lower() in _ALONE and not found["first"])):
            name, sign, colon, number, first = found.group(
                "name", "sign", "colon", "number", "first"
            )
            # In a key, `2. A. Lincoln` has an initial.
            if colon or not first or name[1:] or name == "Q" or "Q" in labels:
                text, value = line.text[found.end() :], found["value"] or ""
                labels[name].append(Use(at, text, sign, bool(colon), number or first or "", value))
    asked = sum("?" in line.text or "？" in line.text for line in lines)
    least = 1 if "Q" in labels or len(lines) < 4 else 2
    usual = max(0.7 * max([asked, *map(len, labels.values())]), least)
    # Beside as many of `B.`, `A.` heads a part of the test.
    usual = max(usual, 1.5 * len(labels.get("B", ())))
    sure = {name: kept for name, uses in labels.items() if (kept := _sure(name, uses, usual))}
    fields = _known_fields(set(sure))
    named = {column_key(n): field for field, names in given.items() for n in names.split(",")}
    for name in list(labels):
        if field := named.get(column_key(name)):
            take_label(lines, name, field, labels.pop(name))
        elif field := fields.get(name):
            take_label(lines, name, field, sure[name])
            del labels[name]
    return labels


def _sure(name: str, uses: list[Use], usual: float) -> list[Use]:
    """Gives the uses that are labels. With no colon, `A.` may be an initial, and a word a word."""
    is_a_word = name[1:] and (uses[1:] or name.lower() in (*_ALONE, "ans"))
    if is_a_word or name == "Q" or (name == "A" and sum(not e.has_a_colon for e in uses) >= usual):
        return uses
    has_a_colon = any(use.has_a_colon for use in uses)
    return [use for use in uses if has_a_colon and use.sign.strip() not in (".", ")")]


def _known_fields(names: set[str]) -> dict[str, str]:
    keys = {name: column_key(name) for name in names}
    fields = {name: field_of_label(name) for name in names}
    answers = {name for name in names if fields[name] == "answer"}
    for name, key in keys.items():
        is_a_response = key == "question" and "clue" in keys.values() and not answers
        if is_a_response or (not fields[name] and is_short_for(name, answers)):
            fields[name] = "answer"
        elif key in ("hint", "description", "type") and {"term", "word"}.isdisjoint(keys.values()):
            fields[name] = "other"
    return {name: field for name, field in fields.items() if field in {*_FIELDS, "other"}}


def take_label(lines: Sequence[Line], name: str, field: str, uses: Sequence[Use]) -> None:
    for at, text, _, _, number, value in uses:
        line = lines[at]
        if field == "round" and number:
            line.field = "heading"
        else:
            line.field = "other" if text[:1] in "_.…" and is_blank(text) else field
            line.name, line.text, line.number, line.value = name, text, number, value
