"""The game of a doublet. It is a value, and a move returns the next value.

A move that cannot be made raises `InputError`, saying why, and so costs nothing.
"""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

from letterloom.errors import InputError
from letterloom.files import builtin
from letterloom.files.graphs import graph_of
from letterloom.kinds.doublet.puzzle import Doublet
from letterloom.kinds.puzzle import Lists
from letterloom.ladder.graph import Graph, Ladder, rings
from letterloom.ladder.rules import typed_word
from letterloom.letters import fold, letters, upper
from letterloom.words.word import Word


def steps_to_go(puzzle: Doublet, lists: Lists) -> dict[str, int]:
    """How far from the end each word is that can be played. Of those equally far, the best way on comes first.

    The puzzle's own solution can always be played, whatever has become of the word list.
    """
    solution = [fold(word) for word in puzzle.solution]
    links = (lists.accepted or graph_of(None)).changes(len(letters(solution[0])))
    if not all(word in links for word in solution):
        links = Graph([*links, *solution]).changes(len(letters(solution[0])))
    to_go: dict[str, int] = {}
    nearer: dict[str, int] = {}  # for the last ring's words, the strangeness of the best way from there
    for steps, ring in enumerate(rings(links, solution[-1])):
        onward = {word: min((nearer[it] for it in links[word] if it in nearer), default=0) for word in sorted(ring)}
        nearer = {word: cost + builtin.strangeness(word) for word, cost in onward.items()}
        to_go |= dict.fromkeys(sorted(nearer, key=nearer.__getitem__), steps)
    return to_go


@dataclass(frozen=True)
class Climb:
    """Type each step from a doublet's start to its end. Any ladder of accepted words counts."""

    puzzle: Doublet
    to_go: dict[str, int]
    path: Ladder
    hints: int = 0
    hinted: str | None = None  # the word that a hint gave for this rung

    @classmethod
    def start(cls, puzzle: Doublet, lists: Lists) -> Self:
        """The game before its first step."""
        return cls(puzzle, steps_to_go(puzzle, lists), (fold(puzzle.start),))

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
        return fold(typed) in self.to_go and Word(typed).follows(Word(self.path[-1]))

    def step(self, typed: str) -> Self:
        """Step to a word. Stepping onto an earlier rung goes back to it."""
        here, word = Word(self.path[-1]), typed_word(typed, self.path[-1])
        text = word.get_word()
        if word == here:
            raise InputError(f"You are on {upper(text)} now; change one letter.")
        if not word.follows(here):
            raise InputError(f"{upper(text)} changes more than one letter of {upper(here.get_word())}.")
        if text not in self.to_go:
            raise InputError(f"{upper(text)} is not in the word list.")
        kept = self.path[: self.path.index(text)] if text in self.path else self.path
        return replace(self, path=(*kept, text), hinted=None)

    def undo(self) -> Self:
        """Take back the last step."""
        if not self.steps:
            raise InputError("There is no step to undo.")
        return replace(self, path=self.path[:-1], hinted=None)

    def hint(self) -> Self:
        """Pay for the next word of the most familiar shortest way. Asking again on one rung costs nothing more."""
        steps = self.to_go[self.path[-1]] - 1
        word = next(word for word, to_go in self.to_go.items() if to_go == steps and self.allows(word))
        return self if self.hinted else replace(self, hints=self.hints + 1, hinted=word)

    def gains(self) -> list[int]:
        """For each step, 1 if it came nearer the end, -1 if it went farther, and else 0. It spoils no word."""
        return [self.to_go[above] - self.to_go[below] for above, below in pairwise(self.path)]
