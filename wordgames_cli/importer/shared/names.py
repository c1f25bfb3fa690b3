"""What people call their columns and keys."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache

from wordgames_cli.common.errors import CannotRun
from wordgames_cli.common.regex import regex
from wordgames_cli.common.text import caseless, fold, listed, quoted
from wordgames_cli.importer.shared.reading import Facing

# For each field, its names from the likeliest down. A name under two fields goes to the first
# that wants it: `question` is the clue, unless there is a `clue` and no `answer`.
_NAMES = {
    "left": "left leftword word1 firstword worda leftsynonym synonym1 leftclue clue1",
    "right": "right rightword word2 secondword wordb word3 rightsynonym synonym2 rightclue clue2",
    "left_sentence": "leftsentence sentence1 sentenceleft lefthint hint1 leftexample example1 "
    "firstsentence firsthint sentencea",
    "right_sentence": "rightsentence sentence2 sentenceright righthint hint2 rightexample "
    "example2 secondsentence secondhint sentenceb",
    "clue": "clue question prompt q ques qn definition def front frage pregunta pergunta domanda "
    "vraag pytanie otazka fraga soru вопрос 问题 問題 질문 pista indice statement stem query "
    "riddle problem challenge questionprompt clueprompt cluequestion cluehtml meaning text "
    "description hint body content",
    "answer": "correctanswer correctresponse correctquestion rightanswer correctoption "
    "correctchoice correctkey correctletter answer response solution middle middleword a ans "
    "answerkey expectedanswer "
    "correct correctindex answerindex correctanswerindex correctoptionindex term back antwort "
    "losung respuesta reponse resposta risposta antwoord odpowiedz odpoved svar cevap ответ 答案 "
    "答え 정답 respuestacorrecta bonnereponse richtigeantwort respostacorreta rispostacorretta "
    "правильныйответ questionanswer clueanswer clueresponse expected reply "
    "question q word vocabularyword vocabword vocabulary vocab keyterm keyword concept "
    "right key richtig correcta correta correcte 正解 正确答案 "
    "spravnaodpoved poprawnaodpowiedz dogrucevap juisteantwoord truefalse trueorfalse tf",
    "category": "category cat topic subject theme categorie kategorie categoria "
    "kategoria kategori thema tema категория тема 类别 deck section column genre group unit "
    "chapter questioncategory cluecategory categoryid categoryindex",
    "value": "cluevalue value point pointvalue dollarvalue dollar amount pt val score worth price "
    "money prize cost $ questionvalue wert punkte punto valor valeur punti punten punkty очки "
    "hodnota баллы 分值 dollaramount pointamount questionpoint cluepoint",
    "round": "round roundnumber rnd runde ronda manche раунд stage phase",
    "game": "pack shownumber showno shownum showid gamenumber gameno gameid game episode "
    "episodenumber epnum show board",
    "date": "airdate aired dateaired",
    "daily_double": "dailydouble dd isdailydouble isdd double",
    "wager": "dailydoublevalue dailydoublewager ddvalue ddwager",
    "final": "final isfinal finaljeopardy isfinaljeopardy",
    "kind": "type kind questiontype cluetype",
    "accept": "accept accepted acceptedanswer acceptableanswer alsoaccept alternate alternative "
    "alternateanswer alternativeanswer altanswer alt alias aliase otheranswer alsook alsocorrect "
    "alsoright alsoaccepted acceptable variant",
    "reject": "reject",
    "partial": "partial",
    "exact": "exact",
    "match_case": "matchcase casesensitive",
    "tolerance": "tolerance marginoferror errormargin toleranz tolerancia",
    "subject": "subject",
    "note": "note explanation answerexplanation feedback generalfeedback rationale explain funfact "
    "erklarung explication explicacion explicacao spiegazione why reason",
    "alt": "imagealt imagedescription picturedescription",
    "description": "categorydescription categorycomment categorynote",
    "difficulty": "difficulty level difficultylevel row",
    "media": "media image img picture photo audio video sound imageurl imagelink mediaurl "
    "audiourl videourl imagepath questionimage clueimage imagefile audiofile soundfile pic bild "
    "imagen imagem immagine afbeelding obrazek картинка",
}
_RANKED = {field: tuple(fold(names).split()) for field, names in _NAMES.items()}
_KNOWN = frozenset(name for names in _RANKED.values() for name in names)
_SYNONYM_ANSWERS = ["middle", "middleword", "synonym", "link", "center", "centre", "word2"]
_SYNONYM_FIELDS = ("left", "right", "left_sentence", "right_sentence")
_FILLER = frozenset({"the", "your", "text", "name", "title", "jeopardy", "trivia", "quiz", "label"})
_ASIDE = regex(r"\(.*?\)|\[.*?\]|\s[-–]\s.*|\n.*", re.DOTALL)
_CHOICE = regex(
    r"(?:(?:answer)?(?:option|choice)|opt|answer|ans|alternative|response|opcion|opcao|opzione"
    r"|antwort|respuesta|reponse|choix|вариант|选项|選択肢|alternativa|odpoved|odpowiedz)[a-h0-8]|[a-h]"
    r"|(?:answer|multiple)?(?:option|choice)|possibleanswer"
)
_WRONG = regex(
    r"(?!wrong$)(?:respuesta)?(?:incorrecta?|wrong|distractor|decoy|fake|falsche?|mauvaise|spatna)"
    r"(?:answer|option|choice|antwort|reponse|odpoved)?s?[a-h0-8]?"
)
_RIGHT = regex(r"(?i)[a1] *\((?:the )?(?:correct|right)(?: answer| one)?\)")

CLUE_NAMES = ("question", "q", "clue")
_UNASKED = ("date", "wager", "kind")
FIELD_WORDS = {
    field: field for field in (*_NAMES, "choices", "wrong", "ticks") if field not in _UNASKED
} | {
    "points": "value",
    "middle": "answer",
}
"""What `--column` takes for each field."""

Columns = dict[str, list[int]]
"""For each field, its position. Only a field that is a list has several."""


@lru_cache(maxsize=4096)
def column_key(name: str) -> str:
    """Gives a name's plain form: `Point Values ($)` and `pointValue` are both `pointvalue`."""
    if len(name) > 200:
        return ""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", _ASIDE.sub(" ", name.strip()))
    words = re.findall(r"[^\W_]+", fold(spaced.replace("#", " number "))) or [name.strip()]
    joined = "".join([word for word in words if word not in _FILLER] or words)
    return joined if joined in ("ans", "ques") else re.sub(r"(?<=..)(?<!s)s$", "", joined)


def fields_of(names: Sequence[str], given: Columns | None = None) -> Columns:
    """Gives the columns that `names` stand for, apart from those already `given`."""
    columns = dict(given or {})
    taken = positions_in(columns)
    free = {at: key for at, key in enumerate(map(_field_key, names)) if key and at not in taken}
    if not free:
        return columns
    keys = set(free.values())
    is_synonym = all(end in columns or keys & set(_RANKED[end]) for end in ("left", "right"))
    if is_synonym:
        _take_best(columns, free, "answer", _SYNONYM_ANSWERS[: None if "word3" in keys else -1])
    else:
        _take_all(columns, free, "answer", [at for at in free if _RIGHT.search(names[at])][:1])
        _take_all(columns, free, "choices", _choices(free, names))
        if any(name.startswith("correct") for name in free.values()):
            plural = [at for at in free if names[at].strip().lower() == "answers"]
            _take_all(columns, free, "choices", plural)
        _take_all(columns, free, "wrong", [at for at in free if _WRONG.fullmatch(free[at])])
    if any(name in _RANKED["media"] for name in free.values()):
        _take_best(columns, free, "alt", ["alt"])
    meant = {field for key in keys for field in _fields_with_the_name(key)}
    for field, ranked in (each for each in _RANKED.items() if each[0] in meant):
        if field in ("accept", "media"):
            numbered = [at for at in free if free[at].rstrip("123456789") in ranked]
            _take_all(columns, free, field, numbered)
        elif field not in (("clue",) if is_synonym else _SYNONYM_FIELDS):
            _take_best(columns, free, field, ranked)
    if "choices" in columns:
        _take_best(columns, free, "answer", ["answer1"])
    if "answer" in columns:
        # Beside `answer`, `answer 2` counts too.
        _take_all(columns, free, "accept", [at for at in free if re.match(r"answer\d", free[at])])
    return columns


@lru_cache(maxsize=4096)
def field_named(name: str) -> str:
    """Gives the field that a name stands for when it is alone, if any."""
    return next(iter(fields_of([name])), "")


def _known_key(name: str) -> str:
    """Gives a name's plain form, or that of the first known name in `Category/Topic`."""
    key = column_key(name)
    if "/" not in name or key in _KNOWN or len(name) > 60:
        return key
    parts = [column_key(part) for part in name.split("/")]
    is_both_sides = {"question", "answer"} <= set(parts)
    return next((part for part in parts if part in _KNOWN and part[1:] and not is_both_sides), key)


def is_complete(columns: Columns) -> bool:
    return "answer" in columns and ("clue" in columns or {"left", "right"} <= columns.keys())


def positions_in(columns: Columns) -> set[int]:
    return {at for found in columns.values() for at in found}


def given_columns(given: Mapping[str, str], names: Sequence[str]) -> Columns:
    """Gives those of the user's columns that are among `names`. `3-6` and `C,D` are several."""
    columns = {}
    for field, wanted in given.items():
        span = re.fullmatch(r"(\d\d?)-(\d\d?)", wanted)
        parts = map(str, range(int(span[1]), int(span[2]) + 1)) if span else wanted.split(",")
        # A range counts columns, though one of them may be named `2`.
        for spelling, known in ((parts, [""] * len(names) if span else names), ([wanted], names)):
            with suppress(ValueError):
                columns[field] = [_position(part.strip(), known) for part in spelling]
    return {field: found for field, found in columns.items() if found}


def _position(wanted: str, names: Sequence[str]) -> int:
    """Gives the column that a user means by a name, a number or a letter."""
    for spelling in (caseless, column_key):
        if spelling(wanted) in (spelt := [spelling(name) for name in names]):
            return spelt.index(spelling(wanted))
    if (at := _counted(wanted, len(names))) is None:
        raise ValueError(wanted)
    return at


def _counted(text: str, width: int) -> int | None:
    """Gives the column that has this number or letter."""
    if re.fullmatch("[A-Za-z]", text):
        at = ord(text.upper()) - ord("A")
    else:
        at = int(text) - 1 if re.fullmatch("[0-9]{1,5}", text) else -1
    return at if 0 <= at < width else None


def names_in(cells: Sequence[str], given: Mapping[str, str]) -> Sequence[str]:
    """Gives the cells that may be names. An answer of 2 must not pass for column 2."""
    if not given or len(fields_of(cells)) > 1:
        return cells
    names = ["" if _counted(column_key(cell), len(cells)) is not None else cell for cell in cells]
    return cells if has_a_given_name(names, given) else names


def has_a_given_name(names: Sequence[str], given: Mapping[str, str]) -> bool:
    return any(caseless(wanted) in map(caseless, names) for wanted in given.values())


def require_columns(where: str, given: Mapping[str, str], names: Sequence[str]) -> Columns:
    columns = given_columns(given, names)
    for field in given.keys() - columns.keys():
        known = [quoted(name.strip(), 30) for name in names if name.strip()][:30]
        cure = f"Choose {listed(known, 'or')}." if known else "Check the name."
        raise CannotRun(f"{where} has no column or key {quoted(given[field])}. {cure}")
    return columns


def name_of(at: int, names: Sequence[str]) -> str:
    name = names[at].strip() if at < len(names) else ""
    return quoted(name, 30) if name else f"column {at + 1}"


def places_of(columns: Columns, names: Sequence[str]) -> dict[str, str]:
    """Gives where each field comes from, in words."""
    return {field: listed(name_of(at, names) for at in found) for field, found in columns.items()}


def sides_named(clue: str, answer: str) -> Facing:
    sides = {column_key(clue), column_key(answer)}
    if sides <= {"question", "q", "answer", "a"}:
        return Facing.QUESTION_AND_ANSWER
    return Facing.FRONT_AND_BACK if sides == {"front", "back"} else Facing.KNOWN


@lru_cache(maxsize=4096)
def _field_key(name: str) -> str:
    """Gives a name's plain form if it could name a field, as most of a file's texts cannot."""
    key = _known_key(name)
    is_listed = key in _KNOWN or key.rstrip("123456789") in _KNOWN or key in _SYNONYM_ANSWERS
    return key if is_listed or _CHOICE.fullmatch(key) or _WRONG.fullmatch(key) else ""


@lru_cache(maxsize=4096)
def _fields_with_the_name(key: str) -> list[str]:
    return [field for field, names in _RANKED.items() if {key, key.rstrip("123456789")} & {*names}]


def _choices(free: dict[int, str], names: Sequence[str]) -> list[int]:
    found = sorted((at for at in free if _CHOICE.fullmatch(free[at])), key=free.__getitem__)
    whole = [at for at in found if re.search("(option|choice|answer)$", free[at])]
    parts = [at for at in found if at not in whole]
    # Beside `Option A`, a bare `A` is the answer, and beside `A`, `B` and `C`, `Answer 1` is.
    letters = [at for at in parts if len(free[at]) == 1]
    worded = [at for at in parts if at not in letters]
    parts = letters if letters[2:] and not worded[2:] else worded or letters
    # Beside `Answer`, `Answer 2` is another right one.
    if len(parts) > 1 and free[parts[0]] == "answer2" and "answer" in free.values():
        return []
    is_series = "".join(free[at][-1] for at in parts[:2]) in ("ab", "01", "12", "23", "bc")
    return parts if is_series else [at for at in whole if not names[at].isdigit()]


def _take_best(columns: Columns, free: dict[int, str], field: str, ranked: Sequence[str]) -> None:
    if field not in columns and (found := [at for at in free if free[at] in ranked]):
        _take_all(columns, free, field, [min(found, key=lambda at: ranked.index(free[at]))])


def _take_all(columns: Columns, free: dict[int, str], field: str, found: list[int]) -> None:
    if found and field not in columns:
        columns[field] = found
        for at in found:
            del free[at]
