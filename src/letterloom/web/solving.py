"""Requests to solve a ladder or a grid. The answers have the keys that `--json` prints."""

from typing import Any

from letterloom.api.graph import WordGraph
from letterloom.api.grids import solve_grid
from letterloom.errors import InputError, Notify
from letterloom.files.grids import read_grid
from letterloom.files.wordlists import read_entries, read_single_words
from letterloom.letters import fold
from letterloom.web.uploads import Form, Upload, blaming, read

_LONG_SECONDS = 1.5


class LadderQuestion(Form, frozen=True):
    """Two words to join."""

    start: str
    end: str
    words: Upload | None = None
    long: bool = False


class GridQuestion(Form, frozen=True):
    """A grid, and what to look for in it."""

    grid: Upload
    words: Upload | None = None
    min_length: int | None = None


def solve_ladder(question: LadderQuestion, notify: Notify) -> dict[str, Any]:
    """The best of the shortest ladders with the graph of them all, or else a long one."""
    graph = WordGraph(read(question.words, read_single_words, "words", notify) if question.words else None)
    ends = {"start": fold(question.start), "end": fold(question.end)}
    for option, word in ends.items():
        with blaming(option):
            if not word:
                raise InputError("Please enter a word.")
            graph.neighbours(word)
    if question.long:
        long = graph.long(*ends.values(), seconds=_LONG_SECONDS)
        return {**ends, "steps": long.steps, "optimal": long.optimal, **long._asdict()}
    every = graph.all_shortest(*ends.values())
    picture = {"layers": every.layers, "edges": every.edges}
    return {**ends, "steps": every.steps, "ladder": every.best, "count": every.count, **picture}


def solve_search(question: GridQuestion, notify: Notify) -> dict[str, Any]:
    """The grid as it was read, and every occurrence of the words."""
    file = read(question.grid, read_grid, "grid", notify)
    words = read(question.words, read_entries, "words", notify) if question.words else None
    solution = solve_grid(file, words, None, question.min_length, notify)
    return {**solution._asdict(), "found": [find._asdict() for find in solution.found], "grid": file.grid.rows}
