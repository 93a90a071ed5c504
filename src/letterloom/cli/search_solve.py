"""`search solve`: find every occurrence of words in a grid."""

import os
import sys

import click

from letterloom.api.grids import GridQuestion, grid_in
from letterloom.cli import options
from letterloom.cli.finds import every_find, say_finds_json, show_finds
from letterloom.cli.flags import Grouped, flags, given, reading
from letterloom.files.source import Source
from letterloom.options import declared
from letterloom.search.grid import ROW_END
from letterloom.terminal import notify


@click.command(cls=Grouped)
@click.argument("grid", type=options.FILE)
@click.argument("typed", nargs=-1, type=options.TEXT, metavar="[WORD]...")
@flags(declared(GridQuestion))
@reading
@every_find
@options.as_json
def solve(grid: str, typed: tuple[str, ...], show_all: bool, as_json: bool, **_: object) -> None:
    """Find every occurrence of words in a grid.

    GRID is a file in any form, or a puzzle string. With no words given, it looks for the puzzle's own
    list, or else for the whole built-in list, and shows the likely finds.

    \b
    Examples:
      letterloom search solve grid.txt cat dog
      letterloom search solve 'C A T$O X E$W E N'
    """
    is_typed = ROW_END in grid and not os.path.exists(grid)  # noqa: PTH110 (a long string makes Path raise)
    file = grid_in(Source("The puzzle string", os.fsencode(grid)) if is_typed else options.opened(grid))
    values = given(declared(GridQuestion))
    if values.get("min_length", 1) < 1:
        raise click.UsageError("--min-length must be 1 or more.")
    if typed:
        values["words"] = options.list_given(typed, values.get("words"), purpose="sought").entries or None
    solution = GridQuestion(**values).solve(file, notify)
    if as_json:
        say_finds_json(solution)
    else:
        show_finds(file.grid, solution, show_all)
    sys.exit(1 if solution.missing else 0)
