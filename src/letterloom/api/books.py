"""A whole puzzle book: gather, make, order and typeset."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from letterloom import limits
from letterloom.api.book_options import BookOptions, book_options
from letterloom.api.book_puzzles import Order, Runner, at_level, dealt, filled, graded, levels_for, mixed
from letterloom.api.book_sources import Gathering, Material, raise_all
from letterloom.api.checking import require_sound
from letterloom.api.reading import open_list
from letterloom.api.showing import sheets_of
from letterloom.errors import InputError, LetterloomError, Notify, require_choice, warn
from letterloom.files.decoding import text_of
from letterloom.files.entries import Entries
from letterloom.files.overrule import Overrule
from letterloom.files.saving import require_not_input, require_savable, write_files
from letterloom.files.source import File, PathLike, Source, as_source
from letterloom.files.themes import Theme
from letterloom.kinds import all_kinds, kind_of
from letterloom.kinds.document import to_json
from letterloom.kinds.kind import Kind
from letterloom.kinds.puzzle import Lists, Puzzle
from letterloom.kinds.series import seed_or_new
from letterloom.levels import LEVELS
from letterloom.options import own_values
from letterloom.phrases import counted
from letterloom.render.paper import LEAST_PAGES, MOST_PAGES, Style, book_page
from letterloom.words.entry import WordList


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
    **options: Any,
) -> Book:
    """Make a book of checked puzzles, ready to print on demand, and save it if there is a `path`.

    `sources` are files or folders of word lists, saved puzzles, puzzles, or mappings of titles to words.
    `theme` is a built-in theme, a group of them, "all", or several of those. Each list and theme gives one
    word search, or they take turns until there are `count`. `ladders`, `doublets` and `jumbled` are mixed in evenly.
    If the sources have several faults, the error has a note for each of the others. `runner` may be an
    executor's `map`, to use more cores. The command's other `options`, such as `shape`, `lower_case`, `upward`
    and `rungs`, have the names that the makers give them; and `layout`, `header`, `sheet` and `separator` are
    those of `open_list`.
    """
    arguments, taken = locals() | options, {option.name: option for option in book_options()}
    how = own_values(Overrule, options)
    for name in options.keys() - taken.keys() - how.keys():
        raise TypeError(f"make_book() got an unexpected keyword argument {name!r}")
    book_page(trim)  # each argument is tried before the work, not after
    require_choice(level or "hard", list(LEVELS), "level")
    seed = seed_or_new(seed)
    rng, outputs = Random(seed), _outputs(path, save_puzzles)

    opener = partial(open_list, encoding=encoding, notify=notify, **how)
    found = Gathering(opener, strip_accents, notify, is_pool=pick is not None)
    values = {name: arguments[name] for name in taken if name in arguments}
    values |= {name: found.opened(value) for name, value in values.items() if taken[name].is_path(value)}
    for source in [sources] if isinstance(sources, str | os.PathLike | Source | Puzzle | Mapping) else sources:
        found.add(source)
    found.add_themes([theme] if isinstance(theme, str) else theme, rng)
    raise_all(found.faults)
    require_not_input(outputs, found.paths)
    items = _counted_out(found.items, count, notify)
    if saved := [item for item in items if isinstance(item, Puzzle)]:
        require_sound(saved, Lists(block=values["block"]), notify)

    puzzles = _puzzles(items, values, rng, runner, notify)
    pdf, pages = _typeset(puzzles, BookOptions(**own_values(BookOptions, values)), Style(**own_values(Style, values)))
    if not LEAST_PAGES <= pages <= MOST_PAGES:
        notify(f"The book has {pages:,} pages; Amazon KDP is reported to print from {LEAST_PAGES} to {MOST_PAGES}.")
    contents = {".pdf": pdf, ".json": "".join(f"{to_json(puzzle)}\n" for puzzle in puzzles).encode()}
    write_files({output: contents[output.suffix.lower()] for output in outputs})
    return Book(pdf, pages, puzzles, seed)


def _puzzles(
    items: list[WordList | Theme | Puzzle], values: dict[str, Any], rng: Random, runner: Runner, notify: Notify
) -> list[Puzzle]:
    """The book's puzzles in order: one for each item, and the kinds that are dealt by the number mixed in."""
    book = BookOptions(**own_values(BookOptions, values))
    shared = {name: value for name, value in values.items() if not hasattr(book, name)}
    themes = [book.theme] if isinstance(book.theme, str) else list(book.theme)
    told = {"theme": None if "all" in themes else ",".join(themes) or None, "notify": notify}  # to kinds that are dealt
    kinds = [(it, it.recipe.options(**own_values(it.recipe.options, shared)).read()) for it in all_kinds()]
    counts = {kind.in_books.counted_by: values.get(kind.in_books.counted_by, 0) for kind, _ in kinds}
    for option, number in counts.items():
        limits.require_range(number, 0, limits.PUZZLES, option)
    if not (total := len(items) + sum(counts.values())):
        raise InputError("A book needs word lists, saved puzzles or a theme.", option="theme", suggestion="all")
    limits.require_range(total, 1, limits.PUZZLES, "The number of puzzles in a book")

    levels = partial(levels_for, [book.level] if book.level else list(LEVELS) if book.easy_to_hard else [])
    page = book_page(book.trim, 2 * total + 12)  # as thick as the book is ever likely to be
    make, options = next((kind.in_books.from_list, it) for kind, it in kinds if kind.in_books.from_list)
    lists = [item for item in items if not isinstance(item, Puzzle)]
    orders = [
        Order(make, item, at_level(options, level, rng), page, values["large_print"])
        for item, level in zip(lists, levels(len(lists)), strict=True)
    ]
    outcomes = list(runner(filled, orders))
    raise_all([it for it in outcomes if isinstance(it, LetterloomError)])
    made = (it for it in outcomes if isinstance(it, Puzzle))
    puzzles = mixed(
        [item if isinstance(item, Puzzle) else next(made) for item in items],
        *(
            list(
                dealt(
                    kind,
                    replace(options, **own_values(type(options), told)),
                    levels(counts[kind.in_books.counted_by]),
                    rng,
                )
            )
            for kind, options in kinds
        ),
    )
    return graded(puzzles) if book.easy_to_hard else puzzles


def _typeset(puzzles: list[Puzzle], options: BookOptions, style: Style) -> tuple[bytes, int]:
    """The book as a PDF, with whatever it says of itself unless told otherwise, and how many pages it has."""
    from letterloom.render.typeset import Design, FrontMatter, book

    kinds = [kind for kind in all_kinds() if any(kind_of(puzzle) is kind for puzzle in puzzles)]
    is_from_lists = len(kinds) == 1 and kinds[0].in_books.from_list
    subtitle = counted(len(puzzles), "puzzle") + (" in large print" if style.large_print else ", with solutions")
    rights = f"Copyright © {options.author}. All rights reserved." if options.author else ""
    front = FrontMatter(
        title=options.title or (kinds[0].plural.title() if is_from_lists else "Word Puzzles"),
        subtitle=subtitle if options.subtitle is None else options.subtitle,
        author=options.author,
        copyright=rights if options.copyright is None else options.copyright,
        intro=text_of(as_source(options.intro)) if options.intro else "",
    )
    design = Design(options.trim, options.style, options.solutions_per_page, is_signed=options.copyright is None)
    rules = [(kind.folder.name, kind.in_books.heading, _rules(kind, puzzles, style)) for kind in kinds]
    return book(sheets_of(puzzles, style), front, rules, design, style)


def _rules(kind: Kind[Any], puzzles: list[Puzzle], style: Style) -> str:
    """How to play a kind, with whatever its puzzles here add to that, said once."""
    further = dict.fromkeys(kind.in_books.further_rules(it) for it in puzzles if kind_of(it) is kind)
    return " ".join(filter(None, [kind.in_books.rules(style), *further]))


def _outputs(path: PathLike | None, save_puzzles: PathLike | None) -> list[Path]:
    """The files to write, refusing a bad name before the work and not after."""
    wanted = [(Path(name), end) for name, end in ((path, ".pdf"), (save_puzzles, ".json")) if name is not None]
    for output, end in wanted:
        if output.suffix.lower() != end:
            raise InputError(f"{output}: the name must end in {end}.", option="output")
    outputs = [output for output, _ in wanted]
    require_savable(outputs)
    return outputs


def _counted_out(
    items: list[WordList | Theme | Puzzle], count: int | None, notify: Notify
) -> list[WordList | Theme | Puzzle]:
    """The items, cut short or with their lists and themes taking further turns, so that there are `count`."""
    if count is None:
        return items
    limits.require_range(count, 1, limits.PUZZLES, "count")
    if left_out := sum(not isinstance(item, Theme) for item in items[count:]):
        notify(f"Left out the last {left_out:,} of the lists and saved puzzles, to keep to a count of {count:,}.")
    lists = [item for item in items if not isinstance(item, Puzzle)]
    if count > len(items) and not lists:
        fault = f"There is no list or theme to make {counted(count, 'puzzle')} from."
        raise InputError(fault, option="theme", suggestion="all")
    return [*items, *islice(cycle(lists), count)][:count]
