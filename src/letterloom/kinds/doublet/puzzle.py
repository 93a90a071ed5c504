"""The doublet, and the checker that holds it to its rules."""

from collections.abc import Iterator

from letterloom.files.graphs import graph_of
from letterloom.kinds.puzzle import Finding, Grade, Lists, Puzzle
from letterloom.ladder.meeting import Meeting
from letterloom.ladder.rules import ladder_faults
from letterloom.letters import fold, letters
from letterloom.phrases import counted, quoted


class Doublet(Puzzle, frozen=True, kw_only=True, tag="doublet"):
    """Two words to be joined by any ladder. Par is the fewest steps in which it can be done."""

    _written_only_if_set = ("custom_words",)

    title: str = "Doublet"
    seed: int | None = None
    start: str
    end: str
    par: int
    solution: tuple[str, ...]
    custom_words: bool = False


def findings(puzzle: Doublet, lists: Lists) -> Iterator[Finding]:
    """Each way in which a doublet is wrong. Its words and par are tested only against the list it was made with."""
    start, end, words = fold(puzzle.start), fold(puzzle.end), [fold(word) for word in puzzle.solution]
    yield from (Finding(Grade.BROKEN, fault) for fault in ladder_faults(words))
    if words[:1] != [start] or words[-1:] != [end]:
        yield Finding(Grade.BROKEN, f"The solution does not run from {quoted(start)} to {quoted(end)}.")
    if words and len(words) - 1 != puzzle.par:
        yield Finding(Grade.BROKEN, f"Par is {puzzle.par}, but the solution has {counted(len(words) - 1, 'step')}.")
    if not lists.accepted and (puzzle.custom_words or not "".join(words).isascii()):
        yield Finding(Grade.DOUBT, "Its words, and that par is the shortest: it needs the word list it was made with.")
        return
    accepted = lists.accepted or graph_of(None)
    yield from (Finding(Grade.FLAW, f"{quoted(it)} is not in the word list.") for it in words if it not in accepted)
    links = accepted.changes(len(letters(start)))
    layers = Meeting(links).layers(start, end) if start in links and end in links else None
    if layers and len(layers) - 1 < puzzle.par:
        yield Finding(Grade.FLAW, f"Par is {puzzle.par}, but it can be done in {counted(len(layers) - 1, 'step')}.")
