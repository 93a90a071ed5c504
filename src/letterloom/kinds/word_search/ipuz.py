"""Word searches in the ipuz format, out and in.

A cell is [column, row]. The specification does not say whether to count from 0 or from 1, and programs differ.
We write from 0, as Puzzazz and libipuz do, and on reading we look for each word in the grid, using its cells only
to choose among copies. What ipuz has no field for, such as clues, goes in an extension.
"""

import html
import json
import re
from contextlib import suppress
from typing import Any

import msgspec

from letterloom import limits
from letterloom.errors import InputError, Notify
from letterloom.kinds.document import FORMAT, VERSION, to_document
from letterloom.kinds.word_search.puzzle import WordSearch
from letterloom.letters import cells
from letterloom.phrases import quoted
from letterloom.search.grid import DIRECTIONS, Cell, Grid, line
from letterloom.search.solve import Find, Finder

_KIND = "http://ipuz.org/wordsearch#1"
_EXTENSION = "letterloom:puzzle"
_OWN_FIELDS = ("seed", "directions", "message", "strip_accents", "custom_block")


class _Value(msgspec.Struct):
    """A cell with a style."""

    value: str | int | None = None


class _Extension(msgspec.Struct):
    """Our extension: fields of the puzzle document, and each solution's text and clue."""

    fields: dict[str, Any] = {}
    entries: dict[str, tuple[str, str | None]] = {}


class _Ipuz(msgspec.Struct):
    """The fields that we read."""

    puzzle: list[list[str | int | _Value | None]]
    solution: dict[str, Any] | list[str] | str = {}
    title: str | None = None
    block: str = "#"
    zigzag: bool | None = None
    ours: _Extension = msgspec.field(name=_EXTENSION, default_factory=_Extension)


def to_ipuz(puzzle: WordSearch) -> str:
    """A word search as the text of an ipuz file."""
    words = {"".join(puzzle.grid[r][c] or "" for r, c in word.cells): word for word in puzzle.words}
    document = {
        "version": "http://ipuz.org/v2",
        "kind": [_KIND],
        "origin": "Letterloom",
        "title": html.escape(puzzle.title, quote=False),
        "dimensions": {"width": len(puzzle.grid[0]), "height": len(puzzle.grid)},
        "puzzle": puzzle.grid,
        "solution": {key: {"cells": [[c, r] for r, c in word.cells]} for key, word in words.items()},
        _EXTENSION: {
            "fields": {name: value for name, value in to_document(puzzle).items() if name in _OWN_FIELDS},
            "entries": {key: (word.text, word.clue) for key, word in words.items()},
        },
    }
    return json.dumps(document, ensure_ascii=False) + "\n"


def from_ipuz(value: Any, notify: Notify) -> dict[str, Any] | None:
    """Our document for a parsed JSON value, if it is meant as ipuz."""
    if not (isinstance(value, dict) and any("ipuz.org" in str(value.get(field)) for field in ("version", "kind"))):
        return None
    if "ipuz.org/wordsearch" not in str(value.get("kind")):
        raise InputError("This ipuz file is not a word search, which is the only kind that Letterloom reads.")
    try:
        file = msgspec.convert(value, _Ipuz)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise InputError(f"This is not a valid ipuz word search: {error}.") from None
    if file.zigzag:
        raise InputError("The words of this ipuz file may zigzag, and Letterloom's run straight.")
    rows = [[_letter(cell, file.block) for cell in row] for row in file.puzzle]
    solution = [file.solution] if isinstance(file.solution, str) else file.solution
    groups = solution if isinstance(solution, dict) else dict.fromkeys(solution)
    limits.require_range(len(groups), 0, limits.ENTRIES, "The number of words in a puzzle")
    limits.require_range(max(map(len, groups), default=0), 0, 4 * limits.WORD_LETTERS, "The length of a word")
    copies: dict[str, list[Find]] = {key: [] for key in groups}
    for find in Finder(groups).find(Grid.from_rows(rows)):
        copies[find.word].append(find)
    for key in (key for key, finds in copies.items() if not finds):
        notify(f"{quoted(key)} is nowhere in the grid.")
    places = _chosen(copies, groups)
    words = [
        dict(zip(("text", "clue"), file.ours.entries.get(key, (_plain(key), None)), strict=True))
        | {"start": find.start, "end": find.end, "direction": find.direction}
        for key, find in places.items()
    ]
    used = [direction for direction in DIRECTIONS if any(find.direction == direction for find in places.values())]
    return (
        {"directions": used or DIRECTIONS}
        | {name: it for name, it in file.ours.fields.items() if name in _OWN_FIELDS}
        | {"format": FORMAT, "version": VERSION, "kind": "word-search", "grid": rows, "words": words}
        | {"title": "Word search" if file.title is None else _plain(file.title)}
    )


def _plain(text: str) -> str:
    """The text of a field that may hold HTML."""
    return html.unescape(re.sub(r"</?[a-z]+\s*/?>", "", text))


def _letter(cell: str | int | _Value | None, block: str) -> str | None:
    """The letter in a cell, or None for a block, an empty cell or an omitted one."""
    value = cell.value if isinstance(cell, _Value) else cell
    return None if value in (None, 0, "", " ", block) else str(value)


def _chosen(copies: dict[str, list[Find]], groups: dict[str, Any]) -> dict[str, Find]:
    """The copy of each word that the file means, going by whichever way of counting cells suits the most words."""
    readings = [
        {key: _ends(group, base, order) for key, group in groups.items()} for base in (0, 1) for order in (-1, 1)
    ]
    ends = max(readings, key=lambda ends: sum(_match(copies[key], ends[key]) is not None for key in groups))
    chosen = {}
    lines: list[set[Cell]] = []
    for key in sorted(groups, key=lambda key: -len(cells(key))):
        # With no cells to go by, take a copy that is not inside a longer word. A missing word is left to the checker.
        apart = (it for it in copies[key] if not any({it.start, it.end} <= taken for taken in lines))
        missing = Find(key, (0, 0), (0, max(0, len(cells(key)) - 1)), "E")
        chosen[key] = _match(copies[key], ends[key]) or next(apart, None) or next(iter(copies[key]), missing)
        lines.append(set(line(chosen[key].start, chosen[key].end)))
    return {key: chosen[key] for key in groups}


def _ends(group: Any, base: int, order: int) -> tuple[Cell, Cell] | None:
    """The first and last cells of a solution as (row, column), if it has any that make sense."""
    with suppress(TypeError, ValueError, LookupError):
        (r0, c0), (r1, c1) = (group["cells"][end][::order] for end in (0, -1))
        return (r0 - base, c0 - base), (r1 - base, c1 - base)
    return None


def _match(copies: list[Find], ends: tuple[Cell, Cell] | None) -> Find | None:
    """The copy with these ends. A palindrome is found only one way round, so it may need turning."""
    for find in copies:
        if ends == (find.start, find.end):
            return find
        if ends == (find.end, find.start) and cells(find.word) == cells(find.word)[::-1]:
            return Find(find.word, find.end, find.start, DIRECTIONS[DIRECTIONS.index(find.direction) - 4])
    return None
