"""Several texts in one, and the letters or numbers that count them."""

import ast
import re
import warnings
from collections.abc import Sequence
from contextlib import suppress

from wordgames_cli.common.regex import regex
from wordgames_cli.importer.shared.formulas import shielded, unshielded
from wordgames_cli.importer.shared.letters import place_of_letter

_SEPARATORS = (regex(r"\|+|\$;\$"), regex(r"\n"), regex(r"(?<!&\w\w)(?<!&\w{3});\s*(?=\S)|；"))
_PROGRAMS_LIST = regex(r"""(?s)[\[{]\s*["'].{,20000}[\]}]""")
# After a figure, a sign and another figure make one number, as in `1.5` and `1-10`.
_LABEL = regex(
    r"[(（\[]?(?P<key>[^\W\d]|[1-8](?!\W\d|[-:])|(?<=[(（\[])[1-8])"
    r"(?P<sign>[.):）\]、．：]| ?[-–]|(?<=[①-⑧❶-❽]))\s*(?=\S)"
)
_LABEL_INSIDE = regex(rf"(?:(?<!\w)|(?=[(（①-⑧❶-❽])){_LABEL.pattern}")


def split_list(text: str) -> list[str]:
    """Gives the several texts in one cell. A comma is no separator: `Paris, France` is one."""
    if text.startswith("data:"):
        return [text]
    if items := _as_a_program_wrote_it(text):
        return items
    text = shielded(text)
    separator = next((s for s in _SEPARATORS if s.search(text)), _SEPARATORS[0])
    return [unshielded(part.strip()) for part in separator.split(text)]


def _as_a_program_wrote_it(text: str) -> list[str]:
    """Gives the items of a list or an object that a database or a script has put in one cell."""
    if not _PROGRAMS_LIST.fullmatch(text):
        return []
    # NumPy leaves the commas out, and PHP escapes slashes.
    text = re.sub(r"""(?<=['"])\s+(?=['"])""", ", ", text).replace("\\/", "/")
    with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        with warnings.catch_warnings(action="ignore"):
            parsed = ast.parse(text, mode="eval").body
        items = parsed.values if isinstance(parsed, ast.Dict) else getattr(parsed, "elts", [])
        return [str(ast.literal_eval(item)).strip() for item in items]
    return []


def _place_of(label: re.Match[str]) -> int | None:
    key = label["key"]
    return int(key) - 1 if key in "12345678" else place_of_letter(key)


def labelled_place(text: str) -> tuple[int, str] | None:
    """Gives 1 and `Rome` for `B) Rome`, `(2) Rome` or `② Rome`."""
    label = _LABEL.match(text)
    place = _place_of(label) if label else None
    return None if not label or place is None else (place, text[label.end() :])


def without_labels(choices: Sequence[str]) -> tuple[str, ...] | None:
    """Gives the bare choices, if each starts with the letter or the number of its own place."""
    labelled = [labelled_place(text) if text else (at, "") for at, text in enumerate(choices)]
    bare = tuple(found[1] for at, found in enumerate(labelled) if found and found[0] == at)
    # In `1-hexene` and `2-hexene`, the numbers are all that tells them apart.
    return bare if len(bare) == len(choices) and len(set(bare)) == len(set(choices)) else None


def split_at_labels(text: str) -> list[str]:
    """Parts `Which? a) x b) y` into what comes first and each choice, or gives it whole."""
    runs: dict[tuple[str, bool], list[re.Match[str]]] = {}
    for label in _LABEL_INSIDE.finditer(text[:5000]):
        run = runs.setdefault((label["sign"], label["key"].isdigit()), [])
        if _place_of(label) == len(run):
            run.append(label)
    run = max(runs.values(), key=len, default=[])
    if len(run) < 2:
        return [text]
    starts, ends = [0, *(each.end() for each in run)], [*(each.start() for each in run), None]
    return [text[a:b].strip().rstrip(",;|") for a, b in zip(starts, ends, strict=True)]
