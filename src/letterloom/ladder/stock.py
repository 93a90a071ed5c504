"""A dictionary made ready for dealing. It holds no luck, so any number of dealers can share it."""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from letterloom.ladder.graph import Graph, Links, among, components
from letterloom.words.clues import holds, says_something
from letterloom.words.dictionary import Dictionary


class Pool(NamedTuple):
    """Some words of one length: their links, and for each the size of its group."""

    links: Links
    group_sizes: dict[str, int]


class Stock:
    """A dictionary, and the `choices` of its words to draw on: those preferred first, and last the whole."""

    def __init__(
        self, dictionary: Dictionary, preferred: Sequence[Collection[str]] = (), second_clues: bool = False
    ) -> None:
        """Nothing is worked out until it is asked for, and then it is kept."""
        self.dictionary = dictionary
        self.second_clues = second_clues
        self.choices = [*preferred, dictionary]
        self.graph = Graph(list(dictionary))
        self.pool = lru_cache(maxsize=16)(self._pool)
        self.good_clues = cache(self._good_clues)

    def most_rungs(self, letters: int) -> int:
        """A bound on the size of any ladder of this word length: the size of the largest group."""
        return max(self.pool(len(self.choices) - 1, letters, None, None).group_sizes.values(), default=0)

    def favoured(self, word: str) -> Sequence[str]:
        """The definitions to use if they will do: all of them, or the second where those are wanted."""
        return (self.second_clues and self.dictionary[word][1:2]) or self.dictionary[word]

    def _pool(self, choice: int, letters: int, *ends: str | None) -> Pool:
        """The words of one length in one choice, with any given end words."""
        links = self.graph.changes(letters)
        links = among(links, {word for word in links if word in self.choices[choice] or word in ends})
        return Pool(links, {word: len(group) for group in components(links) for word in group})

    def _good_clues(self, word: str) -> list[str]:
        """The definitions of a word that say something without holding the answer."""
        return [clue for clue in dict.fromkeys(self.favoured(word)) if says_something(clue) and not holds(clue, word)]
