"""Opening word lists and saved puzzles."""

from letterloom.document import Puzzle
from letterloom.files.documents import read_puzzle
from letterloom.files.source import PathLike, Source
from letterloom.files.wordlists import read_entries
from letterloom.words.entry import Entry


def read_words(path: PathLike, *, encoding: str | None = None) -> list[Entry]:
    """The entries of a word list in any form, with their clues if it has them."""
    return read_entries(Source.open(path, encoding))


def load(path: PathLike) -> Puzzle:
    """A saved puzzle. It is not checked: see `check`."""
    return read_puzzle(Source.open(path))
