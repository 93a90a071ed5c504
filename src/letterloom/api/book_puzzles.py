"""Making the puzzles of a book, and putting them in order."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from letterloom import limits
from letterloom.api.book_sources import placed
from letterloom.api.ladders import ladder_series
from letterloom.api.searches import make_search
from letterloom.document import Puzzle
from letterloom.errors import LetterloomError, NoAnswerError
from letterloom.files.books import WordList
from letterloom.files.builtin import LEVELS
from letterloom.files.themes import Theme
from letterloom.ladder.puzzle import ClueLadder
from letterloom.render.wording import level_of
from letterloom.search.puzzle import WordSearch

_THEME_SIDES = {"easy": 13, "medium": 15, "hard": 17}
_RUNGS = {"easy": 6, "medium": 7, "hard": 8}
_TIGHTEST = 0.8  # letters to a cell; up to this, a smaller grid is found at once


class Order(NamedTuple):
    """A word search to make: its source, the arguments of `make_search`, and sizes to shrink to."""

    place: str
    arguments: dict[str, Any]
    sides: tuple[int, int]


Outcome = WordSearch | LetterloomError
Runner = Callable[[Callable[[Order], Outcome], Sequence[Order]], Iterable[Outcome]]


def levels_for(choices: Sequence[str], count: int) -> list[str | None]:
    """A level for each of so many puzzles: the choices in equal runs, or None where the maker is to choose."""
    return [choices[number * len(choices) // count] if choices else None for number in range(count)]


def order_for(item: WordList | Theme, arguments: dict[str, Any], sides: tuple[int, int]) -> Order:
    """The order for a list or a theme. `sides` are the largest grids that suit the page, and that fit it at all."""
    if arguments["size"] is not None:
        sides = (limits.MAKE_SIDE, limits.MAKE_SIDE)
    if isinstance(item, WordList):
        pick = arguments["pick"] and min(arguments["pick"], len(item.entries))
        return Order(item.place, arguments | {"words": item.entries, "title": item.title, "pick": pick}, sides)
    if arguments["size"] is None and arguments["pick"] is None:
        arguments = arguments | {"size": min(_THEME_SIDES[arguments["level"]], sides[0])}
    return Order(f"The theme {item.name}", arguments | {"theme": item.name}, sides)


def filled(order: Order) -> Outcome:
    """The word search ordered or, so that the other orders still get their turn, why there is none."""
    try:
        puzzle = make_search(**order.arguments)
    except LetterloomError as error:
        return placed(error, order.place)
    lengths = [len(word.cells) for word in puzzle.words]
    for side in order.sides:
        if max(lengths) <= side < len(puzzle.grid) and sum(lengths) <= _TIGHTEST * side**2:
            with suppress(NoAnswerError):
                return make_search(**dict[str, Any](order.arguments, size=side))
    return puzzle


def different_ladders(
    series: Callable[..., Iterator[Puzzle]], levels: list[str | None], rng: Random
) -> Iterator[Puzzle]:
    """A different ladder for each of the levels."""
    seen = set()
    for level in dict.fromkeys(levels):
        rungs = _RUNGS[level or "medium"] if series is ladder_series else None
        made = series(level=level or "medium", rungs=rungs, seed=rng.randrange(10**9))
        for puzzle in islice((it for it in made if _words(it) not in seen), levels.count(level)):
            seen.add(_words(puzzle))
            yield puzzle


def _words(puzzle: Puzzle) -> frozenset[str]:
    """The words of a puzzle."""
    if isinstance(puzzle, WordSearch):
        return frozenset(word.text for word in puzzle.words)
    return frozenset((rung.word for rung in puzzle.rungs) if isinstance(puzzle, ClueLadder) else puzzle.solution)


def mixed(*runs: Sequence[Puzzle]) -> list[Puzzle]:
    """Several runs of puzzles as one, each spread evenly through it."""
    spread = [((number + 0.5) / len(run), puzzle) for run in runs for number, puzzle in enumerate(run)]
    return [puzzle for _, puzzle in sorted(spread, key=lambda pair: pair[0])]


def graded(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """The puzzles of each kind from easy to hard, with the kinds mixed as they were."""

    def difficulty(puzzle: Puzzle) -> tuple[int, ...]:
        """The level and area of a word search, and then the number of words."""
        if isinstance(puzzle, WordSearch):
            return LEVELS.index(level_of(puzzle)), len(puzzle.grid) * len(puzzle.grid[0]), len(puzzle.words)
        return (len(_words(puzzle)),)

    kinds = set(map(type, puzzles))
    queues = {kind: iter(sorted((it for it in puzzles if type(it) is kind), key=difficulty)) for kind in kinds}
    return [next(queues[type(puzzle)]) for puzzle in puzzles]
