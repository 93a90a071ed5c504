"""The two word-search games. Each is a value, and a move returns the next value with its outcome."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from letterloom.errors import InputError, quoted
from letterloom.letters import cells, is_word, letters, upper
from letterloom.search.grid import HOLE, ROW_END, Cell, Grid, line
from letterloom.search.puzzle import Placement, WordSearch

MASK = "*"


class Outcome(Enum):
    """What a move came to."""

    FOUND = auto()
    FOUND_REVERSED = auto()
    FOUND_BEFORE = auto()
    INSIDE_ANOTHER = auto()
    NOT_FOUND = auto()


def parse_puzzle_string(typed: str) -> Grid:
    """The grid in a puzzle string, whatever its spacing and case, with or without a final `$`."""
    rows = [letters(row) for row in "".join(typed.split()).removesuffix(ROW_END).split(ROW_END)]
    for number, row in enumerate(rows, 1):
        if stray := next((letter for letter in row if not is_word(letter)), None):
            raise InputError(f"Row {number} holds {quoted(stray)}; use letters, with $ between rows.", option="grid")
    return Grid.from_rows(rows)


@dataclass(frozen=True)
class RowGame:
    """The classic game, played with string methods alone: words lie in rows, forwards or backwards."""

    grid: Grid
    shown: str

    @classmethod
    def start(cls, grid: Grid) -> Self:
        """The game with nothing masked."""
        return cls(grid, grid.text)

    def search(self, word: str) -> tuple[Self, Outcome]:
        """Mask every occurrence of the word, looking at the original letters."""
        if not is_word(word):
            return self, Outcome.NOT_FOUND
        text, shown = self.grid.text, self.shown
        codes = {letter: code for code, letter in self.grid.stand_ins.items()}
        forwards = "".join(codes.get(it, it if len(it) == 1 else MASK) for it in letters(upper(word)))
        for sought in (forwards, forwards[::-1]):
            at = text.find(sought)
            while at >= 0:
                shown = shown[:at] + MASK * len(sought) + shown[at + len(sought) :]
                at = text.find(sought, at + 1)
        if forwards in text:
            return replace(self, shown=shown), Outcome.FOUND
        return replace(self, shown=shown), Outcome.FOUND_REVERSED if forwards[::-1] in text else Outcome.NOT_FOUND


@dataclass(frozen=True)
class Hunt:
    """A saved puzzle in play: an entry is found by naming it or by marking its two ends."""

    puzzle: WordSearch
    found: tuple[Placement, ...] = ()

    @property
    def remaining(self) -> list[Placement]:
        """The entries still to find."""
        return [word for word in self.puzzle.words if word not in self.found]

    def name(self, text: str) -> tuple[Self, Outcome]:
        """Find the entry with these letters."""
        word = self._entry(cells(text, self.puzzle.strip_accents))
        return self._take(word) if word else (self, Outcome.NOT_FOUND)

    def mark(self, one: Cell, other: Cell) -> tuple[Self, Outcome]:
        """Find the entry whose ends these are, in either order."""
        grid = self.puzzle.grid
        if not all(0 <= r < len(grid) and 0 <= c < len(grid[0]) for r, c in (one, other)):
            return self, Outcome.NOT_FOUND
        for word in self.puzzle.words:
            if {word.start, word.end} == {one, other}:
                return self._take(word)
        spelling = tuple(upper(grid[r][c] or HOLE) for r, c in line(one, other))
        is_copy = self._entry(spelling) or self._entry(spelling[::-1])
        return self, Outcome.INSIDE_ANOTHER if is_copy else Outcome.NOT_FOUND

    def _entry(self, spelling: tuple[str, ...]) -> Placement | None:
        """The entry with this spelling, if there is one."""
        return next((it for it in self.puzzle.words if cells(it.text, self.puzzle.strip_accents) == spelling), None)

    def _take(self, word: Placement) -> tuple[Self, Outcome]:
        """Count an entry as found."""
        if word in self.found:
            return self, Outcome.FOUND_BEFORE
        return replace(self, found=(*self.found, word)), Outcome.FOUND
