"""Word searches that are to be printed with pictures."""

from collections.abc import Iterator

from letterloom.files.pictures import picture_of
from letterloom.files.themes import Theme, theme_named
from letterloom.kinds.word_search.make import search_series
from letterloom.kinds.word_search.options import SearchOptions
from letterloom.kinds.word_search.puzzle import WordSearch

_FEWEST = 8  # entries that make a puzzle


def pictured_series(options: SearchOptions) -> Iterator[WordSearch]:
    """Word searches that keep to those entries of their theme that have pictures."""
    return search_series(options, pictured_theme(theme_named(options.theme), options.pick) if options.theme else None)


def pictured_theme(theme: Theme, wanted: int | None) -> Theme:
    """A theme's pictured entries, and others only if those are too few. One that has no pictures is left whole."""
    # One entry to a picture, so that a picture alone never stands for two.
    pictured = list({picture_of(it): it for it in reversed(theme.entries) if picture_of(it)}.values())
    others = [it for it in theme.entries if not picture_of(it)][: max(0, (wanted or _FEWEST) - len(pictured))]
    entries = (*pictured, *others)
    return Theme(theme.name, theme.title, theme.group, entries) if pictured and len(entries) >= (wanted or 1) else theme
