"""Saved puzzles: our own documents, and ipuz."""

import re
from itertools import islice

from letterloom import limits
from letterloom.document import Puzzle, from_document, json_values
from letterloom.errors import InputError
from letterloom.files.decoding import text_of
from letterloom.files.ipuz import from_ipuz, is_ipuz
from letterloom.files.source import Source


def holds_document(source: Source) -> bool:
    """Whether a file is meant as JSON, well formed or not, in any encoding."""
    return bool(re.match(rb"[\s\0\xef\xbb\xbf\xfe\xff\[]*(ipuz\(\s*)?\{", source.data))


def read_puzzles(source: Source) -> list[Puzzle]:
    """Every puzzle in a file."""
    text = text_of(source, as_typed=True)
    if not holds_document(source):
        raise source.error("this is not a saved puzzle." if text.strip() else "this file is empty.")
    if wrapped := re.match(r"\s*ipuz\(", text):  # as the first version of ipuz was saved
        text = text[wrapped.end() :].rstrip().rstrip(";").removesuffix(")")

    def notify(notice: str) -> None:
        """Pass on a notice with the file's name."""
        source.notify(f"{source.name}: {notice}")

    try:
        puzzles = [
            from_ipuz(value, notify) if is_ipuz(value) else from_document(value, notify)
            for value in islice(json_values(text), limits.PUZZLES + 1)
        ]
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
