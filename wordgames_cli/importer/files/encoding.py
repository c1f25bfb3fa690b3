"""Which encoding a text file is in, and files that are themselves coded as text."""

import codecs
import re
from base64 import b64decode

from wordgames_cli.common.errors import CannotRun
from wordgames_cli.importer.shared.reading import Remark, Remarks

_ENCODINGS = (
    *("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030", "mac-roman", "koi8-r"),
    *(f"cp{page}" for page in (*range(1250, 1258), 850, 874, 932, 949, 950)),
)


def encoding_of(where: str, raw: bytes, given: str | None, remarks: Remarks) -> str:
    name = codecs.lookup(given or ("utf-8" if _is_utf8(raw) else _detected(where, raw))).name
    try:
        text = raw.decode(name)
    except UnicodeError as error:
        line = raw.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise CannotRun(
            f"line {line} of {where} is not {given}. Give another --encoding, or leave it out."
            if given
            else f"{where} is Unicode, but for a character on line {line}. "
            "Type that line again, and save the file."
        ) from None
    if not given and not name.startswith("utf"):
        words = dict.fromkeys(re.findall(r"\w{0,20}[^\0-\x7f]\w{0,20}", text[:1_000_000]))
        message = "its encoding is a guess; if letters look wrong, give --encoding, such as cp1250"
        remarks.notes.append(Remark(where, 0, message, " ".join(list(words)[:4])))
    return name


def _is_utf8(raw: bytes) -> bool:
    """Whether it is UTF-8. One bad byte among good letters does not mean a code page."""
    text = raw.decode("utf-8", "replace")
    bad = text.count("\ufffd")
    is_sound = not bad or len(re.findall("[^\0-\x7f\ufffd]", text[:10_000_000])) > 2 * bad
    return is_sound and "\0" not in text


def _detected(where: str, raw: bytes) -> str:
    import chardet

    found = chardet.detect(
        raw, include_encodings=_ENCODINGS, max_bytes=len(raw) + 1, compat_names=False
    )
    if not found["encoding"]:
        raise CannotRun(f"{where} holds binary data, not text. Save it as CSV or XLSX.")
    return found["encoding"]


def from_base64(text: str) -> bytes:
    """Gives the bytes of a file that is spelt out in text, or none if it is garbled."""
    try:
        return b64decode(text)
    except ValueError:
        return b""
