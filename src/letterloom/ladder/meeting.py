"""Breadth-first search from both ends, a whole ring of words at a time. It prepares nothing and keeps nothing."""

from collections.abc import Collection

from letterloom.ladder.graph import Links, around, rings


class Meeting:
    """Finds where the shortest ladders run, between any words of one graph."""

    def __init__(self, after: Links, before: Links, avoid: Collection[str] = ()) -> None:
        """`before` gives the moves backwards. Words to `avoid` are never stepped on."""
        self._after, self._before, self._avoid = after, before, avoid

    def layers(self, start: str, end: str) -> list[set[str]] | None:
        """For each rung, the words that stand there in some shortest ladder; None if there is no ladder."""
        searches = rings(self._after, start, self._avoid), rings(self._before, end, self._avoid)
        sides = head, tail = [next(searches[0])], [next(searches[1])]
        while not (middle := head[-1] & tail[-1]):
            smaller = len(head[-1]) > len(tail[-1])
            if not (ring := next(searches[smaller], None)):
                return None
            sides[smaller].append(ring)
        return _back(head, middle, self._before)[:0:-1] + _back(tail, middle, self._after)


def _back(side: list[set[str]], middle: set[str], links: Links) -> list[set[str]]:
    """Walk back from where the two sides met, keeping of each ring only the words that lead there."""
    layers = [middle]
    for ring in reversed(side[:-1]):
        layers.append(ring & around(links, layers[-1]))
    return layers
