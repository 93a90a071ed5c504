"""The word graph of a list in any of the forms that the library takes."""

import os
from collections.abc import Collection, Iterable
from functools import cache

from letterloom.errors import InputError
from letterloom.files import builtin_words
from letterloom.files.source import File, Source, as_source
from letterloom.files.wordlists import read_single_words
from letterloom.ladder.graph import Graph
from letterloom.letters import fold
from letterloom.words.entry import Entry

Words = File | Iterable[str | Entry]


def graph_of(words: Words | None, moves: Collection[str] = ("change",)) -> Graph:
    """The graph of a file's words, of the words given, or of the built-in list."""
    if words is None:
        return _builtin_graph(frozenset(moves))
    if isinstance(words, str | os.PathLike | Source):
        return Graph(read_single_words(as_source(words)), moves)
    folded = [fold(word if isinstance(word, str) else word.text) for word in words]
    if "\0" in "".join(folded):
        raise InputError("A word holds a NUL character.", option="words")
    return Graph(folded, moves)


@cache
def _builtin_graph(moves: frozenset[str]) -> Graph:
    """The graph of the built-in list, whose links are kept for the life of the process."""
    return Graph(builtin_words.accepted_words(), sorted(moves))
