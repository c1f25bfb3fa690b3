"""The letters that number choices, in the scripts that have an order of their own."""

from functools import lru_cache
from unicodedata import category, name, normalize, numeric

ALPHABETS = (
    *("abcdefgh", "абвгдежз", "αβγδεζηθ", "أبجدهوزح", "אבגדהוזח", "กขคงจฉชซ", "कखगघङचछज"),
    *("アイウエオカキク", "가나다라마바사아", "甲乙丙丁戊己庚辛", "अबसद"),
    normalize("NFKC", "ㄱㄴㄷㄹㅁㅂㅅㅇ"),
)
_PLACES = {letter: at for alphabet in ALPHABETS for at, letter in enumerate(alphabet)} | {"ا": 0}


@lru_cache(maxsize=1024)
def place_of_letter(text: str) -> int | None:
    """Gives 0 for `A`, `a`, `א`, `❶` or `①`, and None for any text that is not one such letter."""
    if len(text) != 1:
        return None
    words = name(text, "").split()
    is_enclosed = bool({"CIRCLED", "PARENTHESIZED", "SQUARED"}.intersection(words))
    if (is_enclosed or category(text) == "Nl") and numeric(text, 0) in range(1, 9):
        return int(numeric(text)) - 1
    plain = words[-1] if is_enclosed and "LATIN" in words else normalize("NFKC", text).strip("()")
    return _PLACES.get(text.lower(), _PLACES.get(plain.lower()))
