"""What a word trail says, in plain text and in print."""

from typing import Any

from letterloom.kinds.puzzle import Lists
from letterloom.kinds.word_trail.puzzle import WordTrail
from letterloom.languages import Language
from letterloom.render.figure import Figure
from letterloom.render.paper import Style
from letterloom.search.grid import place


def instructions(puzzle: WordTrail, style: Style) -> str:
    """What a solver is to do."""
    return book_rules(style, puzzle._language)


def book_rules(style: Style, language: Language) -> str:
    """The paragraph under "How to play"."""
    return language.say("Trace each word through neighbouring letters. Every letter is used once.")


def plain(puzzle: WordTrail, style: Style, width: int) -> list[str]:
    """The grid."""
    return [str(puzzle)]


def key(puzzle: WordTrail, style: Style) -> list[str]:
    """Where each word starts."""
    return ["\n".join(f"{word.text}: {place(word.cells[0])}" for word in puzzle.words)]


def figure(puzzle: WordTrail) -> Figure:
    """The grid, where no script runs."""
    return Figure(puzzle.grid)


def sheet(puzzle: WordTrail, style: Style) -> dict[str, Any]:
    """What sheet.typ lays out."""
    return {"rows": [" ".join(row) for row in puzzle.grid], "words": [word.text for word in puzzle.words]}


def display(puzzle: WordTrail, lists: Lists) -> dict[str, Any]:
    """What player.js needs beside the puzzle."""
    return {}
