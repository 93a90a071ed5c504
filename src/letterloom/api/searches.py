"""Making word searches."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random

from letterloom import limits
from letterloom.api.entries import Entries, entries_of
from letterloom.api.series import first_of, seed_or_new
from letterloom.errors import InputError, NoAnswerError, Notify, counted, quoted, warn
from letterloom.files import builtin_words
from letterloom.files.masks import read_mask
from letterloom.files.source import File, as_source
from letterloom.files.themes import theme_named
from letterloom.letters import cells
from letterloom.search.entries import distinct_entries
from letterloom.search.grid import Direction, as_directions
from letterloom.search.levels import level_directions
from letterloom.search.make import Maker, Recipe
from letterloom.search.pick import suited_entries
from letterloom.search.puzzle import WordSearch
from letterloom.search.shapes import SHAPES, Shape, as_shape, as_size
from letterloom.words.entry import Entry

_KEYWORDS_HIDDEN = 8


def block_list(extra: Entries | None) -> frozenset[str]:
    """The built-in block list, with any of the user's."""
    added = [entry.text for entry in entries_of(extra or ())]
    if short := next((text for text in added if len(cells(text)) < 2), None):
        raise InputError(f"{quoted(short)} is too short to block: it needs two letters or more.", option="block")
    return builtin_words.blocked_words().union(added) if added else builtin_words.blocked_words()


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
    is_pool = pick is not None and not chosen
    own = entries_of(words or (), None if is_pool else limits.ENTRIES)
    own = distinct_entries(own, notify, strip_accents, is_pool) if own or not chosen else []
    recipe = Recipe(
        entries=own,
        title=title if title is not None else chosen.title if chosen else "Word search",
        directions=directions_or(directions, level_directions(level, (entry.text for entry in own))),
        shape=outline,
        blocked=block_list(block),
        custom_block=bool(block),
        message=message or None,
        decoys=level == "hard",
        lower_case=lower_case,
        strip_accents=strip_accents,
    )
    if pick is not None:
        limits.require_range(pick, 1, min(len(chosen.entries if chosen else own), limits.ENTRIES), "pick")
    made: set[object] = set()
    first_seed = seed_or_new(seed)
    for next_seed in count(first_seed):
        entries, rng = own, Random(next_seed)
        if chosen:
            entries = suited_entries(recipe, chosen.entries, fixed, level, pick, rng)
        elif pick:
            entries = [own[i] for i in sorted(rng.sample(range(len(own)), pick))]
        maker = Maker(replace(recipe, entries=entries), next_seed, seconds)
        try:
            puzzle = maker.sized(fixed) if fixed else maker.smallest() if is_smallest else maker.comfortable()
        except NoAnswerError:
            if fixed and pick:  # name a size that fits the worst draw, and so every other
                pool = [Entry(text) for text in chosen.entries] if chosen else own
                longest = sorted(pool, key=lambda entry: -len(cells(entry.text)))[:pick]
                Maker(replace(recipe, entries=[*own * bool(chosen), *longest]), next_seed, seconds).sized(fixed)
            raise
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


def directions_or(names: Iterable[str] | None, otherwise: tuple[Direction, ...]) -> tuple[Direction, ...]:
    """Directions from a list of names, or from one string with commas."""
    return otherwise if names is None else as_directions(names.split(",") if isinstance(names, str) else names)


def keyword_puzzle(rng: Random) -> WordSearch:
    """A puzzle for the classic game: C++ keywords in rows, and no keyword readable but those hidden."""
    keywords = theme_named("cpp-keywords").entries
    alone = [word for word in keywords if not any(it in word or it[::-1] in word for it in keywords if it != word)]
    hidden = rng.sample(alone, _KEYWORDS_HIDDEN)
    return make_search(hidden, size=(16, 8), directions="E,W", level="easy", block=keywords, seed=rng.getrandbits(30))
