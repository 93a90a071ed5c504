"""Play, solve and make word ladders and word searches.

These names are the whole public library. Each is imported on first use, so that a command pays only for
what it does.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from letterloom.api.books import make_book as make_book
    from letterloom.api.checking import check as check
    from letterloom.api.doublets import make_doublet as make_doublet
    from letterloom.api.exporting import save as save
    from letterloom.api.graph import WordGraph as WordGraph
    from letterloom.api.grids import solve_search as solve_search
    from letterloom.api.ladders import make_ladder as make_ladder
    from letterloom.api.reading import load as load
    from letterloom.api.reading import read_words as read_words
    from letterloom.api.searches import make_search as make_search
    from letterloom.errors import InputError as InputError
    from letterloom.errors import LetterloomError as LetterloomError
    from letterloom.errors import NoAnswerError as NoAnswerError
    from letterloom.errors import Notice as Notice
    from letterloom.files.themes import themes as themes
    from letterloom.ladder.puzzle import ClueLadder as ClueLadder
    from letterloom.ladder.puzzle import Doublet as Doublet
    from letterloom.ladder.puzzle import Rung as Rung
    from letterloom.search.puzzle import Placement as Placement
    from letterloom.search.puzzle import WordSearch as WordSearch
    from letterloom.words.entry import Entry as Entry
    from letterloom.words.word import Word as Word

__version__ = "1.0.0"

_HOMES = {
    "ClueLadder": "ladder.puzzle",
    "Doublet": "ladder.puzzle",
    "Entry": "words.entry",
    "InputError": "errors",
    "LetterloomError": "errors",
    "NoAnswerError": "errors",
    "Notice": "errors",
    "Placement": "search.puzzle",
    "Rung": "ladder.puzzle",
    "Word": "words.word",
    "WordGraph": "api.graph",
    "WordSearch": "search.puzzle",
    "check": "api.checking",
    "load": "api.reading",
    "make_book": "api.books",
    "make_doublet": "api.doublets",
    "make_ladder": "api.ladders",
    "make_search": "api.searches",
    "read_words": "api.reading",
    "save": "api.exporting",
    "solve_search": "api.grids",
    "themes": "files.themes",
}

if not TYPE_CHECKING:  # hidden from type checkers, so that they still catch a misspelled name
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> object:
        """Import a public name from its home."""
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        """The public names, for completion in a REPL."""
        return [*__all__, "__version__"]
