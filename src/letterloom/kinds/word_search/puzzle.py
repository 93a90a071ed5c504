"""The word search, as a value."""

from msgspec import Struct

from letterloom.kinds.puzzle import Puzzle
from letterloom.lettering import Lettering
from letterloom.letters import capital, cells, without_loose_signs
from letterloom.search.entries import without_notes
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

    _written_only_if_set = ("message", "strip_accents", "custom_block", "author", "copyright", "fact")

    title: str = "Word search"
    seed: int | None = None
    directions: tuple[Direction, ...]
    grid: tuple[tuple[str | None, ...], ...]
    words: tuple[Placement, ...]
    message: str | None = None
    strip_accents: bool = False
    custom_block: bool = False
    author: str | None = None
    copyright: str | None = None
    fact: str | None = None

    @property
    def _lettering(self) -> Lettering:
        """The rules by which its entries went into the grid."""
        return self._language.lettering.stripping(self.strip_accents)

    def _form(self, word: Placement) -> str:
        """The text of an entry that the grid holds, or should.

        What is in brackets is left out. But version 1 put it in, and left out loose signs, so the grid is asked.
        """
        forms = [without_notes(word.text), word.text, without_loose_signs(word.text)]
        if len(set(forms)) == 1 or not all(map(self._holds, (word.start, word.end))):
            return forms[0]
        there = tuple(capital(self.grid[r][c] or "") for r, c in filter(self._holds, word.cells))
        return next((form for form in forms if cells(form, self.strip_accents) == there), forms[0])

    def _hidden_as(self) -> dict[str, str]:
        """Each entry's text, with its form in the grid."""
        return {word.text: self._form(word) for word in self.words}

    def _holds(self, cell: Cell) -> bool:
        """Whether a place is on the grid."""
        return 0 <= cell[0] < len(self.grid) and 0 <= cell[1] < len(self.grid[cell[0]])

    def _version(self) -> int:
        """Version 1 has no loose sign in its grid, and leaves no note out of it."""
        has_signs = any(without_loose_signs(cell) != cell for cell in filter(None, set().union(*self.grid)))
        has_notes = any(len(cells(self._form(word))) < len(cells(word.text)) for word in self.words)
        return 2 if has_signs or has_notes else 1

    def __str__(self) -> str:
        """The grid, as `print` should show it."""
        return "\n".join(" ".join(cell or " " for cell in row).rstrip() for row in self.grid)
