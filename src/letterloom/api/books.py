"""A whole puzzle book: gather, make, order and typeset."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from letterloom import limits
from letterloom.api.book_sources import Gathering, Material, placed, raise_all
from letterloom.api.ladders import doublet_series, ladder_series
from letterloom.api.searches import Entries, entries_of, make_search
from letterloom.api.series import seed_or_new
from letterloom.document import Puzzle, to_json
from letterloom.errors import InputError, LetterloomError, Notify, counted, require_choice, warn
from letterloom.files.books import WordList
from letterloom.files.builtin import LEVELS
from letterloom.files.saving import require_not_input, write_files
from letterloom.files.source import File, PathLike, Source
from letterloom.files.themes import Theme
from letterloom.ladder.puzzle import ClueLadder
from letterloom.render.paper import LEAST_PAGES, MOST_PAGES, Style, book_page, roomy_side
from letterloom.render.wording import level_of
from letterloom.search.puzzle import WordSearch
from letterloom.search.shapes import as_size

_THEME_SIDES = {"easy": 13, "medium": 15, "hard": 17}
_RUNGS = {"easy": 6, "medium": 7, "hard": 8}


class Book(NamedTuple):
    """A finished book, with the seed that would make it again."""

    pdf: bytes
    pages: int
    puzzles: list[Puzzle]
    seed: int

    def __repr__(self) -> str:
        """A summary, since the whole would fill a terminal many times."""
        return f"<Book of {counted(len(self.puzzles), 'puzzle')} on {counted(self.pages, 'page')}>"


class Order(NamedTuple):
    """One word search to make: where its words came from, and the arguments of `make_search`."""

    place: str
    arguments: dict[str, Any]


Outcome = WordSearch | LetterloomError
Runner = Callable[[Callable[[Order], Outcome], Sequence[Order]], Iterable[Outcome]]


def make_book(
    sources: Material | Iterable[Material] = (),
    path: PathLike | None = None,
    *,
    theme: str | Iterable[str] = (),
    count: int | None = None,
    ladders: int = 0,
    doublets: int = 0,
    level: str | None = None,
    easy_to_hard: bool = False,
    size: int | str | tuple[int, int] | None = None,
    pick: int | None = None,
    strip_accents: bool = False,
    block: Entries | None = None,
    title: str | None = None,
    subtitle: str | None = None,
    author: str = "",
    copyright: str | None = None,
    trim: str = "8.5x11",
    large_print: bool = False,
    font: File | None = None,
    first_word: bool = False,
    mark_changes: bool = False,
    save_puzzles: PathLike | None = None,
    seed: int | None = None,
    encoding: str | None = None,
    notify: Notify = warn,
    runner: Runner = map,
) -> Book:
    """Make a book of checked puzzles, ready to print on demand, and save it if there is a `path`.

    `sources` are files or folders of word lists, saved puzzles, puzzles, or mappings of titles to words.
    `theme` is a built-in theme, a group of them, "all", or several of those. Each list and theme gives one
    word search, or they take turns until there are `count`. `ladders` and `doublets` are mixed in evenly.
    If the sources have several faults, the error has a note for each of the others. `runner` may be an
    executor's `map`, to use more cores.
    """
    from letterloom.render.typeset import FrontMatter, book

    seed, roomiest = seed_or_new(seed), roomy_side(book_page(trim, 300), large_print)
    rng, outputs = Random(seed), _outputs(path, save_puzzles)
    require_choice(level or "hard", LEVELS, "level")
    levels = partial(_levels, [level] if level else LEVELS if easy_to_hard else [])
    for option, number in {"count": count, "pick": pick, "ladders": ladders, "doublets": doublets}.items():
        if number is not None:
            limits.require_range(number, int(option in ("count", "pick")), limits.PUZZLES, option)
    if size is not None and str(size).strip().lower() != "smallest":
        as_size(size)

    found = Gathering(encoding, strip_accents, notify)
    for source in [sources] if isinstance(sources, str | os.PathLike | Source | Puzzle | Mapping) else sources:
        found.add(source)
    found.add_themes([theme] if isinstance(theme, str) else theme, rng)
    raise_all(found.faults)
    require_not_input(outputs, [*found.paths, *(it for it in (font, block) if isinstance(it, str | os.PathLike))])
    items = _counted_out(found.items, count, notify)
    if not (items or ladders or doublets):
        raise InputError("A book needs word lists, saved puzzles or a theme.", option="theme", suggestion="all")
    limits.require_range(len(items) + ladders + doublets, 1, limits.PUZZLES, "The number of puzzles in a book")

    shared = {"size": size, "pick": pick, "strip_accents": strip_accents, "block": entries_of(block or ())}
    lists = [item for item in items if isinstance(item, WordList | Theme)]
    orders = [
        _order(item, shared | {"level": its_level or "hard", "seed": rng.randrange(10**9)}, roomiest)
        for item, its_level in zip(lists, levels(len(lists)), strict=True)
    ]
    outcomes = list(runner(_filled, orders))
    raise_all([it for it in outcomes if isinstance(it, LetterloomError)])
    made = (it for it in outcomes if isinstance(it, WordSearch))
    puzzles = _mixed(
        [item if isinstance(item, Puzzle) else next(made) for item in items],
        list(_ladders(ladder_series, levels(ladders), rng)),
        list(_ladders(doublet_series, levels(doublets), rng)),
    )
    puzzles = _graded(puzzles) if easy_to_hard else puzzles

    rights = f"Copyright © {author}. All rights reserved." if author else ""
    front = FrontMatter(
        title=title or ("Word Searches" if all(isinstance(it, WordSearch) for it in puzzles) else "Word Puzzles"),
        subtitle=_subtitle(len(puzzles), large_print) if subtitle is None else subtitle,
        author=author,
        copyright=rights if copyright is None else copyright,
    )
    style = Style(large_print=large_print, font=font, first_word=first_word, mark_changes=mark_changes)
    pdf, pages = book(puzzles, front, trim, style)
    if not LEAST_PAGES <= pages <= MOST_PAGES:
        notify(f"The book has {pages:,} pages; Amazon KDP is reported to print from {LEAST_PAGES} to {MOST_PAGES}.")
    contents = {".pdf": pdf, ".json": "".join(f"{to_json(puzzle)}\n" for puzzle in puzzles).encode()}
    write_files({output: contents[output.suffix.lower()] for output in outputs})
    return Book(pdf, pages, puzzles, seed)


def _outputs(path: PathLike | None, save_puzzles: PathLike | None) -> list[Path]:
    """The files to write, refusing a bad name before the work and not after."""
    wanted = [(Path(name), end) for name, end in ((path, ".pdf"), (save_puzzles, ".json")) if name is not None]
    for output, end in wanted:
        if output.suffix.lower() != end:
            raise InputError(f"{output}: the name must end in {end}.", option="output")
        if not output.parent.is_dir():
            raise InputError(f"{output}: there is no folder {output.parent}.", option="output")
    return [output for output, _ in wanted]


def _counted_out(
    items: list[WordList | Theme | Puzzle], count: int | None, notify: Notify
) -> list[WordList | Theme | Puzzle]:
    """The items, cut short or with their lists and themes taking further turns, so that there are `count`."""
    if count is None:
        return items
    if left_out := sum(not isinstance(item, Theme) for item in items[count:]):
        notify(f"Left out the last {left_out:,} of the lists and saved puzzles, to keep to a count of {count:,}.")
    lists = [item for item in items if not isinstance(item, Puzzle)]
    if count > len(items) and not lists:
        fault = f"There is no list or theme to make {counted(count, 'puzzle')} from."
        raise InputError(fault, option="theme", suggestion="all")
    return [*items, *islice(cycle(lists), count)][:count]


def _levels(choices: Sequence[str], count: int) -> list[str | None]:
    """A level for each of so many puzzles: the choices in equal runs, or None where the maker is to choose."""
    return [choices[number * len(choices) // count] if choices else None for number in range(count)]


def _order(item: WordList | Theme, arguments: dict[str, Any], roomiest: int) -> Order:
    """The order for a list or a theme. A theme's grid is sized for the page, unless the user has had a say."""
    if isinstance(item, WordList):
        pick = arguments["pick"] and min(arguments["pick"], len(item.entries))
        return Order(item.place, arguments | {"words": item.entries, "title": item.title, "pick": pick})
    if arguments["size"] is None and arguments["pick"] is None:
        arguments["size"] = min(_THEME_SIDES[arguments["level"]], roomiest)
    return Order(f"The theme {item.name}", arguments | {"theme": item.name})


def _filled(order: Order) -> Outcome:
    """The word search ordered or, so that the other orders still get their turn, why there is none."""
    try:
        return make_search(**order.arguments)
    except LetterloomError as error:
        return placed(error, order.place)


def _ladders(series: Callable[..., Iterator[Puzzle]], levels: list[str | None], rng: Random) -> Iterator[Puzzle]:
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


def _mixed(*runs: Sequence[Puzzle]) -> list[Puzzle]:
    """Several runs of puzzles as one, each spread evenly through it."""
    spread = [((number + 0.5) / len(run), puzzle) for run in runs for number, puzzle in enumerate(run)]
    return [puzzle for _, puzzle in sorted(spread, key=lambda pair: pair[0])]


def _graded(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """The puzzles of each kind from easy to hard, with the kinds mixed as they were."""

    def difficulty(puzzle: Puzzle) -> tuple[int, ...]:
        """The level and area of a word search, and then the number of words."""
        if isinstance(puzzle, WordSearch):
            return LEVELS.index(level_of(puzzle)), len(puzzle.grid) * len(puzzle.grid[0]), len(puzzle.words)
        return (len(_words(puzzle)),)

    kinds = set(map(type, puzzles))
    queues = {kind: iter(sorted((it for it in puzzles if type(it) is kind), key=difficulty)) for kind in kinds}
    return [next(queues[type(puzzle)]) for puzzle in puzzles]


def _subtitle(count: int, large_print: bool) -> str:
    """What the title page says unless told otherwise."""
    return counted(count, "large-print puzzle" if large_print else "puzzle") + ", with solutions"
