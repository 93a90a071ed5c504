"""Every shortest ladder between two words.

Breadth-first search runs from both ends, always widening the narrower, until the two meet. Walking back from
the meeting leaves, for each rung, just the words that stand there in some shortest ladder. Those layers hold
all the ladders at once, so they can be counted and ranked without being listed.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from heapq import heappop, heappush
from itertools import pairwise

from letterloom.ladder.graph import Ladder, Links, around, rings

Strangeness = Callable[[str], int]
"""How much a word counts against a ladder that uses it."""


class ShortestLadders:
    """All the shortest ladders between two words. Iterating gives the most familiar first."""

    def __init__(self, layers: Sequence[set[str]], links: Links, strangeness: Strangeness) -> None:
        """Keep the words that can stand on each rung."""
        self._layers = layers
        self._links = links
        self._strangeness = strangeness

    @property
    def steps(self) -> int:
        """How many steps each ladder has."""
        return len(self._layers) - 1

    @property
    def count(self) -> int:
        """Exactly how many ladders there are."""
        ways = dict.fromkeys(self._layers[-1], 1)
        for layer in reversed(self._layers[:-1]):
            ways = {word: sum(ways.get(other, 0) for other in self._links[word]) for word in layer}
        return sum(ways.values())

    @property
    def best(self) -> Ladder:
        """The ladder with the most familiar words."""
        return next(iter(self))

    @property
    def layers(self) -> list[list[str]]:
        """For each rung, the words that stand there in some ladder."""
        return [sorted(layer) for layer in self._layers]

    @property
    def edges(self) -> list[tuple[str, str]]:
        """Each step that some ladder takes."""
        return [
            (word, other)
            for layer, below in pairwise(self._layers)
            for word in sorted(layer)
            for other in sorted(below.intersection(self._links[word]))
        ]

    def __iter__(self) -> Iterator[Ladder]:
        """The ladders, least strange first, and alphabetically among equals."""
        # `ahead` is the least strangeness from a word to the end. Knowing it exactly, a best-first search
        # never takes a wrong turn. A word alone on its rung is in every ladder, and need not be looked up.
        layers, links = self._layers, self._links
        own = {word: self._strangeness(word) if len(layer) > 1 else 0 for layer in layers for word in layer}
        ahead = dict.fromkeys(layers[-1], 0)
        for layer, below in zip(layers[-2::-1], layers[::-1], strict=False):
            for word in layer:
                ahead[word] = own[word] + min(map(ahead.__getitem__, below.intersection(links[word])))
        queue: list[tuple[int, Ladder, int]] = [(0, (*layers[0],), 0)]
        while queue:
            _, ladder, spent = heappop(queue)
            if len(ladder) == len(layers):
                yield ladder
                continue
            for word in layers[len(ladder)].intersection(links[ladder[-1]]):
                heappush(queue, (spent + ahead[word], (*ladder, word), spent + own[word]))

    def __repr__(self) -> str:
        """A summary for the REPL."""
        return f"<ShortestLadders steps={self.steps} count={self.count}>"


def shortest_layers(
    after: Links, before: Links, start: str, end: str, avoid: Collection[str] = ()
) -> list[set[str]] | None:
    """For each rung, the words that stand there in some shortest ladder; None if there is no ladder."""
    outward, inward = rings(after, start, avoid), rings(before, end, avoid)
    head, tail = [next(outward)], [next(inward)]
    while head[-1].isdisjoint(tail[-1]):
        side, more = (head, outward) if len(head[-1]) <= len(tail[-1]) else (tail, inward)
        ring = next(more, None)
        if ring is None:
            return None
        side.append(ring)
    layers = [head.pop() & tail.pop()]
    for ring in reversed(head):
        layers.append(ring & around(before, layers[-1]))
    layers.reverse()
    for ring in reversed(tail):
        layers.append(ring & around(after, layers[-1]))
    return layers
