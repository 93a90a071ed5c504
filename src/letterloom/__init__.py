"""Play, solve and make word ladders and word searches.

These names are the whole public library. Each is imported on first use, so that a command pays only for
what it does.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from letterloom.api.books import make_book as make_book
    from letterloom.api.checking import check as check
    from letterloom.api.exporting import save as save
    from letterloom.api.graph import WordGraph as WordGraph
    from letterloom.api.reading import load as load
    from letterloom.api.reading import open_list as open_list
    from letterloom.api.reading import read_words as read_words
    from letterloom.api.searches import solve_search as solve_search
    from letterloom.errors import InputError as InputError
    from letterloom.errors import LetterloomError as LetterloomError
    from letterloom.errors import NoAnswerError as NoAnswerError
    from letterloom.errors import Notice as Notice
    from letterloom.files.themes import themes as themes
    from letterloom.kinds.clue_ladder.make import make_ladder as make_ladder
    from letterloom.kinds.clue_ladder.puzzle import ClueLadder as ClueLadder
    from letterloom.kinds.clue_ladder.puzzle import Rung as Rung
    from letterloom.kinds.doublet.make import make_doublet as make_doublet
    from letterloom.kinds.doublet.puzzle import Doublet as Doublet
    from letterloom.kinds.jumbled_ladder.make import make_jumbled_ladder as make_jumbled_ladder
    from letterloom.kinds.jumbled_ladder.puzzle import JumbledLadder as JumbledLadder
    from letterloom.kinds.word_search.make import make_search as make_search
    from letterloom.kinds.word_search.puzzle import Placement as Placement
    from letterloom.kinds.word_search.puzzle import WordSearch as WordSearch
    from letterloom.kinds.word_trail.make import make_word_trail as make_word_trail
    from letterloom.kinds.word_trail.puzzle import Trail as Trail
    from letterloom.kinds.word_trail.puzzle import WordTrail as WordTrail
    from letterloom.site.make import make_site as make_site
    from letterloom.words.entry import Entry as Entry
    from letterloom.words.word import Word as Word

__version__ = "1.1.0"

_HOMES = {
    "ClueLadder": "kinds.clue_ladder.puzzle",
    "Doublet": "kinds.doublet.puzzle",
    "Entry": "words.entry",
    "InputError": "errors",
    "JumbledLadder": "kinds.jumbled_ladder.puzzle",
    "LetterloomError": "errors",
    "NoAnswerError": "errors",
    "Notice": "errors",
    "Placement": "kinds.word_search.puzzle",
    "Rung": "kinds.clue_ladder.puzzle",
    "Trail": "kinds.word_trail.puzzle",
    "Word": "words.word",
    "WordGraph": "api.graph",
    "WordSearch": "kinds.word_search.puzzle",
    "WordTrail": "kinds.word_trail.puzzle",
    "check": "api.checking",
    "load": "api.reading",
    "make_book": "api.books",
    "make_doublet": "kinds.doublet.make",
    "make_jumbled_ladder": "kinds.jumbled_ladder.make",
    "make_ladder": "kinds.clue_ladder.make",
    "make_search": "kinds.word_search.make",
    "make_word_trail": "kinds.word_trail.make",
    "make_site": "site.make",
    "open_list": "api.reading",
    "read_words": "api.reading",
    "save": "api.exporting",
    "solve_search": "api.searches",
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
