"""Lengthening a ladder by Pósa's rotations.

The ladder is kept as a cycle, closed by an added edge from its end to its start, which is never cut. One try
cuts the cycle beside a word that is left out, and lets the two loose tips wander. A tip takes in any word it
can. When it has none it rotates: it joins a neighbour further back, and all that lay beyond that neighbour is
turned round, which makes a new tip and loses nothing. Now and then it gives up a word, to get out of a
corner. If the tips meet with nothing lost, that is the new cycle. Most tries are short, and a few are very
long.
"""

from collections.abc import Iterable, Sequence
from random import Random

import numpy as np

from letterloom.ladder.blocks import END, START, Neighbours

_TURN_MOVES = 16  # How long one tip wanders before the other has its turn.
_MOST_TURNS = 256
_RETREAT = 0.1  # The chance that a tip gives up a word when it could rotate.


class Cycle:
    """A ladder that never gets shorter. `work` counts the effort so far, in roughly equal units."""

    def __init__(
        self, neighbours: Neighbours, path: Sequence[int], rng: Random, loops: Iterable[list[int]] = ()
    ) -> None:
        """Start from a path, and any loops apart from it, which are to be taken in whole."""
        self.work = 0
        self.loops = {word: loop for loop in loops for word in loop}
        self._neighbours = neighbours
        self._rng = rng
        self._tries = 0
        # Arrays, because a rotation renumbers thousands of words. Single items go through memoryviews.
        self._cycle = np.array(path)
        self._count = np.arange(len(neighbours))
        # The try in hand: its path is the first `_size` of `_order`, and a word off it has place -1.
        self._order = np.zeros_like(self._count)
        self._places = np.zeros_like(self._count)
        self._size = self._goal = 0
        self._loops_left = self.loops

    @property
    def steps(self) -> int:
        """How many steps the ladder has."""
        return len(self._cycle) - 1

    @property
    def path(self) -> list[int]:
        """The words of the ladder, from the start to the end."""
        cycle: list[int] = self._cycle.tolist()
        at = cycle.index(START)
        rest = cycle[at + 1 :] + cycle[:at]
        return [START, *(rest if rest[-1] == END else reversed(rest))]

    def improve(self) -> None:
        """Make one try at taking in a loop, or if there are none, a word. Some word must be left out."""
        if not self._open():
            return
        self._tries += 1
        turns = min(self._tries & -self._tries, _MOST_TURNS)  # The ruler sequence: 1, 2, 1, 4, 1, 2, 1, 8...
        visits = [1] * len(self._neighbours)
        for _ in range(turns):
            if self._wander(_TURN_MOVES, visits, blur=True):
                return
            self._reverse_from(0)
        moves = turns * _TURN_MOVES
        self._wander(moves, self._distances(int(self._order[0]), 4 * moves), blur=False)

    def _open(self) -> bool:
        """Cut the cycle beside a random word that is left out; false if that word is not beside it."""
        cycle, places, rng = self._cycle, self._places, self._rng
        self.work += 90 + len(places) // 35
        self._size = self._goal = size = len(cycle)
        places.fill(-1)
        places[cycle] = self._count[:size]
        word = rng.choice(list(self.loops) or np.flatnonzero(places < 0).data)
        beside = [int(places[other]) for other in self._neighbours[word] if places[other] >= 0]
        if not beside:
            return False
        at, way = rng.choice(beside), rng.choice((1, -1))
        if max(cycle[at], cycle[(at + way) % size]) <= END:
            way = -way
        first = at + (way == 1)
        self._order[:size] = np.concatenate((cycle[first:], cycle[:first]))[::way]
        places[self._order[:size]] = self._count[:size]
        self._loops_left = dict(self.loops)
        return True

    def _wander(self, moves: int, costs: list[int], *, blur: bool) -> bool:
        """Move the last tip, by cheap words, each dearer for the visit; true once it has closed the cycle."""
        neighbours, random = self._neighbours, self._rng.random
        order, places = self._order.data, self._places.data
        meeting = neighbours[order[0]]
        dropped = None
        for _ in range(moves):
            last = self._size - 1
            tip = order[last]
            costs[tip] += 1
            self.work += 12 + len(neighbours[tip])
            free, tips = [], []
            for word in neighbours[tip]:
                place = places[word]
                if place < 0:
                    if word != dropped:
                        free.append((len(neighbours[word]) + 2 * random(), word))
                elif place < last - 1 and (word > END or order[place + 1] > END):
                    cost = costs[order[place + 1]]
                    tips.append((cost * random() if blur else cost + random(), place + 1))
            dropped = None
            if free:
                self._take_in(min(free)[1])
            elif tips and random() > _RETREAT:
                self._reverse_from(min(tips)[1])
            elif tip > END:
                places[tip], self._size, dropped = -1, last, tip
            if self._size >= self._goal and order[self._size - 1] in meeting:
                self._cycle, self.loops = self._order[: self._size].copy(), self._loops_left
                return True
        return False

    def _take_in(self, word: int) -> None:
        """Add a word at the tip, and after it the rest of its loop, none of which may then be lost."""
        words = [word]
        if loop := self._loops_left.get(word):
            at = loop.index(word)
            words += (loop[at + 1 :] + loop[:at])[:: self._rng.choice((1, -1))]
            self._goal += len(loop)
        for word in words:
            self._loops_left.pop(word, None)
            self._order[self._size], self._places[word] = word, self._size
            self._size += 1

    def _reverse_from(self, first: int) -> None:
        """Turn round the path from one place to the tip."""
        self.work += 8 + (self._size - first) // 70
        turned = self._order[first : self._size][::-1].copy()
        self._order[first : self._size] = turned
        self._places[turned] = self._count[first : self._size]

    def _distances(self, centre: int, most: int) -> list[int]:
        """The steps from `centre` to about `most` of the nearest words; the rest count as just beyond."""
        near, queue = {centre: 0}, [centre]
        for word in queue:
            self.work += 3 + len(self._neighbours[word]) // 2
            for other in self._neighbours[word]:
                if other not in near:
                    near[other] = near[word] + 1
                    queue.append(other)
            if len(queue) > most:
                break
        distances = [near[queue[-1]] + 1] * len(self._neighbours)
        for word, steps in near.items():
            distances[word] = steps
        return distances
