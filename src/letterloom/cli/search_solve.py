"""`search solve`: find every occurrence of words in a grid."""

import os
import sys

import click

from letterloom.api.grids import GridQuestion, grid_answer, grid_in
from letterloom.cli import options
from letterloom.cli.flags import Grouped, flags, given, reading
from letterloom.files.source import Source
from letterloom.letters import printable
from letterloom.options import declared
from letterloom.search.grid import ROW_END, Grid, line, place
from letterloom.search.solve import Solution
from letterloom.terminal import has_colour, notify, paint, say, say_json, screen_width
from letterloom.terminal.grids import COLOURS, numbered_grid


@click.command(cls=Grouped)
@click.argument("grid", type=options.FILE)
@click.argument("typed", nargs=-1, type=options.TEXT, metavar="[WORD]...")
@flags(declared(GridQuestion))
@reading
@options.as_json
def solve(grid: str, typed: tuple[str, ...], as_json: bool, **_: object) -> None:
    """Find every occurrence of words in a grid.

    GRID is a file in any form, or a puzzle string. With no words given, it looks for the puzzle's own
    list, or else for the whole built-in list.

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
        say_json(grid_answer(solution))
    else:
        _show(file.grid, solution)
    sys.exit(1 if solution.missing else 0)


def _show(grid: Grid, solution: Solution) -> None:
    """Print the finds, and on a terminal that is wide enough the grid with them in colour."""
    colours = [COLOURS[number % len(COLOURS)] for number in range(len(solution.found))]
    if has_colour() and 3 * grid.width + 5 <= screen_width():
        rows = grid.rows
        dressed = {(r, c): paint(it, dim=True) for r, row in enumerate(rows) for c, it in enumerate(row) if it}
        for find, colour in zip(solution.found, colours, strict=True):
            dressed |= {(r, c): paint(rows[r][c] or "", colour) for r, c in line(find.start, find.end)}
        say(numbered_grid(rows, dressed) + "\n")
    for find, colour in zip(solution.found, colours, strict=True):
        say(f"{paint(printable(find.word), colour)}: {place(find.start)}, {find.direction}")
    if not solution.found:
        say("No words found.")
    if solution.missing:
        say(f"{paint('Missing:', 'red')} {printable(', '.join(solution.missing))}")
    if solution.leftover:
        say(f"Leftover letters: {solution.leftover}")
