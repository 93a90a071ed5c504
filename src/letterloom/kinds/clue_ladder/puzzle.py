"""The clue ladder, and the checker that holds it to its rules."""

from collections.abc import Iterator
from itertools import combinations

from msgspec import Struct

from letterloom.kinds.puzzle import Finding, Grade, Puzzle
from letterloom.ladder.graph import changed_position
from letterloom.ladder.rules import ladder_faults
from letterloom.letters import fold
from letterloom.phrases import quoted
from letterloom.words.clues import holds
from letterloom.words.forms import are_forms


class Rung(Struct, frozen=True):
    """A word of a clue ladder, and its clue."""

    word: str
    clue: str


class ClueLadder(Puzzle, frozen=True, kw_only=True, tag="clue-ladder"):
    """A ladder to be guessed from its clues."""

    title: str = "Word ladder"
    seed: int | None = None
    rungs: tuple[Rung, ...]


def findings(puzzle: ClueLadder) -> Iterator[Finding]:
    """Each way in which a clue ladder is invalid or unfair."""
    words = [fold(rung.word) for rung in puzzle.rungs]
    yield from (Finding(Grade.BROKEN, fault) for fault in ladder_faults(words))
    for rung in puzzle.rungs:
        if not rung.clue.strip():
            yield Finding(Grade.BROKEN, f"{quoted(rung.word)} has no clue.")
        for word in words:
            if holds(rung.clue, word):
                yield Finding(Grade.FLAW, f"The clue for {quoted(rung.word)} holds {quoted(word)} or its stem.")
    for one, other in combinations(words, 2):
        if one != other and are_forms(one, other):
            yield Finding(Grade.FLAW, f"{quoted(one)} and {quoted(other)} are forms of one word.")
    for above, word, below in zip(words, words[1:], words[2:], strict=False):
        if (position := changed_position(above, word)) is not None and position == changed_position(word, below):
            yield Finding(Grade.FLAW, f"The steps to and from {quoted(word)} both change letter {position + 1}.")
