"""The word search, as a value."""

from msgspec import Struct

from letterloom.kinds.puzzle import Puzzle
from letterloom.search.grid import Cell, Direction, line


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


class WordSearch(Puzzle, frozen=True, kw_only=True, tag="word-search"):
    """A grid of letters, None outside its shape, and the entries hidden in it."""

    _written_only_if_set = ("message", "strip_accents", "custom_block")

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
