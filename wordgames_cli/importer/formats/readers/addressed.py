"""A board whose keys are J! Archive's addresses: `category_J_1`, `clue_DJ_6_5`, `clue_FJ`."""

from wordgames_cli.common.regex import regex
from wordgames_cli.common.text import quoted
from wordgames_cli.importer.files.quiz_file import QuizFile
from wordgames_cli.importer.files.tree import Node
from wordgames_cli.importer.formats.known import TREES, Format
from wordgames_cli.importer.formats.trees.levels import about_of
from wordgames_cli.importer.formats.trees.objects import Objects
from wordgames_cli.importer.guess.items import text_of
from wordgames_cli.importer.shared.reading import Reading

_CLUE = regex(r"clue_(([DTF]?J)(?:_\d)?)(?:_(\d))?")


def read(file: QuizFile) -> Reading:
    if not isinstance(top := file.tree, Node):
        return Reading([])
    objects, parts, entries = Objects(file.where, file.flags.columns), dict(top.items()), []
    for key, clue in top.items():
        if (address := _CLUE.fullmatch(key)) and isinstance(clue, Node) and clue.keys:
            column, round_name, row = address.groups("")
            entry = objects.entry(clue)._replace(round=round_name, difficulty=row)
            about = parts.get(f"category_{column}")
            said = dict(about.items()) if isinstance(about, Node) else {"category_name": about}
            name = text_of(said.get("category_name")) or entry.category or column
            description = text_of(said.get("category_comments"))
            entries.append(entry._replace(category=name, description=description))
    columns = {field: quoted(key) for field, key in objects.named.items()}
    return Reading(entries, columns, about=about_of(top))


FORMAT = Format(
    "addressed",
    "a board with J! Archive's addresses",
    '{"category_J_1": {"category_name": "Rivers"},\n'
    ' "clue_J_1_1": {"clue_html": "It flows through Cairo", "correct_response": "the Nile"},\n'
    ' "clue_J_1_2": {"clue_html": "It flows through Rome", "correct_response": "the Tiber"}}',
    TREES,
    read,
    by_signature=lambda file: (
        isinstance(file.tree, Node) and any(map(_CLUE.fullmatch, file.tree.keys))
    ),
    takes_columns=True,
)
