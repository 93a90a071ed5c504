"""What is shown of a word search, in each form."""

import re
from typing import Any

from letterloom.kinds.puzzle import Lists
from letterloom.kinds.word_search.levels import as_read, lowest_level
from letterloom.kinds.word_search.puzzle import Placement, WordSearch
from letterloom.letters import cells, fold, is_right_to_left, printable, without_accents
from letterloom.phrases import counted
from letterloom.render.content import Content, prose
from letterloom.render.figure import Figure
from letterloom.render.paper import Style
from letterloom.render.text import columns, grid_text, numbered
from letterloom.search.entries import without_notes
from letterloom.search.grid import Grid, place

# A row in one of these alphabets is set as a single run of Fira Mono, at a fraction of the cost of a run a cell.
_MONOSPACED = re.compile("[0-9A-Za-zÀ-ÖØ-öø-ž]*|[0-9ΆΈ-ΊΌΎ-ΡΣ-ώ]*|[0-9Ѐ-џ]*")


def instructions(puzzle: WordSearch) -> str:
    """One line that tells a solver what to do."""
    task = "Solve the clues and find the answers" if has_clues(puzzle) else "Find the words"
    length = counted(len(cells(puzzle.message or "")), "leftover letter")
    secret = f" The first {length} spell a message." if puzzle.message else ""
    notes = " Leave out what is in brackets." if any(_has_note(it) and not it.clue for it in puzzle.words) else ""
    return f"{task}. They run {_ways(puzzle)}.{notes}{secret}"


def _ways(puzzle: WordSearch) -> str:
    """The allowed directions in words."""
    allowed = set(as_read(puzzle.directions, (word.text for word in puzzle.words)))
    if len(allowed) == 8:
        return "in every direction, even backwards"
    names = {"across": {"E"}, "down": {"S"}, "up": {"N"}, "diagonally": {"NE", "SE", "SW", "NW"}}
    *ways, last = [name for name, its in {**names, "backwards": {"W", "SW", "NW"}}.items() if its & allowed]
    return f"{', '.join(ways)} and {last}" if ways else last


def level_of(puzzle: WordSearch) -> str:
    """The lowest level that allows the puzzle's directions."""
    return lowest_level(puzzle.directions, (word.text for word in puzzle.words))


def book_rules(style: Style) -> str:
    """How to play, at more length."""
    return (
        "Every word is hidden in the grid, in a straight line. Circle each one as you find it. Words may cross and "
        "share letters, and spaces and punctuation are left out. A line above each grid says how they run."
    )


def has_clues(puzzle: WordSearch) -> bool:
    """Whether any entry is given by a clue."""
    return any(word.clue for word in puzzle.words)


def listed(puzzle: WordSearch) -> list[Placement]:
    """The entries in the order to show them: words by the alphabet, but clues as given, which hides the answers."""
    if has_clues(puzzle):
        return list(puzzle.words)
    return sorted(puzzle.words, key=lambda word: (cells(without_accents(word.text.casefold())), fold(word.text)))


def label(word: Placement) -> str:
    """What the solver is given for an entry: itself, or its clue and the length of each of its words."""
    hidden = without_notes(word.text) if _has_note(word) else word.text
    lengths = ", ".join(str(len(part)) for part in map(cells, hidden.split()) if part)
    return f"{word.clue} ({lengths})" if word.clue else word.text


def _has_note(word: Placement) -> bool:
    """Whether an entry has letters in brackets that are not in the grid."""
    return len(word.cells) < len(cells(word.text))


def _credit(puzzle: WordSearch) -> str:
    """Its author and copyright on one line, which is empty if it has neither."""
    return " · ".join(filter(None, [puzzle.author, puzzle.copyright]))


def plain(puzzle: WordSearch, width: int) -> list[str]:
    """The grid above its list."""
    labels = [printable(label(word)) for word in listed(puzzle)]
    return [
        grid_text(puzzle.grid),
        instructions(puzzle),
        numbered(labels) if has_clues(puzzle) else columns(labels, width),
        *filter(None, [printable(puzzle.fact or ""), printable(_credit(puzzle))]),
    ]


def key(puzzle: WordSearch) -> list[str]:
    """The grid less its filler, and where each entry starts."""
    used = {cell for word in puzzle.words for cell in word.cells}
    places = [f"{printable(it.text)}: {place(it.start)}, {it.direction}" for it in listed(puzzle)]
    grid = grid_text(puzzle.grid, lambda cell, letter: letter if cell in used else ".")
    message = [f"Message: {printable(puzzle.message)}"] if puzzle.message else []
    return [grid, numbered(places) if has_clues(puzzle) else "\n".join(places), *message]


def figure(puzzle: WordSearch) -> Figure:
    """The letters above the list."""
    return Figure(puzzle.grid, items=list(map(label, listed(puzzle))))


def sheet(puzzle: WordSearch, style: Style) -> Content:
    """The grid, the list, and the ends of each word, to print."""
    alphabet = sorted(filter(None, set().union(*puzzle.grid)))
    is_plain = style.font is None and _MONOSPACED.fullmatch("".join(alphabet))
    words = listed(puzzle)
    labels = [prose(label(word)) for word in words]
    return {
        "level": level_of(puzzle),
        "rtl": is_right_to_left("".join(labels)),
        "width": len(puzzle.grid[0]),
        "rows": ["".join(cell or "\xa0" for cell in row) for row in puzzle.grid] if is_plain else puzzle.grid,
        "alphabet": [] if is_plain else alphabet,
        "framed": all(map(all, puzzle.grid)),
        "rings": [(*word.start, *word.end) for word in words],
        "numbered": has_clues(puzzle),
        "labels": labels,
        "answers": [prose(word.text) for word in words],
        "message": puzzle.message and prose(puzzle.message),
        "fact": puzzle.fact and prose(puzzle.fact),
        "credit": prose(_credit(puzzle)),
    }


def display(puzzle: WordSearch, lists: Lists) -> dict[str, Any]:
    """The entries as the player lists them, and the cells of the message."""
    grid, length = Grid.from_rows(puzzle.grid), len(cells(puzzle.message or "", puzzle.strip_accents))
    spare = grid.leftover((word.start, word.end) for word in puzzle.words)[:length]
    return {
        "entries": [{"label": label(it), "text": it.text, "cells": it.cells} for it in listed(puzzle)],
        "messageCells": [divmod(index, grid.width + 1) for index in spare],
    }
