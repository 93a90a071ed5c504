"""Word trails that are to be printed with pictures."""

from collections.abc import Iterator

from letterloom.files.pictured_themes import pictured_theme
from letterloom.files.themes import theme_named
from letterloom.kinds.word_trail.make import trail_series
from letterloom.kinds.word_trail.options import TrailOptions
from letterloom.kinds.word_trail.puzzle import WordTrail


def pictured_series(options: TrailOptions) -> Iterator[WordTrail]:
    """Word trails that keep to those entries of their theme that have pictures."""
    theme = theme_named(options.theme, options.language) if options.theme else None
    return trail_series(options, pictured_theme(theme, options.pick, options.tongue) if theme else None)
