"""The directions that each level allows. For a right-to-left script they are mirrored."""

from collections.abc import Iterable

from letterloom.errors import require_choice
from letterloom.letters import is_right_to_left
from letterloom.search.grid import DIRECTIONS, Direction, as_directions

_ALLOWED = {"easy": ("E", "S"), "medium": ("NE", "E", "SE", "S"), "hard": DIRECTIONS}


def as_read(directions: Iterable[str], entries: Iterable[str]) -> tuple[Direction, ...]:
    """The directions with E and W swapped if the entries are read from the right. Twice over undoes it."""
    mirror = str.maketrans("EW", "WE") if is_right_to_left("".join(entries)) else {}
    return as_directions(direction.translate(mirror) for direction in directions)


def level_directions(level: str, entries: Iterable[str]) -> tuple[Direction, ...]:
    """The directions of a level."""
    require_choice(level, list(_ALLOWED), "level")
    return as_read(_ALLOWED[level], entries)


def lowest_level(directions: Iterable[Direction], entries: Iterable[str]) -> str:
    """The lowest level that allows these directions."""
    used = set(as_read(directions, entries))
    return next(level for level, allowed in _ALLOWED.items() if used.issubset(allowed))
