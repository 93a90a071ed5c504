"""Making and solving word searches."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random

from letterloom import limits
from letterloom.api.series import first_of, seed_or_new
from letterloom.errors import InputError, NoAnswerError, Notify, counted, quoted, warn
from letterloom.files import builtin
from letterloom.files.grids import GridFile, read_grid
from letterloom.files.masks import read_mask
from letterloom.files.source import File, Source, as_source
from letterloom.files.themes import theme_named
from letterloom.files.wordlists import read_entries
from letterloom.letters import cells
from letterloom.search.entries import distinct_entries
from letterloom.search.grid import DIRECTIONS, ROW_END, Direction, Grid, as_directions
from letterloom.search.make import Maker, Recipe, level_directions
from letterloom.search.pick import suited_entries
from letterloom.search.puzzle import WordSearch
from letterloom.search.shapes import SHAPES, Shape, as_shape, as_size
from letterloom.search.solve import Solution, solve
from letterloom.words.entry import Entry

Entries = File | Iterable[str | tuple[str, str | None]] | Mapping[str, str | None]

_KEYWORDS_HIDDEN = 8


def entries_of(words: Entries, most: int | None = None) -> list[Entry]:
    """Entries from a file, from a mapping of words to clues, or from words and (word, clue) pairs."""
    if isinstance(words, str | os.PathLike | Source):
        return read_entries(as_source(words), most)
    items = words.items() if isinstance(words, Mapping) else words
    pairs = ((item, None) if isinstance(item, str) else item for item in items)
    return [Entry(text.strip(), clue or None) for text, clue in pairs]


def block_list(extra: Entries | None) -> frozenset[str]:
    """The built-in block list, with any of the user's."""
    added = [entry.text for entry in entries_of(extra or ())]
    if short := next((text for text in added if len(cells(text)) < 2), None):
        raise InputError(f"{quoted(short)} is too short to block: it needs two letters or more.", option="block")
    return builtin.blocked_words().union(added) if added else builtin.blocked_words()


def search_series(
    words: Entries | None = None,
    *,
    theme: str | None = None,
    pick: int | None = None,
    size: int | str | tuple[int, int] | None = None,
    level: str = "hard",
    directions: Iterable[str] | None = None,
    shape: File | None = None,
    message: str | None = None,
    title: str | None = None,
    lower_case: bool = False,
    strip_accents: bool = False,
    block: Entries | None = None,
    seed: int | None = None,
    seconds: float | None = None,
    notify: Notify = warn,
) -> Iterator[WordSearch]:
    """Make a checked word search: every word in it, each just once, and nothing rude.

    `words` is a word list's path, or words, or (word, clue) pairs. A `theme` adds as many of its entries as
    suit the size; `pick` says how many to draw, from the theme or else from `words`. `size` is 15, (15, 12),
    "15x12" or "smallest". `shape` is a name, or the path of a drawing. Words that do not fit raise
    `NoAnswerError`, whose `suggestion` is a size that they do fit.
    """
    outline, chosen = _shape(shape), theme_named(theme) if theme else None
    is_smallest = str(size).strip().lower() == "smallest"
    fixed = None if is_smallest else outline.drawn_size if size is None else as_size(size)
    own = entries_of(words or (), limits.ENTRIES)
    own = distinct_entries(own, notify, strip_accents) if own or not chosen else []
    recipe = Recipe(
        entries=own,
        title=title if title is not None else chosen.title if chosen else "Word search",
        directions=_directions(directions, level_directions(level, own)),
        shape=outline,
        blocked=block_list(block),
        custom_block=bool(block),
        message=message or None,
        decoys=level == "hard",
        lower_case=lower_case,
        strip_accents=strip_accents,
    )
    if pick is not None:
        limits.require_range(pick, 1, len(chosen.entries if chosen else own), "pick")
    made: set[object] = set()
    first_seed = seed_or_new(seed)
    for next_seed in count(first_seed):
        entries, rng = own, Random(next_seed)
        if chosen:
            entries = suited_entries(recipe, chosen.entries, fixed, level, pick, rng)
        elif pick:
            entries = [own[i] for i in sorted(rng.sample(range(len(own)), pick))]
        maker = Maker(replace(recipe, entries=entries), next_seed, seconds)
        puzzle = maker.sized(fixed) if fixed else maker.smallest() if is_smallest else maker.comfortable()
        if puzzle.grid not in made:
            made.add(puzzle.grid)
            yield puzzle
        elif next_seed - first_seed > 2 * len(made) + 50:
            found = counted(len(made), "different puzzle")
            raise NoAnswerError(f"Found only {found} of this size.", option="count", suggestion=str(len(made)))


make_search = first_of(search_series, "make_search")


def is_shape_name(shape: str) -> bool:
    """Whether this is meant as the name of a shape, known or not, and not of a file."""
    return shape.lower() in SHAPES or (shape.isalpha() and not Path(shape).is_file())


def _shape(shape: File | None) -> Shape:
    """The shape with this name, or the one drawn in this file."""
    if shape is None or (isinstance(shape, str) and is_shape_name(shape)):
        return as_shape(shape)
    return as_shape(read_mask(as_source(shape)))


def _directions(names: Iterable[str] | None, otherwise: tuple[Direction, ...]) -> tuple[Direction, ...]:
    """Directions from a list of names, or from one string with commas."""
    return otherwise if names is None else as_directions(names.split(",") if isinstance(names, str) else names)


def keyword_puzzle(rng: Random) -> WordSearch:
    """A puzzle for the classic game: C++ keywords in rows, and no keyword readable but those hidden."""
    keywords = theme_named("cpp-keywords").entries
    alone = [word for word in keywords if not any(it in word or it[::-1] in word for it in keywords if it != word)]
    hidden = rng.sample(alone, _KEYWORDS_HIDDEN)
    return make_search(hidden, size=(16, 8), directions="E,W", level="easy", block=keywords, seed=rng.getrandbits(30))


def grid_of(grid: WordSearch | File | Sequence[Sequence[str]]) -> GridFile:
    """A grid, and its own words if it has them, from a puzzle, a file, a puzzle string or rows."""
    if isinstance(grid, WordSearch):
        return GridFile(Grid.from_rows(grid.grid), [word.text for word in grid.words], grid.strip_accents)
    if isinstance(grid, str) and ("\n" in grid or ROW_END in grid):
        return read_grid(Source("The grid", grid.encode()))
    if isinstance(grid, str | os.PathLike | Source):
        return read_grid(as_source(grid))
    rows = (row if isinstance(row, str) else " ".join(cell or "." for cell in row) for row in grid)
    return read_grid(Source("The grid", "\n".join(rows).encode()))


def solve_search(
    grid: WordSearch | File | Sequence[Sequence[str]],
    words: Entries | None = None,
    *,
    directions: Iterable[str] | None = None,
    min_length: int | None = None,
) -> Solution:
    """Find every occurrence of the words: those given, or the puzzle's own, or else the built-in list.

    `grid` is a puzzle, a file's path, its rows, or one string with a line break or `$` between rows.
    """
    return solve_grid(grid_of(grid), words, directions, min_length, warn)


def solve_grid(
    file: GridFile,
    words: Entries | None,
    directions: Iterable[str] | None,
    min_length: int | None,
    notify: Notify,
) -> Solution:
    """`solve_search` for a grid already read."""
    allowed = _directions(directions, DIRECTIONS)
    if words is None and not file.words:
        least = 3 if min_length is None else min_length
        known = [word for word in builtin.accepted_words() if len(word) >= least]
        return solve(file.grid, known, allowed)._replace(missing=[])
    sought = file.words if words is None else [entry.text for entry in entries_of(words)]
    kept = [word for word in sought if len(cells(word)) >= min_length] if min_length else sought
    if len(kept) < len(sought):
        notify(f"Left out {counted(len(sought) - len(kept), 'word')} of fewer than {min_length} letters.")
    return solve(file.grid, kept, allowed, file.strip_accents)
