"""Which of an entry's two texts is the clue."""

import re
from statistics import median

from wordgames_cli.common.regex import regex
from wordgames_cli.common.text import quoted
from wordgames_cli.importer.shared.reading import Facing, QuizEntry, Reading, Unsure, Wagers
from wordgames_cli.importer.shared.values import is_a_round_value, mostly

RESPONSE = regex(r"(?:who|what|where)(?:'s|’s| is| are| was| were) ", re.IGNORECASE)
ASKS = regex(
    r"[?？؟\u037e]|(?<=[ά-ώ]);$|か。?$|___|[(（]\s*[)）]|(?:\.\.\.|…)$"
    r"|^(?:name|which|what|who|how|why|when|define|explain|describe|list)\b(?!$)",
    re.IGNORECASE,
)
# In Thai, Japanese and Chinese no spaces part the words.
_UNSPACED = regex("[\u0e00-\u0e7f]{4}|[\u3040-\u30ff]{3}|[\u3040-\u9fff]{2}")
_LATIN = regex("[a-z]{2}")
_OTHER_SCRIPT = regex(r"\W*[^\W\x00-\u036f\u1e00-\u1eff][^a-zA-Z]*")
SUM = regex(r"\d ?[+×÷*=%] ?[\w(]|\d [-x/] \d")
POINTS_AT_IT = regex(r"\b(?:this|these)\b|^(?:he|she|it|its|his|her|they)\b", re.IGNORECASE)


def asks(text: str) -> bool:
    """Whether it is a question or has a gap, as the name `Done?` or the hint `T...` is not."""
    return bool(ASKS.search(text)) and words_in(text) > 1


def is_swapped(reading: Reading, where: str, *, swap: bool, can_name: bool) -> bool:
    """Whether the sides must be exchanged. `swap` reverses whichever way they would be taken."""
    entries = reading.entries
    sample = [e for e in entries[:: len(entries) // 300 + 1] if e.clue and e.answer and not e.ends]
    is_backwards = _is_backwards(reading, sample) if sample else False
    if is_backwards is None and not swap and can_name:
        first, second = (reading.columns.get(side, side) for side in ("clue", "answer"))
        raise Unsure(
            f"in {where}, it is unclear which is the clue: {first} ({quoted(sample[0].clue, 40)}) "
            f"or {second} ({quoted(sample[0].answer, 40)})."
        )
    return bool(is_backwards) != swap


def swapped(entry: QuizEntry) -> QuizEntry:
    return entry if entry.ends else entry._replace(clue=entry.answer, answer=entry.clue)


def _is_backwards(reading: Reading, sample: list[QuizEntry]) -> bool | None:
    """Whether the clues are where the answers should be, or None if that cannot be told."""
    if reading.sides is Facing.KNOWN or any(entry.choices for entry in sample):
        return False
    firsts, seconds = [e.clue for e in sample], [e.answer for e in sample]
    ratio = median(map(len, seconds)) / median(map(len, firsts))
    if mostly(RESPONSE.match, seconds, 0.6) and not mostly(RESPONSE.match, firsts, 0.6):
        # `Paris` and `What is the capital of France?`, or a clue and its response.
        is_quiz = ratio > 2 and not _are_short(seconds)
        return is_quiz and reading.sides is not Facing.QUESTION_AND_ANSWER
    if mostly(RESPONSE.match, firsts, 0.7) and _are_short(firsts):
        # `What is Mars?` names one thing, and its clue says more of it than that name does.
        named = median(len(RESPONSE.sub("", text, count=1)) for text in firsts)
        is_told = median(map(len, seconds)) > 1.5 * named and _usual_words(seconds) > 2
        is_sure = mostly(RESPONSE.match, firsts, 0.9) or mostly(POINTS_AT_IT.search, seconds, 0.5)
        return ratio > 1.5 or (is_told and is_sure)
    if mostly(ASKS.search, firsts, 0.5):
        return False
    is_pointed = ratio > 1 and mostly(POINTS_AT_IT.search, seconds, 0.5)
    if mostly(ASKS.search, seconds, 0.5):
        # In any language, a sentence and then a short question are a clue and its response.
        is_a_board = mostly(is_a_round_value, [entry.value for entry in sample])
        answers_it = (ratio < 1 and _usual_words(firsts) > 3) or (is_a_board and ratio < 1.5)
        return not answers_it or (False if _are_short(seconds) else None)
    if is_pointed:
        return True
    if reading.sides is Facing.QUESTION_AND_ANSWER:
        is_archive = reading.wagers is not Wagers.NOWHERE or "wager" in reading.columns
        if ratio > 1 and is_archive:
            return True
        is_lopsided = ratio > 2.5 and median(map(len, seconds)) > 30 and _are_short(firsts)
        return None if is_lopsided and sample[1:] else False
    # A vocabulary is learnt either way round, so it is asked as it is written.
    is_a_vocabulary = bool(reading.labels) and are_in_two_scripts(firsts, seconds)
    is_word_list = max(_usual_words(firsts), _usual_words(seconds)) < 2
    if reading.sides is Facing.UNKNOWN and (is_word_list or 1 / 1.3 < ratio < 1.5):
        return False if is_a_vocabulary else None
    return ratio >= 1.5 and _usual_words(seconds) > 2


def are_told_apart(clues: list[str], answers: list[str]) -> bool:
    """Whether the two are plainly different sorts of text, as questions and their answers are."""
    for test in (ASKS.search, RESPONSE.match):
        rare, usual = sorted(sum(bool(test(text)) for text in side) for side in (clues, answers))
        if usual >= 0.75 * len(clues) and rare <= 0.25 * len(clues):
            return True
    # The words of a list differ in length by chance, so only phrases count.
    longer = sum(len(clue) > 1.3 * len(text) for clue, text in zip(clues, answers, strict=False))
    return longer >= max(0.75 * len(clues), 4) and mostly(lambda t: words_in(t) > 2, clues)


def are_in_two_scripts(firsts: list[str], seconds: list[str]) -> bool:
    """Whether one side is in Latin letters and the other in none, as only a translation is."""
    return any(
        mostly(_LATIN.search, latin, 1) and mostly(_OTHER_SCRIPT.fullmatch, other, 1)
        for latin, other in ((firsts, seconds), (seconds, firsts))
    )


def _are_short(texts: list[str]) -> bool:
    return _usual_words(texts) <= 5


def _usual_words(texts: list[str]) -> float:
    return median(map(words_in, texts))


def words_in(text: str) -> int:
    return max(len(text.split()), 0 if text.isascii() else len(_UNSPACED.findall(text)))


def is_a_sentence(text: str) -> bool:
    return words_in(text) > 3


def is_a_statement(text: str) -> bool:
    return text.endswith((".", "。")) and words_in(text) > 4


def is_a_response(text: str) -> bool:
    """Whether it only names a thing, as `What is the Nile?` does in Jeopardy."""
    return bool(RESPONSE.match(text)) and words_in(text) < 6
