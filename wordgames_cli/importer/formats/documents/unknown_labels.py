"""Labels in words that are not known, which are told by where they stand."""

from collections.abc import Collection, Mapping, Sequence
from itertools import islice, pairwise

from wordgames_cli.common.text import caseless
from wordgames_cli.importer.formats.documents.choices import starts_with_a_letter
from wordgames_cli.importer.formats.documents.labels import Use, is_short_for, take_label
from wordgames_cli.importer.formats.documents.lines import Line, leads, start_of_key
from wordgames_cli.importer.guess.choices import explains, repeats
from wordgames_cli.importer.guess.sides import words_in
from wordgames_cli.importer.shared.values import mostly, points_in


class UnknownLabels:
    def __init__(
        self, lines: Sequence[Line], labels: Mapping[str, list[Use]], given: Collection[str]
    ) -> None:
        """Gives a field to each label that recurs. `given` has the fields that the user named."""
        self._lines = lines
        self.guessed: dict[str, str] = {}
        """For a field, the label that was taken for it."""
        self.unclear: list[str] = []
        """The labels that recur inside the questions, and have no field."""
        found: dict[str, list[Use]] = {}
        for name, uses in labels.items():
            # An author may cut a label short here and there.
            akin = (each for each in islice(found, 20) if name.isalpha() and _are_akin(each, name))
            usual = next((each for each in akin if each.isalpha() and each[3:] and name[3:]), name)
            found[usual] = sorted([*found.get(usual, ()), *self._named(usual, uses)])
        self._labels = {name: uses for name, uses in found.items() if uses[1:]}
        for field, find in (("clue", self._clue_labels), ("answer", self._answer_labels)):
            if self._labels and field not in given and len(names := find()) == 1:
                self.guessed[field] = name = names[0]
                rare = (each for each in found if len(found[each]) < len(found[name]) / 2)
                for alike in [name, *(each for each in rare if _are_akin(each, name))]:
                    take_label(lines, alike, field, found.pop(alike))
                    self._labels.pop(alike, None)
        clues = self._clues() if self._labels else []
        for name, uses in self._labels.items():
            is_usual = clues and 2 * len(uses) >= len(clues)
            if is_usual and (field := self._other_field(name, uses, clues, is_settled=bool(given))):
                take_label(lines, name, field, uses)

    def _named(self, name: str, uses: list[Use]) -> list[Use]:
        """Names the lines that it labels. With no colon, it must recur and be no initial."""
        lines = self._lines
        uses = [use for use in uses if not lines[use.at].field]
        is_an_initial = not name[1:] and any(
            "." in e.sign and not lines[e.at - 1].field for e in uses
        )
        is_usual = uses[2:] and len(set(_texts(uses))) > 1 and not is_an_initial
        is_a_word = bool(name[1:]) and any(use.has_a_colon for use in uses)
        uses = [use for use in uses if use.has_a_colon or is_usual or is_a_word]
        for use in uses:
            lines[use.at].name = name
        return uses

    def _clues(self) -> list[int]:
        """Gives where the questions are. With no number, each is a bare line over labelled ones."""
        lines = self._lines
        is_bare = [not line.field and line.name not in self._labels for line in lines]
        found = [at for at in range(start_of_key(lines)) if lines[at].field == "clue"]
        return found or [at for at in range(len(lines) - 1) if is_bare[at] and not is_bare[at + 1]]

    def _clue_labels(self) -> list[str]:
        """Gives the labels of the lines that ask, or that have choices or an answer under them."""
        known = sum(line.field == "clue" for line in self._lines)
        return [
            name
            for name, uses in self._labels.items()
            if known < len(uses) <= 2 * sum(leads(self._lines, use.at) for use in uses)
            # A label with no text is a prompt if choices come next.
            if any(_texts(uses)) or not any(self._is_above_choices(use.at) for use in uses)
        ]

    def _is_above_choices(self, at: int) -> bool:
        return any(line.is_a_first_choice for line in self._lines[at + 1 : at + 2])

    def _answer_labels(self) -> list[str]:
        """Gives the labels that pick a choice, or else those that follow each question."""
        lines, clues = self._lines, self._clues()
        answered = sum(line.field == "answer" for line in lines)
        if answered and (stand_ins := self._stand_ins(clues, answered)):
            return stand_ins
        if not clues or 2 * answered >= len(clues):
            return []
        after = {
            name: _texts(uses)
            for name, uses in self._labels.items()
            if len(uses) >= 0.6 * len(clues) and uses[0].at >= clues[0]
            if not _are_values(_texts(uses))
        }
        once = {name: said for name, said in after.items() if len(said) <= len(clues)}
        if sum(line.is_a_first_choice for line in lines) > len(clues) / 2:
            choices = {
                caseless(text) for e in lines if e.field == "choice" for text in (e.text, e.number)
            }

            def picks(text: str) -> bool:
                return caseless(text) in choices or starts_with_a_letter(text)

            return [name for name, said in once.items() if mostly(picks, said, 0.6)]
        texts = list(once.values())
        are_marks = any(repeats(said) and mostly(str.isdigit, said, 1) for said in texts)
        if are_marks or len(once) < len(after) or any(line.field == "key" for line in lines):
            return []
        return list(once)[: 1 if len(texts) == 2 and explains(*texts) else None]

    def _stand_ins(self, clues: list[int], answered: int) -> list[str]:
        """Gives the labels that are straight under just the questions that lack an answer."""
        spans = pairwise([*clues, len(self._lines)])
        lone = {a + 1 for a, b in spans if all(e.field != "answer" for e in self._lines[a:b])}
        is_the_rest = answered > 1 and answered + len(lone) == len(clues)
        places = {name: {use.at for use in uses} for name, uses in self._labels.items()}
        return [name for name in places if is_the_rest and places[name] == lone]

    def _other_field(
        self, name: str, uses: list[Use], clues: list[int], *, is_settled: bool
    ) -> str:
        """Gives the field of a label that only adds to a question, or names it as unclear."""
        said = _texts(uses)
        is_late = sum(self._follows_an_answer(use.at) for use in uses) > len(uses) / 2
        if _are_values(said):
            return "value"
        if uses[0].at < clues[0]:
            return "category" if len(set(said)) < len(said) and all(said) else ""
        if is_settled or not any(said) or (is_late and len(uses) <= len(clues)):
            return "note" if is_late and mostly(lambda e: words_in(e) > 3, said, 0.6) else "other"
        self.unclear.append(name)
        return ""

    def _follows_an_answer(self, at: int) -> bool:
        fields = (line.field for line in reversed(self._lines[max(at - 20, 0) : at]))
        marks = (field for field in fields if field in ("clue", "answer", "choice", "choices"))
        return next(marks, "clue") != "clue"


def _are_akin(first: str, second: str) -> bool:
    shorter, longer = sorted((first, second), key=len)
    return is_short_for(shorter, {longer})


def _texts(uses: Sequence[Use]) -> list[str]:
    return [use.text for use in uses]


def _are_values(texts: list[str]) -> bool:
    return mostly(lambda text: (points_in(text) or 1) % 50 == 0, texts, 1)
