"""The word-search puzzle, and the checker that holds it to the guarantee.

1. Every entry is in the grid, in an allowed direction, and none lies wholly on another's cells.
2. Each can be read in exactly one place, in all eight directions, copies wholly inside another entry aside.
3. No blocked word can be read, unless it lies wholly inside an entry or the message.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from letterloom.errors import quoted
from letterloom.letters import cells, letters
from letterloom.search.grid import STEPS, Cell, Direction, Grid, line, place
from letterloom.search.solve import Finder, finder_for


class Placement(Struct, frozen=True, kw_only=True):
    """An entry as its author wrote it, and where it is hidden."""

    text: str
    clue: str | None = None
    start: Cell
    end: Cell
    direction: Direction

    @property
    def cells(self) -> list[Cell]:
        """The cells that it lies on, first letter first."""
        return line(self.start, self.end)


class WordSearch(Struct, frozen=True, kw_only=True, tag_field="kind", tag="word-search"):
    """A grid of letters, None outside its shape, and the entries hidden in it."""

    title: str = "Word search"
    seed: int | None = None
    directions: tuple[Direction, ...]
    grid: tuple[tuple[str | None, ...], ...]
    words: tuple[Placement, ...]
    message: str | None = None
    strip_accents: bool = False
    custom_block: bool = False

    def __str__(self) -> str:
        """The grid, as `print` should show it."""
        return "\n".join(" ".join(cell or " " for cell in row).rstrip() for row in self.grid)


def faults(puzzle: WordSearch, blocked: frozenset[str]) -> list[str]:
    """Each way in which the puzzle breaks the guarantee."""
    # The three rules mean nothing until the grid and the entries' places are sound.
    if found := list(_grid_faults(puzzle)):
        return found
    grid = Grid.from_rows(puzzle.grid)
    misplaced = {word: fault for word in puzzle.words if (fault := _misplacement(word, puzzle, grid))}
    return [*misplaced.values(), *_reading_faults(puzzle, grid, set(misplaced), blocked)]


def _grid_faults(puzzle: WordSearch) -> Iterator[str]:
    """What keeps the grid from being a rectangle of single letters with something to find."""
    if not puzzle.words:
        yield "There are no words to find."
    if not any(map(any, puzzle.grid)):
        yield "The grid is empty."
    strange = {cell for cell in set().union(*puzzle.grid) if cell is not None and not _is_letter(cell)}
    for r, row in enumerate(puzzle.grid):
        if len(row) != len(puzzle.grid[0]):
            yield f"Row {r + 1} has {len(row)} cells, but row 1 has {len(puzzle.grid[0])}."
        for c, cell in enumerate(row if strange else ()):
            if cell in strange:
                yield f"The cell at {place((r, c))} is {quoted(cell)}, which is not one letter."


def _is_letter(cell: str) -> bool:
    """Whether a cell holds one letter or digit and nothing else."""
    return len(cells(cell)) == 1 and len(letters(cell)) == 1


def _misplacement(word: Placement, puzzle: WordSearch, grid: Grid) -> str | None:
    """Why the entry is not where it claims to be, if it is not."""
    name, spelling = quoted(word.text), cells(word.text, puzzle.strip_accents)
    if len(spelling) < 2:
        return f"{name} has fewer than two letters."
    down, across = STEPS[word.direction]
    path = [(word.start[0] + i * down, word.start[1] + i * across) for i in range(len(spelling))]
    if not all(0 <= r < grid.height and 0 <= c < grid.width for r, c in path):
        return f"{name} runs off the grid from {place(word.start)}."
    if path[-1] != word.end:
        return f"{name} would end at {place(path[-1])}, not at {place(word.end)}."
    if (there := grid.spell(map(grid.index, path))) != "".join(spelling):
        return f"{name} is not at {place(word.start)}: the grid reads {there} there."
    return None


def _reading_faults(
    puzzle: WordSearch, grid: Grid, misplaced: set[Placement], blocked: frozenset[str]
) -> Iterator[str]:
    """What can be read in the grid that should not be, and what cannot that should."""
    words = [word for word in puzzle.words if word not in misplaced]
    on: dict[Cell, set[int]] = defaultdict(set)  # a line is inside an entry when both of its ends are
    for number, word in enumerate(words):
        for cell in word.cells:
            on[cell].add(number)

    first_spelled: dict[tuple[str, ...], int] = {}
    for number, word in enumerate(words):
        if word.direction not in puzzle.directions:
            yield f"{quoted(word.text)} runs {word.direction}, which is not an allowed direction."
        for other in sorted(on[word.start] & on[word.end] - {number}):
            yield f"{quoted(word.text)} lies wholly on the cells of {quoted(words[other].text)}."
        if (twin := first_spelled.setdefault(cells(word.text, puzzle.strip_accents), number)) != number:
            yield f"{quoted(word.text)} has the same letters as {quoted(words[twin].text)}."

    for find in Finder({word.text for word in words}, puzzle.strip_accents).find(grid):
        if not on[find.start] & on[find.end]:
            yield f"{quoted(find.word)} can also be read from {place(find.start)}, going {find.direction}."

    in_message: dict[int, int] = {}
    if puzzle.message is not None and not misplaced:
        spelling = cells(puzzle.message, puzzle.strip_accents)
        spare = grid.leftover((word.start, word.end) for word in words)[: len(spelling)]
        in_message = {index: order for order, index in enumerate(spare)}
        if (there := grid.spell(spare)) != "".join(spelling):
            yield f"The leftover letters begin {quoted(there)}, not with the message {quoted(puzzle.message)}."

    for find in finder_for(blocked, puzzle.strip_accents).find(grid):
        orders = [in_message.get(grid.index(cell), -2) for cell in line(find.start, find.end)]
        is_quoted = min(orders) >= 0 and all(abs(a - b) == 1 for a, b in pairwise(orders))
        if not on[find.start] & on[find.end] and not is_quoted:
            yield f"The blocked word {quoted(find.word)} can be read from {place(find.start)}, going {find.direction}."
