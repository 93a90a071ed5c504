"""A word list in any of the forms that the library takes."""

import os
from collections.abc import Iterable, Mapping

from letterloom.files.source import File, Source, as_source
from letterloom.files.tables import Purpose
from letterloom.files.wordlists import read_list
from letterloom.words.entry import Entry, WordList

Entries = File | Iterable[str | tuple[str, str | None]] | Mapping[str, str | None]


def entries_of(words: Entries, most: int | None = None) -> list[Entry]:
    """The entries alone of `list_of`."""
    return list_of(words, most).entries


def list_of(words: Entries, most: int | None = None, purpose: Purpose = "entries") -> WordList:
    """A list from a file, which may give it a title; or from words, (word, clue) pairs or a mapping of those."""
    if isinstance(words, str | os.PathLike | Source):
        return read_list(as_source(words), most, purpose)
    items = words.items() if isinstance(words, Mapping) else words
    pairs = ((item, None) if isinstance(item, str) else item for item in items)
    return WordList("", [Entry(text.strip(), clue or None) for text, clue in pairs], "")
