"""A word list in any of the forms that the library takes."""

import os
from collections.abc import Iterable, Mapping

from letterloom.files.source import File, Source, as_source
from letterloom.files.wordlists import read_entries
from letterloom.words.entry import Entry

Entries = File | Iterable[str | tuple[str, str | None]] | Mapping[str, str | None]


def entries_of(words: Entries, most: int | None = None) -> list[Entry]:
    """Entries from a file, from a mapping of words to clues, or from words and (word, clue) pairs."""
    if isinstance(words, str | os.PathLike | Source):
        return read_entries(as_source(words), most)
    items = words.items() if isinstance(words, Mapping) else words
    pairs = ((item, None) if isinstance(item, str) else item for item in items)
    return [Entry(text.strip(), clue or None) for text, clue in pairs]
