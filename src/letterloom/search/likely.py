"""Which finds of a whole language's words were probably hidden on purpose.

A find's weight is the logarithm of the odds on that: how readily a setter would choose the word, against how readily
the grid's letters would spell it by chance. So long words, familiar words and rare letters weigh most. Finds are taken
heaviest first, and one that lies along a find already taken is passed over.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import pairwise
from math import log

from letterloom.search.grid import HOLE, ROW_END, Grid, stride
from letterloom.search.solve import Find

FEW = 10
"""So many finds can be read as they are."""

# Logarithms of the odds that a word starts at some cell in some direction, before its letters are looked at.
_FAMILIAR, _PLURAL, _STRANGE = -13.0, -15.5, -17.0
_BACKWARDS = -0.5
_CROSSING = -1.0
_LEAST = -1.0


def likely(grid: Grid, found: Sequence[Find], familiar: Container[str]) -> list[int]:
    """The places in `found` of the likely finds, best first. Each word's finds must be next to each other."""
    counts = Counter(grid.text.replace(ROW_END, "").replace(HOLE, ""))
    # Smoothed, since a small grid says little about how common a letter is.
    surprise = {letter: log((counts.total() + 52) / (count + 2)) for letter, count in counts.items()}
    ranked = []
    for places in _by_word(found):
        first = found[places[0]]
        weight = _choice(first.word, familiar) + sum(surprise[grid.text[at]] for at in _cells(grid, first))
        if weight > _LEAST or len(found) <= FEW:
            ranked += [(-weight - _BACKWARDS * (stride(found[at].direction, grid.width) < 0), at) for at in places]
    ranked.sort()
    if len(found) <= FEW:
        return [at for _, at in ranked]
    taken, crossed, steps = [], set[int](), set[tuple[int, int]]()
    for lightness, at in ranked:
        cells = sorted(_cells(grid, found[at]))
        own = list(pairwise(cells))
        if steps.isdisjoint(own) and _CROSSING * len(crossed.intersection(cells)) - lightness > _LEAST:
            taken.append(at)
            crossed.update(cells)
            steps.update(own)
    return taken


def _choice(word: str, familiar: Container[str]) -> float:
    """How readily a setter would hide this word."""
    if word in familiar:
        return _FAMILIAR
    return _PLURAL if word.endswith("s") and word[:-1] in familiar else _STRANGE


def _cells(grid: Grid, find: Find) -> range:
    """Where a find's letters are in the grid's string."""
    step = stride(find.direction, grid.width) or 1
    return range(grid.index(find.start), grid.index(find.end) + step, step)


def _by_word(found: Sequence[Find]) -> Iterator[range]:
    """The places of each word's finds, got by bisection so that millions of finds need not be looked at."""
    first = 0
    while first < len(found):
        word = found[first].word
        end = bisect_left(found, True, first, key=lambda it: it.word != word)
        yield range(first, end)
        first = end
