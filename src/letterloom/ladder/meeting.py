"""Breadth-first search from both ends, on big integers.

Each word gets a bit when it is first met, so a set of words is an integer and a union is one OR. Each word
also remembers everything within two steps of it. The ring at n steps then comes from the ring at n - 2, which
is several times smaller than the one at n - 1. Nothing is worked out ahead: one query pays only for the words
that it meets, and later queries find more and more already done.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from letterloom.ladder.graph import Lazy, Links


class Meeting:
    """Finds where the shortest ladders run, between any words of one graph."""

    def __init__(self, after: Links, before: Links | None = None, avoid: Collection[str] = ()) -> None:
        """`before` gives the moves backwards, where that differs. Words to `avoid` are never stepped on."""
        # A word's number is the bit length of its bit, so these lists start at 1.
        self._words, self._bits = [""], [0]
        self._numbers = Lazy(self._number)
        forwards = self._reach(after, avoid)
        self._reaches = forwards, forwards if before is None or before is after else self._reach(before, avoid)

    @property
    def most_bytes(self) -> int:
        """A bound on the memory that has been taken up by remembering."""
        return len(self._words) ** 2 // 3

    def layers(self, start: str, end: str) -> list[set[str]] | None:
        """For each rung, the words that stand there in some shortest ladder; None if there is no ladder."""
        bits, reaches = self._bits, self._reaches
        seen = [bits[self._numbers[start]], bits[self._numbers[end]]]
        rings = head, tail = [seen[0]], [seen[1]]
        costs = [0, 0]
        while not (meeting := head[-1] & tail[-1]):
            side = costs[0] > costs[1]
            own, (one_step, two_steps), grown = rings[side], reaches[side], seen[side]
            sources, reach = (own[-2], two_steps) if len(own) > 1 else (own[0], one_step)
            while sources:
                number = sources.bit_length()
                sources ^= bits[number]
                grown |= reach[number]
            if grown == seen[side]:
                return None
            costs[side] = own[-1].bit_count()
            own.append(grown ^ seen[side])
            seen[side] = grown
        return self._back(head, meeting, reaches[1][0])[:0:-1] + self._back(tail, meeting, reaches[0][0])

    def _back(self, rings: list[int], wanted: int, one_step: dict[int, int]) -> list[set[str]]:
        """Walk back from where the two sides met, keeping of each ring only the words that lead there."""
        words, bits, layers = self._words, self._bits, []
        for ring in reversed(rings):
            kept, wanted, layer = ring & wanted, 0, set()
            while kept:
                number = kept.bit_length()
                kept ^= bits[number]
                wanted |= one_step[number]
                layer.add(words[number])
            layers.append(layer)
        return layers

    def _number(self, word: str) -> int:
        """Give a word the next bit."""
        self._bits.append(1 << len(self._words) - 1)
        self._words.append(word)
        return len(self._words) - 1

    def _reach(self, links: Links, avoid: Collection[str]) -> tuple[dict[int, int], dict[int, int]]:
        """By a word's number, the words one step along the links from it, and those two steps."""

        def united(table: Sequence[int] | Mapping[int, int], number: int) -> int:
            """The union of a table's sets for each neighbour of a word."""
            found = 0
            for word in links[self._words[number]]:
                if word not in avoid:
                    found |= table[self._numbers[word]]
            return found

        one_step = Lazy(partial(united, self._bits))
        return one_step, Lazy(partial(united, one_step))
