"""Lengthening a path by local search along alternating trails.

A word off the path needs two new edges. Giving it one leaves a neighbour with three, so an edge of the path is
cut there, which leaves another word one short; and so on, breadth first, until the word that is short is
next to the first. On the way a trail may take in more words, or whole loops of them, and may give up a few.
The pieces of the path then join in a new order, but some may close on themselves and be lost, so each trail
is traced before it is used. Trails that gain nothing are used too: they move the gaps to where they can be
filled.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random

import numpy as np

from letterloom.ladder.blocks import Neighbours

_Trail = tuple[int, int, int, "_Trail | None"]
"""The word where the last hop leaves, the word where it entered, the words gained so far, and the hops before."""

_Piece = range | list[int]
"""Places on the old path, or words that were off it."""

_OFF = -9  # The place of a word off the path: not next to any real place.
_WIDEST_CUT = 4


class Route:
    """A path that keeps its two ends and never gets shorter."""

    def __init__(
        self, neighbours: Neighbours, path: Sequence[int], rng: Random, loops: Iterable[list[int]] = ()
    ) -> None:
        """Start from a path, and any loops apart from it, which are only ever taken in whole."""
        self.work = 0
        self._neighbours = [list(others) for others in neighbours]
        self._rng = rng
        self._loops = {word: loop for loop in loops for word in loop}
        # Arrays, because each change renumbers the whole path. Single items are read through memoryviews.
        self._order = np.array(path)
        self._places = np.full(len(neighbours), _OFF)
        self._places[self._order] = np.arange(len(path))
        self._waiting: list[int] = []
        self._rounds = 0

    @property
    def steps(self) -> int:
        """How many steps the path has."""
        return len(self._order) - 1

    @property
    def path(self) -> list[int]:
        """The words of the path, in order."""
        return list(self._order.data)

    def improve(self) -> None:
        """Try to take in the next word that is off the path. There must be one."""
        if not self._waiting:
            self._rounds += 1
            self._waiting = np.flatnonzero(self._places < 0).tolist()
            self._rng.shuffle(self._waiting)
        word = self._waiting.pop()
        self.work += 5
        if self._places[word] < 0:
            # The ruler sequence: a search twice as wide is made half as often.
            self.take_in(word, BASE * min(self._rounds & -self._rounds, CAP))

    def take_in(self, word: int, width: int) -> None:
        """Bring a word onto the path, if that loses nothing and a search of about `width` trails finds how."""
        neighbours, loops = self._neighbours, self._loops
        order, places, size = self._order.data, self._places.data, len(self._order)
        self._rng.shuffle(neighbours[word])
        closers = set(neighbours[word][: (len(neighbours[word]) + 1) // 2])
        loop = loops.get(word, [word])
        trails: list[_Trail] = [(loop[loop.index(word) - 1], word, len(loop), None)]
        gains = dict.fromkeys(loop, size)
        gains[word] = size
        best: list[_Piece] = []
        work = 15
        for trail in trails:
            tip, _, gain, before = trail
            if before and tip in closers:
                gains.pop(tip, None)  # Another trail to this word may do better.
                pieces = self._traced(trail) if gain >= bool(best) else []
                length = sum(map(len, pieces))
                if length > size or (length == size and not best):
                    best = pieces
                if length > size:
                    break
                continue
            work += 1
            if len(trails) > width:
                continue
            here = places[tip]
            for entry in neighbours[tip]:
                work += 2
                place = places[entry]
                if place < 0:
                    if entry in gains:
                        continue
                    if entry in loops:
                        loop = loops[entry]
                        gains.update(dict.fromkeys(loop, size))
                        at = loop.index(entry)
                        for out in (loop[at - 1], loop[at + 1 - len(loop)]):
                            trails.append((out, entry, gain + len(loop), trail))
                    else:
                        gains[entry] = size
                        trails.append((entry, entry, gain + 1, trail))
                elif not -2 < place - here < 2:
                    # Any gainful trail can be begun at a point from which it is never in debt.
                    for offset, lost in _CUTS[gain if gain < _WIDEST_CUT else _WIDEST_CUT]:
                        work += 1
                        if 0 <= place + offset < size:
                            out = order[place + offset]
                            if gains.get(out, -1) < gain - lost:
                                gains[out] = gain - lost
                                trails.append((out, entry, gain - lost, trail))
        self.work += work
        if best:
            self._adopt(best)

    def _traced(self, last: _Trail) -> list[_Piece]:
        """The pieces of the path that a closed trail would make; none if the trail crosses itself."""
        places = self._places.data
        cuts: list[tuple[int, int]] = []
        detours: list[list[int]] = [[]]
        trail: _Trail | None = last
        while trail:
            out, entry, _, trail = trail
            if places[entry] >= 0:
                cuts.append((places[out], places[entry]))
                detours.append([])
            elif loop := self._loops.get(entry):
                at = loop.index(out)
                turned = loop[at + 1 :] + loop[:at]
                detours[-1] += [out, *(turned if turned[-1] == entry else reversed(turned))]
            else:
                detours[-1].append(entry)
        self.work += 10 + 6 * len(cuts)
        taken = [word for detour in detours for word in detour]
        if not cuts or len(set(taken)) < len(taken):
            return []
        detours[0] = detours.pop() + detours[0]
        # Port 2i is where cut i is left and 2i + 1 where it is entered; detour i joins ports 2i - 1 and 2i.
        spans = sorted((min(cut), max(cut), 2 * i + (cut[0] > cut[1])) for i, cut in enumerate(cuts))
        onward: dict[int, tuple[range, int]] = {}
        for (_, high, before), (low, _, after) in pairwise(spans):
            if high > low:
                return []
            onward[before ^ 1] = range(high, low + 1), after
            onward[after] = range(low, high - 1, -1), before ^ 1
        onward[spans[-1][2] ^ 1] = range(spans[-1][1], len(self._order)), -1
        pieces: list[_Piece] = [range(spans[0][0] + 1)]
        port = spans[0][2]
        while port >= 0:
            detour = detours[(port + 1) // 2 % len(cuts)]
            piece, after = onward[(port + 1 if port % 2 else port - 1) % (2 * len(cuts))]
            pieces += detour if port % 2 else detour[::-1], piece
            port = after
        return pieces

    def _adopt(self, pieces: Sequence[_Piece]) -> None:
        """Make the pieces the path."""
        old = self._order
        parts = []
        for piece in filter(None, pieces):
            if isinstance(piece, range):
                parts.append(old[piece.start : piece.stop : piece.step])
            else:
                parts.append(np.array(piece))
                for word in piece:
                    self._loops.pop(word, None)
        self._order = np.concatenate(parts)
        self._places.fill(_OFF)
        self._places[self._order] = np.arange(len(self._order))
        self.work += 50 + 3 * len(pieces) + len(old) // 30


BASE, CAP = 32, 256
_CUTS = [
    [(way * (lost + 1), lost) for lost in range(most + 1) for way in (1, -1)]
    for most in range(_WIDEST_CUT + 1)
]
