"""Puzzles as plain text."""

import unicodedata
from collections.abc import Callable, Sequence

from letterloom.document import Puzzle
from letterloom.ladder.puzzle import ClueLadder, Doublet
from letterloom.letters import letters, printable, upper
from letterloom.render.wording import has_clues, instructions, label, listed
from letterloom.search.grid import Cell, place
from letterloom.search.puzzle import WordSearch

Rows = Sequence[Sequence[str | None]]


def as_text(puzzles: Sequence[Puzzle], key: bool = False, width: int = 80) -> str:
    """The puzzles, numbered if there are several, and then their keys if wanted."""
    titles = [printable(it.title) + f" {number}" * (len(puzzles) > 1) for number, it in enumerate(puzzles, 1)]
    parts = [[title, *_sheet(puzzle, width)] for title, puzzle in zip(titles, puzzles, strict=True)]
    if key:
        parts += [[f"{title}: answers", *_key(puzzle)] for title, puzzle in zip(titles, puzzles, strict=True)]
    return "\n\n\n".join("\n\n".join(part) for part in parts)


def _sheet(puzzle: Puzzle, width: int) -> list[str]:
    """The paragraphs of a puzzle."""
    match puzzle:
        case ClueLadder():
            rows = [f"{_blanks(rung.word)}   {printable(rung.clue)}" for rung in puzzle.rungs]
            return [instructions(puzzle), "\n".join(rows)]
        case Doublet():
            rows = [_spaced(puzzle.start), *[_blanks(puzzle.start)] * (puzzle.par - 1), _spaced(puzzle.end)]
            return [instructions(puzzle), "\n".join(rows)]
        case WordSearch():
            labels = [printable(label(word)) for word in listed(puzzle)]
            words = _numbered(labels) if has_clues(puzzle) else columns(labels, width)
            return [grid_text(puzzle.grid), instructions(puzzle), words]


def _key(puzzle: Puzzle) -> list[str]:
    """The paragraphs of an answer key."""
    match puzzle:
        case ClueLadder():
            return ["\n".join(_spaced(rung.word) for rung in puzzle.rungs)]
        case Doublet():
            return ["\n".join(map(_spaced, puzzle.solution))]
        case WordSearch():
            used = {cell for word in puzzle.words for cell in word.cells}
            places = [f"{printable(it.text)}: {place(it.start)}, {it.direction}" for it in listed(puzzle)]
            grid = grid_text(puzzle.grid, lambda cell, letter: letter if cell in used else ".")
            message = [f"Message: {printable(puzzle.message)}"] if puzzle.message else []
            return [grid, _numbered(places) if has_clues(puzzle) else "\n".join(places), *message]


def grid_text(rows: Rows, dress: Callable[[Cell, str], str] = lambda cell, letter: letter, pitch: int = 1) -> str:
    """A grid with a space between its letters, each dressed as the caller likes."""
    widths = {letter: shown_width(letter or "") for letter in set().union(*rows)}
    pitch = max(pitch, *widths.values())
    lines = (
        (" " * (pitch - widths[it]) + (dress((r, c), it) if it else "") for c, it in enumerate(row))
        for r, row in enumerate(rows)
    )
    return "\n".join(" ".join(line).rstrip() for line in lines)


def columns(items: Sequence[str], width: int) -> str:
    """Items running down as many columns as fit."""
    pitch = max(map(shown_width, items), default=0) + 3
    height = -(-len(items) // max(1, (width + 3) // pitch))
    rows = (items[first::height] for first in range(height))
    return "\n".join("".join(item + " " * (pitch - shown_width(item)) for item in row).rstrip() for row in rows)


def shown_width(text: str) -> int:
    """How many columns of a terminal the text takes."""
    visible = (char for char in text if unicodedata.category(char) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in visible)


def _numbered(items: Sequence[str]) -> str:
    """One item a line, counted from 1."""
    return "\n".join(f"{number:{len(str(len(items)))}}. {item}" for number, item in enumerate(items, 1))


def _spaced(word: str) -> str:
    """A word in capitals, with room between its letters."""
    return " ".join(letters(upper(word)))


def _blanks(word: str) -> str:
    """A blank for each letter of a word."""
    return " ".join("_" * len(letters(word)))
