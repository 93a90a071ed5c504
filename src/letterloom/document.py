"""The versioned JSON form of every puzzle."""

import json
import re
from collections.abc import Iterator
from functools import partial
from typing import Any

import msgspec

from letterloom import limits
from letterloom.errors import InputError, Notify, quoted, warn
from letterloom.ladder.puzzle import ClueLadder, Doublet
from letterloom.search.puzzle import Placement, WordSearch

Puzzle = WordSearch | ClueLadder | Doublet

FORMAT = "letterloom"
VERSION = 1

_WRITTEN_ONLY_IF_SET = {"message", "strip_accents", "custom_block", "custom_words"}


def to_document(puzzle: Puzzle) -> dict[str, Any]:
    """The puzzle as plain values, ready for JSON."""
    fields = msgspec.to_builtins(puzzle).items()
    body = {key: value for key, value in fields if value or key not in _WRITTEN_ONLY_IF_SET}
    return {"format": FORMAT, "version": VERSION, **body}


def to_json(puzzle: Puzzle) -> str:
    """The document on one line."""
    return json.dumps(to_document(puzzle), ensure_ascii=False)


def to_editable_json(puzzle: Puzzle) -> str:
    """The document with a line for each row, word and rung, so that a person can edit it."""
    dump = partial(json.dumps, ensure_ascii=False)
    fields = []
    for key, value in to_document(puzzle).items():
        items = ",\n".join(f"    {dump(item)}" for item in value) if key in ("grid", "words", "rungs") else ""
        fields.append(f'  "{key}": ' + (f"[\n{items}\n  ]" if items else dump(value)))
    return "{\n" + ",\n".join(fields) + "\n}"


def from_document(document: object, notify: Notify = warn) -> Puzzle:
    """The puzzle in a parsed document. Whether it keeps its rules is for the checker to say."""
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InputError(f'This is not a puzzle document: it lacks "format": "{FORMAT}".')
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise InputError('The document\'s "version" must be a whole number, such as 1.')
    if version > VERSION:
        raise InputError(f"The document is version {version}, and this Letterloom reads up to {VERSION}: upgrade it.")
    try:
        puzzle: Puzzle = msgspec.convert(document, Puzzle)
        msgspec.json.encode(puzzle)  # refuses half a surrogate pair, which JSON can spell and no file can hold
    except (msgspec.ValidationError, UnicodeError) as error:
        raise InputError(f"The document is not a valid puzzle: {error}.") from None
    _require_limits(puzzle)
    known = {"format", "version", "kind", *puzzle.__struct_fields__}
    unknown = document.keys() - known
    for word in document["words"] if isinstance(puzzle, WordSearch) else ():
        unknown |= word.keys() - set(Placement.__struct_fields__)
    if unknown:
        notify(f"did not know, and so did not use, {', '.join(map(quoted, sorted(unknown)[:5]))}.")
    return puzzle


def _require_limits(puzzle: Puzzle) -> None:
    """Refuse a puzzle too large to check."""
    if isinstance(puzzle, WordSearch):
        side = max([len(puzzle.grid), *map(len, puzzle.grid)])
        limits.require_range(side, 0, limits.SOLVE_SIDE, "The side of a grid")
        words = [word.text for word in puzzle.words]
    else:
        words = [rung.word for rung in puzzle.rungs] if isinstance(puzzle, ClueLadder) else list(puzzle.solution)
    limits.require_range(len(words), 0, limits.ENTRIES, "The number of words in a puzzle")
    longest = max((sum(map(str.isalnum, word)) for word in words), default=0)
    limits.require_range(longest, 0, 4 * limits.WORD_LETTERS, "The number of characters in a word")


def json_values(text: str) -> Iterator[object]:
    """The JSON values in a text: one, or several in a row, or several in an array."""
    decoder, visible, at = json.JSONDecoder(), re.compile(r"\S"), 0
    while found := visible.search(text, at):
        try:
            value, at = decoder.raw_decode(text, found.start())
        except json.JSONDecodeError as error:
            raise InputError(
                f"This is not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}."
            ) from None
        except (RecursionError, ValueError):
            raise InputError("This JSON is nested too deeply, or has too long a number, to be a puzzle.") from None
        yield from value if isinstance(value, list) else [value]


def schema() -> dict[str, Any]:
    """The JSON Schema of the document."""
    header = {"format": {"const": FORMAT}, "version": {"const": VERSION}}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Letterloom puzzle",
        "type": "object",
        "properties": header,
        "required": list(header),
        **msgspec.json.schema(Puzzle),
    }
