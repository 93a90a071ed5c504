"""Correcting an unsure cell from a word that matches in every other."""

from collections.abc import Callable, Collection, Iterator
from itertools import product
from typing import NamedTuple

from letterloom.letters import cells
from letterloom.search.entries import without_notes
from letterloom.search.grid import STEPS, Cell, Direction, line
from letterloom.search.solve import Solution

Rows = list[list[str | None]]

_SHORTEST = 4  # a shorter word would often match by chance, so its letter must have been a likely reading
_LIKELY = 0.05


class Mend(NamedTuple):
    """A cell, the letter that it should be, and the word that shows it."""

    cell: Cell
    letter: str
    word: str


def mends(
    rows: Rows,
    solution: Solution,
    directions: Collection[Direction],
    doubtful: Collection[Cell],
    chances: Callable[[Cell, str], float],
) -> list[Mend]:
    """For each missing word, the likeliest change to one unsure cell that finds it and loses no other word."""
    paths: dict[str, list[set[Cell]]] = {}
    for find in solution.found:
        paths.setdefault(find.word, []).append(set(line(find.start, find.end)))
    free = set(doubtful).difference(*(set.intersection(*its) for its in paths.values()))
    made = []
    for word in solution.missing:
        spelling = cells(without_notes(word), strip_accents=True)
        ways = [(chances(cell, it), cell, it, path) for cell, it, path in _but_for(rows, spelling, free, directions)]
        if ways := [way for way in ways if len(spelling) >= _SHORTEST or way[0] >= _LIKELY]:
            _, cell, letter, path = max(ways)
            made.append(Mend(cell, letter, word))
            free -= set(path)
    return made


def _but_for(
    rows: Rows, spelling: tuple[str, ...], free: set[Cell], directions: Collection[Direction]
) -> Iterator[tuple[Cell, str, list[Cell]]]:
    """Each way to lay a word through one of these cells so that the rest match: the cell, its letter and the path."""
    for (row, column), direction, at in product(free, directions, range(len(spelling))):
        down, across = STEPS[direction]
        path = [(row + (n - at) * down, column + (n - at) * across) for n in range(len(spelling))]
        if all(
            0 <= r < len(rows) and 0 <= c < len(rows[r]) and (n == at or rows[r][c] == spelling[n])
            for n, (r, c) in enumerate(path)
        ):
            yield (row, column), spelling[at], path
