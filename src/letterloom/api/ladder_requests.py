"""What the makers of clue ladders and of doublets have in common."""

from collections.abc import Iterator

from letterloom import limits
from letterloom.errors import InputError, NoAnswerError, counted
from letterloom.ladder.graph import Graph
from letterloom.ladder.reasons import require_one_length
from letterloom.letters import fold
from letterloom.letters import letters as letters_of

USUAL_RUNGS = 6
_LETTERS = (4, 5, 3, 6, 7)  # in the order that they make good puzzles


def checked_ends(
    start: str | None, end: str | None, letters: int | None, rungs: int | None
) -> tuple[str | None, str | None]:
    """The end words folded, having made sure that they agree with the size asked for."""
    limits.require_range(USUAL_RUNGS if rungs is None else rungs, 2, limits.ENTRIES, "rungs")
    limits.require_range(1 if letters is None else letters, 1, limits.WORD_LETTERS, "letters")
    first, last = (fold(word) if word else None for word in (start, end))
    for word in filter(None, (first, last)):
        if letters and len(letters_of(word)) != letters:
            raise InputError(f"{word} does not have {counted(letters, 'letter')}.", option="letters")
    if first and last:
        require_one_length(first, last)
        if first == last:
            raise InputError("A puzzle needs two different end words.", option="end")
    return first, last


def require_no_fault(faults: Iterator[str]) -> None:
    """Never let out a puzzle that the checker would fault."""
    if fault := next(faults, None):
        raise NoAnswerError(f"The puzzle did not pass its check: {fault}")


def lengths_to_try(graph: Graph) -> Iterator[int]:
    """The word lengths to try when none is asked for: the usual ones, and only then any others."""
    yield from _LETTERS
    yield from (length for length in graph.lengths() if length not in _LETTERS)
