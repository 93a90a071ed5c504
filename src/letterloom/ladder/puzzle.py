"""The two kinds of ladder puzzle, and the checkers that hold them to their rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import combinations, pairwise

from msgspec import Struct

from letterloom.errors import counted, quoted
from letterloom.ladder.graph import Graph, changed_position
from letterloom.ladder.meeting import Meeting
from letterloom.letters import fold, is_word, letters
from letterloom.words.clues import holds
from letterloom.words.forms import are_forms
from letterloom.words.word import Word


class Rule(Enum):
    """What makes a valid ladder a fair one."""

    CLUES = "no clue may hold a word of the ladder or its stem"
    FORMS = "no two rungs may be forms of one word"
    POSITIONS = "two steps in a row may not change the same position"


class Rung(Struct, frozen=True):
    """A word of a clue ladder, and its clue."""

    word: str
    clue: str


class ClueLadder(Struct, frozen=True, kw_only=True, tag_field="kind", tag="clue-ladder"):
    """A ladder to be guessed from its clues."""

    title: str = "Word ladder"
    seed: int | None = None
    rungs: tuple[Rung, ...]


class Doublet(Struct, frozen=True, kw_only=True, tag_field="kind", tag="doublet"):
    """Two words to be joined by any ladder. Par is the fewest steps in which it can be done."""

    title: str = "Doublet"
    seed: int | None = None
    start: str
    end: str
    par: int
    solution: tuple[str, ...]
    custom_words: bool = False


def ladder_faults(words: Sequence[str]) -> Iterator[str]:
    """What keeps these folded words from being a ladder."""
    if len(words) < 2:
        yield "A ladder needs two words or more."
    for word, times in Counter(words).items():
        if not is_word(word):
            yield f"{quoted(word)} is not a single word."
        if times > 1:
            yield f"{quoted(word)} is on the ladder {times} times."
    for above, below in pairwise(words):
        if not Word(below).follows(Word(above)):
            yield f"{quoted(above)} to {quoted(below)} is not a change of one letter."


def clue_ladder_faults(puzzle: ClueLadder) -> Iterator[str]:
    """Each way in which a clue ladder is invalid or unfair."""
    words = [fold(rung.word) for rung in puzzle.rungs]
    yield from ladder_faults(words)
    for rung in puzzle.rungs:
        if not rung.clue.strip():
            yield f"{quoted(rung.word)} has no clue."
        for word in words:
            if holds(rung.clue, word):
                yield f"The clue for {quoted(rung.word)} holds {quoted(word)} or its stem."
    for one, other in combinations(words, 2):
        if one != other and are_forms(one, other):
            yield f"{quoted(one)} and {quoted(other)} are forms of one word."
    for above, word, below in zip(words, words[1:], words[2:], strict=False):
        if (position := changed_position(above, word)) is not None and position == changed_position(word, below):
            yield f"The steps to and from {quoted(word)} both change letter {position + 1}."


def doublet_faults(puzzle: Doublet, accepted: Graph | None) -> Iterator[str]:
    """Each way in which a doublet is wrong. Par is tested only if the accepted words are given."""
    start, end, words = fold(puzzle.start), fold(puzzle.end), [fold(word) for word in puzzle.solution]
    yield from ladder_faults(words)
    if words[:1] != [start] or words[-1:] != [end]:
        yield f"The solution does not run from {quoted(start)} to {quoted(end)}."
    if words and len(words) - 1 != puzzle.par:
        yield f"Par is {puzzle.par}, but the solution has {counted(len(words) - 1, 'step')}."
    if accepted is not None:
        yield from (f"{quoted(word)} is not in the word list." for word in words if word not in accepted)
        links = accepted.changes(len(letters(start)))
        layers = Meeting(links).layers(start, end) if start in links and end in links else None
        if layers and len(layers) - 1 < puzzle.par:
            yield f"Par is {puzzle.par}, but it can be done in {counted(len(layers) - 1, 'step')}."
