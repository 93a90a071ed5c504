"""A whole puzzle book: gather, make, order and typeset."""

import os
from collections.abc import Iterable, Mapping
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from letterloom import limits
from letterloom.api.book_puzzles import Runner, different_ladders, filled, graded, levels_for, mixed, order_for
from letterloom.api.book_sources import Gathering, Material, raise_all
from letterloom.api.doublets import doublet_series
from letterloom.api.entries import Entries, entries_of
from letterloom.api.ladders import ladder_series
from letterloom.api.searches import block_list
from letterloom.api.series import seed_or_new
from letterloom.document import Puzzle, to_json
from letterloom.errors import InputError, LetterloomError, Notify, counted, require_choice, warn
from letterloom.files.books import WordList
from letterloom.files.builtin import LEVELS
from letterloom.files.saving import require_not_input, write_files
from letterloom.files.source import File, PathLike, Source
from letterloom.files.themes import Theme
from letterloom.render.paper import LEAST_PAGES, MOST_PAGES, Style, book_page, roomy_side, widest_side
from letterloom.search.puzzle import WordSearch
from letterloom.search.shapes import as_size


class Book(NamedTuple):
    """A finished book, with the seed that would make it again."""

    pdf: bytes
    pages: int
    puzzles: list[Puzzle]
    seed: int

    def __repr__(self) -> str:
        """A summary, since the whole would fill a terminal many times."""
        return f"<Book of {counted(len(self.puzzles), 'puzzle')} on {counted(self.pages, 'page')}>"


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

    book_page(trim)  # each argument is tried before the work, not after
    seed = seed_or_new(seed)
    rng, outputs = Random(seed), _outputs(path, save_puzzles)
    require_choice(level or "hard", LEVELS, "level")
    levels = partial(levels_for, [level] if level else LEVELS if easy_to_hard else [])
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
    blocked = entries_of(found.opened(block) if isinstance(block, str | os.PathLike) else block or ())
    block_list(blocked)
    require_not_input(outputs, [*found.paths, *([font] if isinstance(font, str | os.PathLike) else [])])
    items = _counted_out(found.items, count, notify)
    if not (items or ladders or doublets):
        raise InputError("A book needs word lists, saved puzzles or a theme.", option="theme", suggestion="all")
    total = len(items) + ladders + doublets
    limits.require_range(total, 1, limits.PUZZLES, "The number of puzzles in a book")

    page = book_page(trim, 2 * total + 12)  # as thick as the book is ever likely to be
    sides = roomy_side(page, large_print), widest_side(page, large_print)
    shared = {"size": size, "pick": pick, "strip_accents": strip_accents, "block": blocked}
    lists = [item for item in items if isinstance(item, WordList | Theme)]
    orders = [
        order_for(item, shared | {"level": its_level or "hard", "seed": rng.randrange(10**9)}, sides)
        for item, its_level in zip(lists, levels(len(lists)), strict=True)
    ]
    outcomes = list(runner(filled, orders))
    raise_all([it for it in outcomes if isinstance(it, LetterloomError)])
    made = (it for it in outcomes if isinstance(it, WordSearch))
    puzzles = mixed(
        [item if isinstance(item, Puzzle) else next(made) for item in items],
        list(different_ladders(ladder_series, levels(ladders), rng)),
        list(different_ladders(doublet_series, levels(doublets), rng)),
    )
    puzzles = graded(puzzles) if easy_to_hard else puzzles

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


def _subtitle(count: int, large_print: bool) -> str:
    """What the title page says unless told otherwise."""
    return counted(count, "puzzle") + (" in large print" if large_print else ", with solutions")
