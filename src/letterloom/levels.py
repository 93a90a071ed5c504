"""What easy, medium and hard mean."""

from typing import NamedTuple

from letterloom.errors import require_choice


class Level(NamedTuple):
    """All that a level decides."""

    child_words: bool  # ladders keep to the words that a child knows
    second_clues: bool  # ladders take a word's harder clue
    pars: tuple[int, int]  # the usual steps in a doublet
    book_rungs: int  # in a book's clue ladders
    directions: tuple[str, ...]  # of a word search that is read from the left
    decoys: bool  # near misses among the filler
    theme_words: int  # drawn when no size is given
    book_side: int  # of a book's themed grids


LEVELS = {
    "easy": Level(True, False, (3, 4), 6, ("E", "S"), False, 12, 13),
    "medium": Level(False, False, (4, 5), 7, ("NE", "E", "SE", "S"), False, 16, 15),
    "hard": Level(False, True, (6, 7), 8, ("N", "NE", "E", "SE", "S", "SW", "W", "NW"), True, 20, 17),
}


def level_named(name: str) -> Level:
    """The level with this name, or a refusal that lists them."""
    require_choice(name, list(LEVELS), "level")
    return LEVELS[name]
