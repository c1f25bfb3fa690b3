"""The room that a worksheet leaves to write in: for an answer, a name, a date or a mark."""

from collections.abc import Sequence

from wordgames_cli.common.regex import regex

_RULE = r"(?:_{3,}+|\.{5,}+|…{2,}+\.*+)"
_NOTHING_YET = regex(rf"(?:{_RULE}\s*)+|[☐□](?:[^☐□☒☑]{{1,40}}[☐□])+[^☐□☒☑]{{1,40}}")
_LABEL = r"[^\W\d][^_:：?？…\t]{0,24}?"
# After a digit, it is a fraction.
_OUT_OF = r"(?<!\d)/ ?\d{1,3}"
_FORM = regex(
    rf"(?:{_LABEL}[:：]\s*(?:{_RULE}\s*|(?=[^:：]{{1,25}}[:：]\s*$)))+(?:{_LABEL}[:：]|{_OUT_OF})?"
    rf"|(?:[^\W\d]++ ?{_RULE}\s*){{2,}}|{_LABEL}[:：]? ?{_RULE}? ?{_OUT_OF}"
)


def is_blank(text: str) -> bool:
    """Whether it is only a line to write on, or boxes of which none is ticked."""
    return bool(_NOTHING_YET.fullmatch(text))


def is_a_form(texts: Sequence[str]) -> bool:
    """Whether the cells of a row read like `Name: ____ Date: ____` or `Total: __ / 20`."""
    line = " ".join(texts)
    return len(line) < 200 and bool(_FORM.fullmatch(line))
