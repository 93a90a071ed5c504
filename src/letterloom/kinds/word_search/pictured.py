"""Word searches that are to be printed with pictures."""

from collections.abc import Iterator

from letterloom.files.pictures import picture_of
from letterloom.files.themes import Theme, theme_named
from letterloom.kinds.word_search.make import search_series
from letterloom.kinds.word_search.options import SearchOptions
from letterloom.kinds.word_search.puzzle import WordSearch

_FEWEST = 8  # entries that make a puzzle


def pictured_series(options: SearchOptions) -> Iterator[WordSearch]:
    """Word searches that keep to a theme's pictured entries if pictures are wanted, topped up if those are too few."""
    if not (options.for_pictures and options.theme):
        return search_series(options)
    theme = theme_named(options.theme)
    # One entry to a picture, so that a picture alone never stands for two.
    pictured = list({picture_of(it): it for it in reversed(theme.entries) if picture_of(it)}.values())
    others = [it for it in theme.entries if it not in pictured][: max(0, (options.pick or _FEWEST) - len(pictured))]
    return search_series(options, Theme(theme.name, theme.title, theme.group, (*pictured, *others)) if pictured else theme)
