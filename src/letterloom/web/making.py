"""Requests for a puzzle to play: a new one from a recipe, or one that was shared."""

import datetime
from collections.abc import Iterator
from random import Random
from typing import Any

from msgspec.structs import asdict, replace

from letterloom.api.checking import require_sound
from letterloom.api.doublets import daily_doublet, doublet_series
from letterloom.api.exporting import steps_to_go
from letterloom.api.ladders import ladder_series
from letterloom.api.searches import keyword_puzzle, search_series
from letterloom.document import Puzzle
from letterloom.errors import InputError, Notify, require_choice
from letterloom.files.dictionaries import read_dictionary
from letterloom.files.documents import read_puzzle
from letterloom.files.wordlists import read_entries
from letterloom.render.page import playable
from letterloom.search.shapes import SHAPES
from letterloom.web.links import from_link, to_link
from letterloom.web.uploads import Form, Upload, blaming, read

# Giving up early leaves time to find a size that does fit.
_PACKING_SECONDS = 1.5


class SearchRecipe(Form, frozen=True, tag_field="kind", tag="word-search"):
    """The options of `search make`."""

    words: Upload | None = None
    theme: str | None = None
    pick: int | None = None
    size: int | str | None = None
    level: str = "hard"
    shape: str = "square"
    message: str | None = None
    title: str | None = None
    clues: bool = True
    lower_case: bool = False
    strip_accents: bool = False
    seed: int | None = None

    def series(self, notify: Notify) -> Iterator[Puzzle]:
        """Puzzles that differ."""
        require_choice(self.shape, list(SHAPES), "shape")  # anything else would be taken for a path
        options = asdict(self)
        words, clues = options.pop("words"), options.pop("clues")
        entries = read(words, read_entries, "words", notify) if words else []
        pairs = [(entry.text, entry.clue if clues else None) for entry in entries]
        return search_series(pairs, seconds=_PACKING_SECONDS, notify=notify, **options)


class _LadderRecipe(Form, frozen=True, tag_field="kind"):
    """The options that both kinds of ladder take."""

    rungs: int | None = None
    letters: int | None = None
    start: str | None = None
    end: str | None = None
    level: str = "medium"
    title: str | None = None
    seed: int | None = None


class ClueRecipe(_LadderRecipe, frozen=True, tag="clue-ladder"):
    """The options of `ladder make`."""

    dictionary: Upload | None = None

    def series(self, notify: Notify) -> Iterator[Puzzle]:
        """Puzzles that differ."""
        options = asdict(self)
        options["dictionary"] = (
            read(self.dictionary, read_dictionary, "dictionary", notify) if self.dictionary else None
        )
        return ladder_series(notify=notify, **options)


class DoubletRecipe(_LadderRecipe, frozen=True, tag="doublet"):
    """The options of `ladder make --kind doublet`."""

    def series(self, notify: Notify) -> Iterator[Puzzle]:
        """Puzzles that differ."""
        return doublet_series(**asdict(self))


class DailyRecipe(Form, frozen=True, tag_field="kind", tag="daily"):
    """The doublet of a day. The player's own calendar says which day it is."""

    date: datetime.date

    def series(self, notify: Notify) -> Iterator[Puzzle]:
        """The one puzzle."""
        yield daily_doublet(self.date)


class KeywordRecipe(Form, frozen=True, tag_field="kind", tag="keywords"):
    """The classic game of C++ keywords in rows."""

    seed: int | None = None

    def series(self, notify: Notify) -> Iterator[Puzzle]:
        """Fresh puzzles."""
        rng = Random(self.seed)
        while True:
            yield replace(keyword_puzzle(rng), title="C++ keywords")


Recipe = SearchRecipe | ClueRecipe | DoubletRecipe | DailyRecipe | KeywordRecipe


class Shared(Form, frozen=True):
    """A puzzle from elsewhere."""

    link: str | None = None
    file: Upload | None = None


def make(recipe: Recipe, notify: Notify) -> dict[str, Any]:
    """A new puzzle."""
    return _game(next(recipe.series(notify)))


def open_shared(shared: Shared, notify: Notify) -> dict[str, Any]:
    """The puzzle in a link or a file, if it keeps every rule."""
    if (shared.link is None) == (shared.file is None):
        raise InputError("Give either a link or a file.")
    with blaming("link" if shared.file is None else "file"):
        puzzle = from_link(shared.link or "") if shared.file is None else read(shared.file, read_puzzle, "file", notify)
        require_sound([puzzle])
        return _game(puzzle)


def _game(puzzle: Puzzle) -> dict[str, Any]:
    """A puzzle ready to be played and shared."""
    return {**playable(puzzle, steps_to_go(puzzle)), "link": to_link(puzzle)}
