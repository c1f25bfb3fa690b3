"""The options that say how a file is read. Every command that can ask about a file takes them."""

from pathlib import Path
from typing import Annotated

import typer

from wordgames_cli.importer.shared.flags import Flags


def import_flags(
    from_format: Annotated[
        str | None, typer.Option("--from", metavar="NAME", help="The format of a file to import.")
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FIELD=NAME",
            help="Its column, key or label for a field, as in clue=Prompt or answer=3. Repeatable.",
        ),
    ] = None,
    header: Annotated[
        int | None,
        typer.Option(metavar="LINE", min=0, help="The line that names its columns, or 0 for none."),
    ] = None,
    separator: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="What parts the cells of a line, such as ' - ' or tab."),
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="Its encoding, such as cp1251.")
    ] = None,
    answers: Annotated[
        Path | None,
        typer.Option(metavar="FILE", readable=False, help="A grid's answers, in the same shape."),
    ] = None,
    swap: Annotated[
        bool, typer.Option("--swap", help="Exchange its clues and its answers.")
    ] = False,
    first_choice: Annotated[
        int | None,
        typer.Option(metavar="0|1", min=0, max=1, help="The answer that means its first choice."),
    ] = None,
) -> Flags:
    flags = Flags(from_format, {}, header, separator, encoding, answers, swap, first_choice)
    if flags == Flags() and not column:
        return flags
    from wordgames_cli.importer.flags import checked

    return checked(flags, column or [])
