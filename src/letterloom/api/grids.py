"""Solving word searches."""

import os
from collections.abc import Iterable, Sequence

from letterloom.api.entries import Entries, entries_of
from letterloom.api.searches import directions_or
from letterloom.errors import Notify, counted, warn
from letterloom.files import builtin_words
from letterloom.files.grids import GridFile, read_grid
from letterloom.files.source import File, Source, as_source
from letterloom.letters import cells, fold, is_word, letters
from letterloom.search.grid import DIRECTIONS, ROW_END, Grid
from letterloom.search.puzzle import WordSearch
from letterloom.search.solve import Solution, solve


def grid_of(grid: WordSearch | File | Sequence[Sequence[str]]) -> GridFile:
    """A grid, and its own words if it has them, from a puzzle, a file, a puzzle string or rows."""
    if isinstance(grid, WordSearch):
        return GridFile(Grid.from_rows(grid.grid), [word.text for word in grid.words], grid.strip_accents)
    if isinstance(grid, str) and ("\n" in grid or ROW_END in grid):
        return read_grid(Source("The grid", grid.encode()))
    if isinstance(grid, str | os.PathLike | Source):
        return read_grid(as_source(grid))
    rows = [letters("".join(row.split())) if isinstance(row, str) else row for row in grid]
    return GridFile(Grid.from_rows([[cell if cell and is_word(cell) else None for cell in row] for row in rows]), [])


def solve_search(
    grid: WordSearch | File | Sequence[Sequence[str]],
    words: Entries | None = None,
    *,
    directions: Iterable[str] | None = None,
    min_length: int | None = None,
) -> Solution:
    """Find every occurrence of the words: those given, or the puzzle's own, or else the built-in list.

    `grid` is a puzzle, a file's path, its rows, or one string with a line break or `$` between rows.
    """
    return solve_grid(grid_of(grid), words, directions, min_length, warn)


def solve_grid(
    file: GridFile,
    words: Entries | None,
    directions: Iterable[str] | None,
    min_length: int | None,
    notify: Notify,
) -> Solution:
    """`solve_search` for a grid already read."""
    allowed = directions_or(directions, DIRECTIONS)
    if words is None and not file.words:
        least = 3 if min_length is None else min_length
        known = [word for word in builtin_words.accepted_words() if len(word) >= least]
        return solve(file.grid, known, allowed)._replace(missing=[])
    sought = file.words if words is None else [entry.text for entry in entries_of(words)]
    first_spelled: dict[str, str] = {}
    sought = list(dict.fromkeys(first_spelled.setdefault(fold(word), word) for word in sought))  # cat is CAT
    kept = [word for word in sought if len(cells(word)) >= min_length] if min_length else sought
    if len(kept) < len(sought):
        notify(f"Left out {counted(len(sought) - len(kept), 'word')} of fewer than {min_length} letters.")
    return solve(file.grid, kept, allowed, file.strip_accents)
