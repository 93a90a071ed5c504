"""Themes cut down to the entries that have pictures."""

from letterloom.files.pictures import picture_of
from letterloom.files.themes import Theme
from letterloom.languages import Language

_FEWEST = 8  # entries that make a puzzle


def pictured_theme(theme: Theme, wanted: int | None, language: Language) -> Theme:
    """A theme's pictured entries, and others only if those are too few. One that has no pictures is left whole."""
    # One entry to a picture, so that a picture alone never stands for two.
    pictured = list(
        {picture_of(it, language): it for it in reversed(theme.entries) if picture_of(it, language)}.values()
    )
    others = [it for it in theme.entries if not picture_of(it, language)][: max(0, (wanted or _FEWEST) - len(pictured))]
    entries = (*pictured, *others)
    return Theme(theme.name, theme.title, theme.group, entries) if pictured and len(entries) >= (wanted or 1) else theme
