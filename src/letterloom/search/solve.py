"""Find every occurrence of many words at once, with an Aho-Corasick automaton."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import ahocorasick

from letterloom.lettering import LITERAL, Lettering
from letterloom.search.entries import without_notes
from letterloom.search.grid import AXES, DIRECTIONS, HOLE, ROW_END, Cell, Codebook, Direction, Grid, stride


class Find(NamedTuple):
    """One occurrence of a word in a grid."""

    word: str
    start: Cell
    end: Cell
    direction: Direction


class Solution(NamedTuple):
    """What a grid holds of the words sought, and the letters that none of them uses."""

    found: list[Find]
    missing: list[str]
    leftover: str


class Solved(NamedTuple):
    """A solution as the front ends take it, whose finds may be too many to keep as a list."""

    found: Sequence[Find]
    missing: list[str]
    leftover: str
    is_open: bool = False  # whether all the words of a language were sought, so that most finds are chance

    def solution(self) -> Solution:
        """The solution that the library gives."""
        return Solution(list(self.found), self.missing, self.leftover)


class Finder:
    """A set of words, ready to be sought forwards and backwards in any number of grids."""

    def __init__(
        self,
        words: Iterable[str],
        lettering: Lettering = LITERAL,
        codes: Codebook | None = None,
        hidden_as: Mapping[str, str] | None = None,
    ) -> None:
        """Build the automaton, extending `codes` if given, so that two finders can read one text.

        A word is sought both with and without what it has in brackets, unless `hidden_as` gives its one form.
        """
        self.codes = Codebook(codes or {})
        readings: dict[str, tuple[int, list[str], list[str]]] = {}
        for word in words:
            form = hidden_as.get(word) if hidden_as else None
            if word.isascii() and word.isalnum() and form in (None, word) and not lettering.capitals:
                keys: Iterable[str] = (word.upper(),)
            else:
                forms = sorted({word, without_notes(word)}) if form is None else [form]
                keys = filter(None, dict.fromkeys(self.codes.encode(lettering.cells(it)) for it in forms))
            for key in keys:
                readings.setdefault(key, (len(key) - 1, [], []))[1].append(word)
                readings.setdefault(key[::-1], (len(key) - 1, [], []))[2].append(word)
        self.longest = max(map(len, readings), default=0)
        self._automaton = ahocorasick.Automaton()
        for key, reading in readings.items():
            self._automaton.add_word(key, reading)
        self._automaton.make_automaton()

    def scan(self, text: str) -> Iterator[tuple[int, tuple[int, list[str], list[str]]]]:
        """Each match in an encoded text: where it ends, its steps, and the words it is forwards and backwards."""
        return self._automaton.iter(text) if self.longest else iter(())

    def find(self, grid: Grid, directions: Collection[Direction] = DIRECTIONS) -> list[Find]:
        """Every occurrence in these directions. A palindrome counts once, and so does a single letter."""
        text = grid.text
        if grid.stand_ins:
            text = text.translate({ord(code): self.codes.get(it, HOLE) for code, it in grid.stand_ins.items()})
        finds: list[Find] = []
        axes = [(ahead, back) for ahead, back in AXES.items() if ahead in directions or back in directions]
        for ahead, back in axes:
            step, pitch = stride(ahead, grid.width), grid.width + 1
            goes_ahead, goes_back = ahead in directions, back in directions
            # Padded so that the slices are equally long, and can be read end to end in one pass.
            length = len(text) // step + 2
            padded = text.ljust(length * step, ROW_END)
            for at, (steps, forwards, backwards) in self.scan("".join(padded[i::step] for i in range(step))):
                if not steps and ahead != axes[0][0]:
                    continue
                last = at // length + at % length * step
                start, end = divmod(last - steps * step, pitch), divmod(last, pitch)
                if goes_ahead:
                    for word in forwards:
                        finds.append(Find(word, start, end, ahead))
                if goes_back and not (goes_ahead and forwards == backwards):
                    for word in backwards:
                        finds.append(Find(word, end, start, back))
        return finds


@lru_cache(maxsize=4)
def finder_for(words: frozenset[str], lettering: Lettering) -> Finder:
    """The finder for a list that is used again and again, such as the block list."""
    # Where i has a capital of its own, an English word can still be read with the English one.
    english = {word.upper() for word in words if "i" in word and word.isascii()} if lettering.capitals else ()
    return Finder(sorted(words.union(english)), lettering)


def fullest(finds: list[Find]) -> list[Find]:
    """Of one word's finds, those that take in what it has in brackets, if any do."""
    if len(finds) < 2 or finds[0].word.isalnum():
        return finds
    steps = [max(abs(it.end[0] - it.start[0]), abs(it.end[1] - it.start[1])) for it in finds]
    most = max(steps)
    return [find for find, its in zip(finds, steps, strict=True) if its == most]


def solve(
    grid: Grid,
    words: Collection[str],
    directions: Collection[Direction] = DIRECTIONS,
    lettering: Lettering = LITERAL,
    hidden_as: Mapping[str, str] | None = None,
) -> Solved:
    """Every occurrence of the words, in the order of the list."""
    by_word: dict[str, list[Find]] = {word: [] for word in words}
    for find in Finder(by_word, lettering, hidden_as=hidden_as).find(grid, directions):
        by_word[find.word].append(find)
    found = [find for finds in by_word.values() for find in sorted(fullest(finds))]
    leftover = grid.spell(grid.leftover((find.start, find.end) for find in found))
    return Solved(found, [word for word, finds in by_word.items() if not finds], leftover)


def word_by_word(phrases: Iterable[str], found: Collection[str]) -> list[str]:
    """The phrases, each replaced by its words if it was not found and one of them was."""
    is_split = {it: it not in found and any(word in found for word in it.split()) for it in phrases}
    return [word for phrase, split in is_split.items() for word in (phrase.split() if split else [phrase])]
