"""Deal doublets whose par, the true shortest over all accepted words, can be reached with familiar ones."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice
from random import Random

from letterloom.ladder.graph import Ladder, Links, rings
from letterloom.ladder.meeting import Meeting
from letterloom.ladder.shortest import ShortestLadders, Strangeness
from letterloom.letters import letters
from letterloom.words.forms import are_forms, stems


def doublets(
    accepted: Links,
    familiar: Collection[str],
    strangeness: Strangeness,
    steps: int,
    rng: Random,
    start: str | None,
    dealt: set[frozenset[str]],
) -> Iterator[Ladder]:
    """Shortest ladders of this many steps, in familiar words, adding their ends to those `dealt`."""
    strange = {word for word in accepted if word not in familiar and word != start}
    known = Meeting(accepted, avoid=strange)
    starts = [start] if start else [word for word in accepted if word not in strange]
    rng.shuffle(starts)
    starts.sort(key=_is_inflected)
    uses: Counter[str] = Counter()
    while starts:
        first = min(starts, key=uses.__getitem__)
        reachable = _ring(accepted, first, steps, strange)
        ends = sorted(reachable and reachable & _ring(accepted, first, steps))
        ends = [end for end in ends if not are_forms(first, end) and frozenset((first, end)) not in dealt]
        if not ends:
            starts.remove(first)
            continue
        # The best doublets change every letter, and end on a plain word.
        last = min(ends, key=lambda end: (uses[end], _is_inflected(end) + _letters_kept(first, end), rng.random()))
        dealt.add(frozenset((first, last)))
        uses.update((first, last))
        yield ShortestLadders(known.layers(first, last) or [], accepted, strangeness).best


def _ring(links: Links, centre: str, steps: int, avoid: Collection[str] = ()) -> set[str]:
    """The words just this many steps from the centre."""
    return next(islice(rings(links, centre, avoid), steps, None), set())


def _is_inflected(word: str) -> bool:
    """Whether a word looks like a form of another."""
    return len(stems(word)) > 1


def _letters_kept(one: str, other: str) -> int:
    """How many positions two words agree in."""
    return sum(a == b for a, b in zip(letters(one), letters(other), strict=True))
