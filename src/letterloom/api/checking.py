"""Checking a puzzle of any kind."""

from typing import NamedTuple

from letterloom.api.graph import Words, graph_of
from letterloom.api.searches import Entries, block_list
from letterloom.document import Puzzle
from letterloom.ladder.graph import Graph
from letterloom.ladder.puzzle import ClueLadder, Doublet, clue_ladder_faults, doublet_faults
from letterloom.letters import fold, without_accents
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
    is_ours = not puzzle.custom_words and all(fold(word) in graph_of(None) for word in puzzle.solution)
    return graph_of(None) if is_ours else None
