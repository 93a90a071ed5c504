"""A whole puzzle book: gather, make, order and typeset."""

import os
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from random import Random
from statistics import mode
from typing import TYPE_CHECKING, Any, NamedTuple

from letterloom.api.book_options import BookOptions, book_options
from letterloom.api.book_puzzles import Runner, puzzles_for
from letterloom.api.book_sources import Gathering, Material, raise_all
from letterloom.api.checking import require_sound
from letterloom.api.reading import open_list, read_puzzles
from letterloom.api.showing import mention_lacks, sheets_of
from letterloom.errors import InputError, Notify, warn
from letterloom.files.decoding import text_of
from letterloom.files.entries import Entries
from letterloom.files.foreign import mention_language
from letterloom.files.overrule import Overrule
from letterloom.files.saving import require_not_input, require_savable, write_files
from letterloom.files.source import File, PathLike, Source, as_source
from letterloom.kinds import all_kinds, kind_of
from letterloom.kinds.document import to_json
from letterloom.kinds.kind import Kind
from letterloom.kinds.puzzle import Lists, Puzzle
from letterloom.kinds.series import seed_or_new
from letterloom.languages import Language, language_named
from letterloom.options import own_values
from letterloom.phrases import counted
from letterloom.render.kdp import page_count_fault
from letterloom.render.paper import Style
from letterloom.words.entry import WordList

if TYPE_CHECKING:
    from letterloom.render.typeset import FrontMatter


class _Inside(NamedTuple):
    """The parts of a book that it unpacks to."""

    pdf: bytes
    pages: int
    puzzles: list[Puzzle]
    seed: int


class Book(_Inside):
    """A finished book, with the seed that would make it again, and its `cover` as a PDF if one was asked for."""

    cover: bytes | None = None

    def __repr__(self) -> str:
        """A summary, since the whole would fill a terminal many times."""
        return f"<Book of {counted(len(self.puzzles), 'puzzle')} on {counted(self.pages, 'page')}>"


def make_book(
    sources: Material | Iterable[Material] = (),
    path: PathLike | None = None,
    *,
    theme: str | Iterable[str] = (),
    audience: str | None = None,
    not_in: File | Iterable[File] | None = None,
    language: str | None = None,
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
    intro: File | None = None,
    style: str = "classic",
    trim: str = "8.5x11",
    solutions_per_page: int | None = None,
    large_print: bool = False,
    font: File | None = None,
    first_word: bool = False,
    mark_changes: bool = False,
    cover: PathLike | bool | None = None,
    stock: str = "white",
    back_text: str | None = None,
    cover_picture: File | None = None,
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
    word search, or they take turns until there are `count`. `ladders`, `doublets`, `jumbled` and `trails` are
    mixed in evenly; with `count=0`, the lists and themes give only trails.
    `cover` is where to save the cover, or True to have it only as `Book.cover`.
    If the sources have several faults, the error has a note for each of the others. `runner` may be an
    executor's `map`, to use more cores. The command's other `options`, such as `shape`, `lower_case`, `upward`
    and `rungs`, have the names that the makers give them; and `layout`, `header`, `sheet` and
    `separator` are those of `open_list`.
    """
    arguments, taken = locals() | options, {option.name: option for option in book_options()}
    how = own_values(Overrule, options)
    for name in options.keys() - taken.keys() - how.keys():
        raise TypeError(f"make_book() got an unexpected keyword argument {name!r}")
    seed = seed_or_new(seed)
    rng, outputs = (
        Random(seed),
        _outputs(book=path, cover=None if isinstance(cover, bool) else cover, puzzles=save_puzzles),
    )

    opener = partial(open_list, encoding=encoding, notify=notify, **how)
    found = Gathering(opener, arguments, notify)
    values = {name: arguments[name] for name in taken if name in arguments}
    values |= {name: found.opened(value) for name, value in values.items() if taken[name].is_path(value)}
    values["theme"] = _several(theme)
    book, printing = BookOptions(**own_values(BookOptions, values)), Style(**own_values(Style, values))
    introduction = text_of(as_source(book.intro)) if book.intro else ""
    volumes = [it if isinstance(it, Source) else found.opened(it) for it in _several(book.not_in or ())]
    earlier = [puzzle for volume in volumes for puzzle in read_puzzles(volume)]
    for source in (materials := _several(sources)):
        found.add(source)
    found.add_themes(book.themes or (["all"] if book.audience and count and not materials else []), book.readers, rng)
    raise_all(found.faults)
    require_not_input(outputs.values(), found.paths)
    turns = found.turns(count, book.readers, earlier, rng)
    items = [*turns.items, *turns.further]
    mention_language(
        ([entry.text for entry in it.entries] for it in items if isinstance(it, WordList)), language, notify
    )
    if saved := [item for item in items if isinstance(item, Puzzle)]:
        require_sound(saved, Lists(block=values["block"]), notify)

    puzzles = puzzles_for(turns, earlier, values, rng, runner, notify)
    mention_lacks(puzzles, printing, notify)
    tongue = language_of(puzzles, language)
    front = front_matter(puzzles, book, printing, tongue)._replace(intro=introduction)
    made = Book(*_typeset(puzzles, front, book, printing, tongue, notify), puzzles, seed)
    if fault := page_count_fault(made.pages, book.trim, book.stock):
        notify(fault)
    if cover:
        from letterloom.api.book_cover import cover_of

        made.cover = cover_of(puzzles, made.pages, front, book, printing, notify, language=tongue)
    saved_puzzles = "".join(f"{to_json(puzzle)}\n" for puzzle in puzzles).encode()
    contents = {"book": made.pdf, "cover": made.cover or b"", "puzzles": saved_puzzles}
    write_files({output: contents[part] for part, output in outputs.items()})
    return made


def language_of(puzzles: list[Puzzle], code: str | None) -> Language:
    """The language of a book's own pages: the one named, or else that of most of its puzzles."""
    return language_named(code or mode(it.language for it in puzzles))


def front_matter(puzzles: list[Puzzle], options: BookOptions, style: Style, language: Language) -> "FrontMatter":
    """What a book says of itself, unless told otherwise."""
    from letterloom.render.typeset import FrontMatter

    kinds = _kinds_in(puzzles)
    own_title = kinds[0].in_books.title if len(kinds) == 1 else ""
    title = language.say(own_title) if own_title else language.say("Word Puzzles")
    if style.large_print:
        subtitle = language.plural("{n} puzzle in large print", "{n} puzzles in large print", len(puzzles))
    else:
        subtitle = language.plural("{n} puzzle, with solutions", "{n} puzzles, with solutions", len(puzzles))
    rights = language.say("Copyright © {author}. All rights reserved.", author=options.author) if options.author else ""
    return FrontMatter(
        title=options.title or title,
        subtitle=subtitle if options.subtitle is None else options.subtitle,
        author=options.author,
        copyright=rights if options.copyright is None else options.copyright,
    )


def _typeset(
    puzzles: list[Puzzle], front: "FrontMatter", options: BookOptions, style: Style, language: Language, notify: Notify
) -> tuple[bytes, int]:
    """The inside of the book as a PDF, and how many pages it has."""
    from letterloom.render.typeset import Design, book

    design = Design(options.trim, options.style, options.solutions_per_page, options.copyright is None, language)
    rules = [
        (kind.folder.name, kind.in_books.heading, _rules(kind, puzzles, style, language)) for kind in _kinds_in(puzzles)
    ]
    return book(sheets_of(puzzles, style), front, rules, design, style, notify)


def _kinds_in(puzzles: list[Puzzle]) -> list[Kind[Any]]:
    """The kinds that are in a book, in the table's order."""
    return [kind for kind in all_kinds() if any(kind_of(puzzle) is kind for puzzle in puzzles)]


def _rules(kind: Kind[Any], puzzles: list[Puzzle], style: Style, language: Language) -> str:
    """How to play a kind, with whatever its puzzles here add to that, said once."""
    further = dict.fromkeys(kind.in_books.further_rules(it, language) for it in puzzles if kind_of(it) is kind)
    return " ".join(filter(None, [kind.in_books.rules(style, language), *further]))


def _several(given: Any) -> list[Any]:
    """An argument that may be one thing or several, as a list."""
    return [given] if isinstance(given, str | os.PathLike | Source | Puzzle | Mapping) else list(given)


def _outputs(**names: PathLike | None) -> dict[str, Path]:
    """The file to write for each part of a book, refusing a bad name before the work and not after."""
    outputs = {part: Path(name) for part, name in names.items() if name is not None}
    for part, output in outputs.items():
        if output.suffix.lower() != (end := ".json" if part == "puzzles" else ".pdf"):
            raise InputError(f"{output}: the name must end in {end}.", option="cover" if part == "cover" else "output")
    if len({os.path.realpath(it) for it in outputs.values()}) < len(outputs):
        raise InputError(f"{outputs['book']}: the book and its cover need a file each.", option="cover")
    require_savable(outputs.values())
    return outputs
