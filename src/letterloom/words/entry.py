"""One item of a word list."""

from typing import NamedTuple


class Entry(NamedTuple):
    """A word or phrase as its author wrote it, with the clue that may stand in for it."""

    text: str
    clue: str | None = None
