"""Requests to solve a ladder or a grid. The answers have the keys that `--json` prints."""

from typing import Any

from letterloom.api.answers import LadderFinder
from letterloom.api.grids import GridQuestion, grid_answer, grid_in
from letterloom.errors import InputError, Notify
from letterloom.options import declared
from letterloom.web.forms import Form, Upload, blaming, form_for, given, source_of

_LONG_SECONDS = 1.5


class Ends(Form, frozen=True):
    """Two words to join."""

    start: str
    end: str
    long: bool = False


class PastedGrid(Form, frozen=True):
    """A grid to solve."""

    grid: Upload


LADDER_FORM = form_for("Ladder", declared(LadderFinder), Ends)
GRID_FORM = form_for("Grid", declared(GridQuestion), PastedGrid)


def solve_ladder(form: Ends, notify: Notify) -> dict[str, Any]:
    """The best of the shortest ladders with the graph of them all, or else a long one."""
    finder = LadderFinder(**given(form, declared(LadderFinder), notify))
    graph = finder.graph
    for option, word in {"start": form.start, "end": form.end}.items():
        with blaming(option):
            if not word.strip():
                raise InputError("Please enter a word.")
            graph.neighbours(word)
    if form.long:
        return finder.long(form.start, form.end, seconds=_LONG_SECONDS)
    return finder.shortest(form.start, form.end, drawn=True)


def solve_search(form: PastedGrid, notify: Notify) -> dict[str, Any]:
    """The grid as it was read, and every occurrence of the words."""
    with blaming("grid"):
        file = grid_in(source_of(form.grid, "grid", notify))
    solution = GridQuestion(**given(form, declared(GridQuestion), notify)).solve(file, notify)
    return {**grid_answer(solution), "grid": file.grid.rows}
