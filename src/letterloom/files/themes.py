"""The built-in themes for word searches: one file each, headed `# Title | group`, with an entry a line."""

from functools import cache
from typing import NamedTuple

from letterloom.errors import InputError
from letterloom.files.builtin_words import DATA
from letterloom.phrases import quoted


class Theme(NamedTuple):
    """A list of entries that belong together."""

    name: str
    title: str
    group: str
    entries: tuple[str, ...]


@cache
def themes() -> tuple[Theme, ...]:
    """Every built-in theme, by name."""
    found = []
    for path in sorted((DATA / "themes").glob("*.txt"), key=lambda path: path.stem):
        heading, *entries = path.read_text("utf-8").splitlines()
        title, group = heading.removeprefix("# ").split(" | ")
        found.append(Theme(path.stem, title, group, tuple(entries)))
    return tuple(found)


def theme_named(name: str) -> Theme:
    """The theme with this name or title."""
    by_name = {key.lower().replace(" ", "-"): it for it in themes() for key in (it.title, it.name)}
    wanted = "-".join(name.lower().split())
    if wanted not in by_name:
        from difflib import get_close_matches

        near = [key for key in by_name if wanted in key] or get_close_matches(wanted, by_name, 1)
        suggestion = by_name[near[0]].name if near else None
        raise InputError(f"There is no theme called {quoted(name)}.", option="theme", suggestion=suggestion)
    return by_name[wanted]


def themes_named(names: str) -> list[Theme]:
    """The themes with these names, or in these groups, given with commas between."""
    wanted = [name.strip().lower() for name in names.split(",")]
    groups = ([it for it in themes() if name in ("all", it.group)] or [theme_named(name)] for name in wanted)
    return [theme for group in groups for theme in group]
