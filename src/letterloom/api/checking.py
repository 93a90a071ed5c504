"""Checking a puzzle of any kind."""

from collections.abc import Sequence
from typing import NamedTuple

from letterloom import limits
from letterloom.api.entries import Entries
from letterloom.api.graph import Words, graph_of
from letterloom.api.searches import block_list
from letterloom.document import Puzzle
from letterloom.errors import InputError, NoAnswerError, quoted
from letterloom.ladder.graph import Graph
from letterloom.ladder.puzzle import ClueLadder, Doublet, clue_ladder_faults, doublet_faults
from letterloom.letters import without_accents
from letterloom.search.puzzle import WordSearch, faults


class Report(NamedTuple):
    """What is wrong with a puzzle, and what could not be tested. It is true if nothing is wrong."""

    faults: list[str]
    unverified: list[str]

    def __bool__(self) -> bool:
        """Whether the puzzle has no fault."""
        return not self.faults


def check(puzzle: Puzzle, *, words: Words | None = None, block: Entries | None = None) -> Report:
    """Hold a puzzle to every rule of its kind. `words` is a doublet's own list; `block` adds rude words."""
    if not isinstance(puzzle, Puzzle):
        raise InputError(f"check takes a puzzle, not a {type(puzzle).__name__}; load opens a saved one.")
    return report_on(puzzle, None if words is None else graph_of(words), block)


def report_on(puzzle: Puzzle, accepted: Graph | None = None, block: Entries | None = None) -> Report:
    """`check` with the word list already read."""
    match puzzle:
        case ClueLadder():
            return Report(list(clue_ladder_faults(puzzle)), [])
        case Doublet():
            graph = accepted or accepted_for(puzzle)
            doubts = (
                [] if graph else ["Its words, and that par is the shortest: it needs the word list it was made with."]
            )
            return Report(list(doublet_faults(puzzle, graph)), doubts)
        case WordSearch():
            doubts = []
            if not block and puzzle.custom_block:
                doubts.append("The maker's own blocked words: only the built-in block list was used.")
            if not block and not without_accents("".join(filter(None, set().union(*puzzle.grid)))).isascii():
                doubts.append("Rude words in its own language: the built-in block list is English only.")
            return Report(faults(puzzle, block_list(block)), doubts)


def accepted_for(puzzle: Doublet) -> Graph | None:
    """The built-in graph, unless the doublet was made with some other list."""
    return None if puzzle.custom_words or not "".join(puzzle.solution).isascii() else graph_of(None)


def require_sound(puzzles: Sequence[Puzzle], accepted: Graph | None = None) -> None:
    """Refuse to pass on a puzzle that has a fault."""
    limits.require_range(len(puzzles), 1, limits.PUZZLES, "The number of puzzles")
    for puzzle in puzzles:
        if faults := report_on(puzzle, accepted).faults:
            more = f" (and {len(faults) - 1} more)" * (len(faults) > 1)
            raise NoAnswerError(f"The puzzle {quoted(puzzle.title)} has a fault{more}: {faults[0]}")


def require_accepted(puzzle: Doublet, accepted: Graph | None) -> Graph:
    """The words that a doublet is played with."""
    if graph := accepted or accepted_for(puzzle):
        return graph
    fault = f"The doublet {quoted(puzzle.title)} needs the word list that it was made with, as the words option."
    raise InputError(fault, option="words")
