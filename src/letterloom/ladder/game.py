"""The two ladder games. Each is a value, and a move returns the next value.

A move that cannot be made raises `InputError`, saying why, and so costs nothing.
"""

from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Self

from letterloom.errors import InputError, counted
from letterloom.ladder.graph import Ladder, Links, changed_position, distances
from letterloom.ladder.meeting import Meeting
from letterloom.ladder.puzzle import Doublet
from letterloom.ladder.shortest import ShortestLadders, Strangeness
from letterloom.letters import fold, is_word, letters, upper
from letterloom.words.word import Word


def _typed_word(typed: str, like: str) -> Word:
    """What the player typed as a word, refusing what could only be a slip."""
    length = len(letters(fold(like)))
    if not is_word(fold(typed)) or len(letters(fold(typed))) != length:
        raise InputError(f"Please enter a word of {counted(length, 'letter')}.")
    return Word(fold(typed))


@dataclass(frozen=True)
class ClueGame:
    """Guess the rungs from their clues, in any order. Rows are counted from 0."""

    ladder: tuple[Word, ...]
    lives: int = 1
    revealed: frozenset[int] = frozenset()
    peeks: dict[int, int] = field(default_factory=dict)  # for a row, the position of the letter that was bought
    hints: int = 0

    @property
    def is_won(self) -> bool:
        """Whether every row is revealed."""
        return len(self.revealed) == len(self.ladder)

    @property
    def is_over(self) -> bool:
        """Whether the game is won or lost."""
        return self.is_won or not self.lives

    def guess(self, typed: str) -> Self:
        """Reveal the row that holds this word, or lose a life."""
        word = _typed_word(typed, self.ladder[0].get_word())
        if word not in self.ladder:
            return replace(self, lives=self.lives - 1)
        return replace(self, revealed=self.revealed | {self.ladder.index(word)})

    def hint(self, row: int | None = None) -> Self:
        """Show a letter of a hidden row, the first by default, or its word if a letter is already shown."""
        hidden = [number for number in range(len(self.ladder)) if number not in self.revealed]
        row = hidden[0] if row is None else row
        if row not in hidden:
            raise InputError(f"Please choose a row that is still hidden, such as ?{hidden[0] + 1}.")
        if row in self.peeks:
            return replace(self, revealed=self.revealed | {row}, hints=self.hints + 1)
        # Beside a revealed row, only the letter that changes would tell the player anything.
        beside = [self.ladder[other].get_word() for other in (row - 1, row + 1) if other in self.revealed]
        position = changed_position(self.ladder[row].get_word(), beside[0]) if beside else 0
        return replace(self, peeks={**self.peeks, row: position or 0}, hints=self.hints + 1)

    def shown(self, row: int) -> str:
        """A row as the player sees it, with a question mark for each hidden letter."""
        word = upper(self.ladder[row].get_word())
        if row in self.revealed or self.is_over:
            return word
        return "".join(letter if i == self.peeks.get(row) else "?" for i, letter in enumerate(letters(word)))


@dataclass(frozen=True)
class Climb:
    """Type each step from a doublet's start to its end. Any ladder of accepted words counts."""

    puzzle: Doublet
    links: Links
    strangeness: Strangeness
    path: Ladder
    hints: int = 0

    @property
    def is_won(self) -> bool:
        """Whether the player stands on the end word."""
        return self.path[-1] == fold(self.puzzle.end)

    @property
    def steps(self) -> int:
        """How many steps the player's ladder has."""
        return len(self.path) - 1

    def allows(self, typed: str) -> bool:
        """Whether a word is one step from where the player stands."""
        return fold(typed) in self.links[self.path[-1]]

    def step(self, typed: str) -> Self:
        """Step to a word. Stepping onto an earlier rung goes back to it."""
        here, word = Word(self.path[-1]), _typed_word(typed, self.path[-1])
        text = word.get_word()
        if word == here:
            raise InputError(f"You are on {upper(text)} now; change one letter.")
        if not word.follows(here):
            raise InputError(f"{upper(text)} changes more than one letter of {upper(here.get_word())}.")
        if text not in self.links:
            raise InputError(f"{upper(text)} is not in the word list.")
        return replace(self, path=(*(self.path[: self.path.index(text)] if text in self.path else self.path), text))

    def undo(self) -> Self:
        """Take back the last step."""
        if not self.steps:
            raise InputError("There is no step to undo.")
        return replace(self, path=self.path[:-1])

    def hint(self) -> tuple[Self, Ladder]:
        """Pay for a hint: a shortest way from where the player stands."""
        layers = Meeting(self.links).layers(self.path[-1], fold(self.puzzle.end)) or []
        return replace(self, hints=self.hints + 1), ShortestLadders(layers, self.links, self.strangeness).best

    def gains(self) -> list[int]:
        """For each step, 1 if it came nearer the end, -1 if it went farther, and else 0. It spoils no word."""
        to_go = distances(self.links, fold(self.puzzle.end))
        return [to_go[above] - to_go[below] for above, below in pairwise(self.path)]
