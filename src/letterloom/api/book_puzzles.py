"""Making the puzzles of a book, and putting them in order."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from letterloom.api.book_sources import placed
from letterloom.errors import LetterloomError
from letterloom.files.themes import Theme
from letterloom.kinds import kind_of
from letterloom.kinds.kind import FromList, Kind
from letterloom.kinds.puzzle import Puzzle
from letterloom.render.paper import Page
from letterloom.words.entry import WordList


class Order(NamedTuple):
    """A puzzle to make from a list or a theme, perhaps in another process."""

    make: FromList
    item: WordList | Theme
    options: Any
    page: Page
    large_print: bool


Runner = Callable[[Callable[[Order], Puzzle | LetterloomError], Sequence[Order]], Iterable[Puzzle | LetterloomError]]


def filled(order: Order) -> Puzzle | LetterloomError:
    """The puzzle ordered or, so that the other orders still get their turn, why there is none."""
    try:
        return order.make(order.item, order.options, order.page, order.large_print)
    except LetterloomError as error:
        return placed(error, order.item.place if isinstance(order.item, WordList) else f"The theme {order.item.name}")


def levels_for(choices: Sequence[str], count: int) -> list[str | None]:
    """A level for each of so many puzzles: the choices in equal runs, or None where the maker is to choose."""
    return [choices[number * len(choices) // count] if choices else None for number in range(count)]


def at_level(options: Any, level: str | None, rng: Random) -> Any:
    """A kind's options with a seed of their own, and with the level if there is one and the kind has levels."""
    seeded = replace(options, seed=rng.randrange(10**9))
    return replace(seeded, level=level) if level and hasattr(options, "level") else seeded


def dealt(kind: Kind[Any], options: Any, levels: list[str | None], rng: Random) -> Iterator[Puzzle]:
    """A different puzzle of a kind for each of the levels."""
    seen = set()
    for level in dict.fromkeys(levels):
        made = (kind.in_books.series or kind.recipe.series)(at_level(options, level, rng))
        for puzzle in islice((it for it in made if frozenset(kind.words(it)) not in seen), levels.count(level)):
            seen.add(frozenset(kind.words(puzzle)))
            yield puzzle


def mixed(*runs: Sequence[Puzzle]) -> list[Puzzle]:
    """Several runs of puzzles as one, each spread evenly through it."""
    spread = [((number + 0.5) / len(run), puzzle) for run in runs for number, puzzle in enumerate(run)]
    return [puzzle for _, puzzle in sorted(spread, key=lambda pair: pair[0])]


def graded(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """The puzzles of each kind from easy to hard, with the kinds mixed as they were."""
    types = set(map(type, puzzles))
    queues = {each: iter(sorted((it for it in puzzles if type(it) is each), key=_difficulty)) for each in types}
    return [next(queues[type(puzzle)]) for puzzle in puzzles]


def _difficulty(puzzle: Puzzle) -> tuple[int, ...]:
    """How hard a puzzle is among those of its kind."""
    kind = kind_of(puzzle)
    return kind.in_books.difficulty(puzzle) if kind.in_books.difficulty else (len(kind.words(puzzle)),)
