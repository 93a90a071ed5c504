"""Opening word lists and saved puzzles."""

from itertools import islice
from typing import Any

from letterloom import limits
from letterloom.errors import InputError, Notify, warn
from letterloom.files.documents import document_text, json_values
from letterloom.files.overrule import Overrule
from letterloom.files.source import PathLike, Source
from letterloom.files.wordlists import read_entries
from letterloom.kinds import all_kinds
from letterloom.kinds.document import FORMAT, from_document
from letterloom.kinds.puzzle import Puzzle
from letterloom.options import own_values
from letterloom.words.entry import Entry


def read_words(path: PathLike, *, encoding: str | None = None, notify: Notify = warn, **how: Any) -> list[Entry]:
    """The entries of a word list in any form, with their clues if it has them.

    `notify` is given the account of how it was read, and `how` overrules that: see `open_list`.
    """
    return read_entries(open_list(path, encoding=encoding, notify=notify, **how))


def open_list(
    path: PathLike,
    *,
    layout: str | None = None,
    header: bool | None = None,
    sheet: str | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    notify: Notify = warn,
) -> Source:
    """A file with how to read it, to give wherever the path of a list or a dictionary is taken.

    `layout` is "lines", "words", or each column's role, as in "skip,word,clue"; in a book, also "rows" or "columns".
    `header` says whether the first row names the columns. Whatever is not given is guessed.
    """
    return Source.open(path, encoding, notify).read_as(Overrule(**own_values(Overrule, locals())))


def load(path: PathLike) -> Puzzle:
    """A saved puzzle. It is not checked: see `check`."""
    return read_puzzle(Source.open(path))


def read_puzzles(source: Source) -> list[Puzzle]:
    """Every puzzle in a file."""

    def notify(notice: str) -> None:
        """Pass on a notice with the file's name."""
        source.notify(f"{source.name}: {notice}")

    values = islice(json_values(document_text(source)), limits.PUZZLES + 1)
    try:
        puzzles = [from_document(_as_ours(value, notify), notify) for value in values]
        limits.require_range(len(puzzles), 1, limits.PUZZLES, "The number of puzzles in a file")
    except InputError as error:
        raise source.error(str(error)) from None
    return puzzles


def read_puzzle(source: Source) -> Puzzle:
    """The puzzle in a file, or the first, with a notice, if it has several."""
    first, *others = read_puzzles(source)
    if others:
        source.notify(f"{source.name}: took the first of its {len(others) + 1:,} puzzles.")
    return first


def _as_ours(value: object, notify: Notify) -> object:
    """A JSON value as our document, if it is in another format that some kind reads."""
    if isinstance(value, dict) and value.get("format") == FORMAT:
        return value
    return next(filter(None, (kind.adopt(value, notify) for kind in all_kinds())), value)
