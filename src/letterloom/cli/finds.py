"""Showing what was found in a grid."""

from letterloom.api.grids import grid_answer, likely_in
from letterloom.cli import options
from letterloom.letters import printable
from letterloom.phrases import counted
from letterloom.search.grid import Grid, line, place
from letterloom.search.solve import Solved
from letterloom.terminal import has_colour, paint, say, say_json, screen_width
from letterloom.terminal.grids import COLOURS, numbered_grid

every_find = options.flag(
    "--all show_all", "Output", is_flag=True, help="With no words given, show every find, and not just the likely."
)


def say_finds_json(solved: Solved, **more: object) -> None:
    """Print every find as one JSON value, with any further keys."""
    say_json(grid_answer(solved) | more)


def show_finds(grid: Grid, solved: Solved, show_all: bool = False) -> None:
    """Print the finds, and on a terminal that is wide enough the grid with them in colour."""
    shown = solved.found if show_all else [solved.found[at] for at in likely_in(grid, solved)]
    colours = [COLOURS[number % len(COLOURS)] for number in range(len(shown))]
    if has_colour() and 3 * grid.width + 5 <= screen_width():
        rows = grid.rows
        dressed = {(r, c): paint(it, dim=True) for r, row in enumerate(rows) for c, it in enumerate(row) if it}
        for find, colour in zip(shown, colours, strict=True):
            dressed |= {(r, c): paint(rows[r][c] or "", colour) for r, c in line(find.start, find.end)}
        say(numbered_grid(rows, dressed) + "\n")
    for find, colour in zip(shown, colours, strict=True):
        say(f"{paint(printable(find.word), colour)}: {place(find.start)}, {find.direction}")
    if not solved.found:
        say("No words found.")
    if solved.missing:
        say(f"{paint('Missing:', 'red')} {printable(', '.join(solved.missing))}")
    more = len(solved.found) - len(shown)
    if leftover := grid.spell(grid.leftover((it.start, it.end) for it in shown)) if more else solved.leftover:
        say(f"Leftover letters: {leftover}")
    if more:
        say(f"These are the likely words. Add --all to see {counted(more, 'more find')}.")
