"""The table of kinds: the only place that lists them. A kind is imported when it is first asked for."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from letterloom.kinds.kind import Kind
    from letterloom.kinds.puzzle import Puzzle


class Home(NamedTuple):
    """Where a kind is found: in the code, and on the command line."""

    package: str  # whose `kind.py` describes it
    played_by: str  # the command that plays a saved one; the `make` beside that command makes them


KINDS = {
    "word-search": Home("letterloom.kinds.word_search", "search play"),
    "word-trail": Home("letterloom.kinds.word_trail", "search play"),
    "clue-ladder": Home("letterloom.kinds.clue_ladder", "ladder play"),
    "jumbled-ladder": Home("letterloom.kinds.jumbled_ladder", "ladder play"),
    "doublet": Home("letterloom.kinds.doublet", "ladder climb"),
}
"""Each kind by its name in documents."""


def kind_named(name: str) -> "Kind[Any]":
    """The kind with a name from the table."""
    kind: Kind[Any] = import_module(f"{KINDS[name].package}.kind").KIND
    return kind


def kind_of(puzzle: "Puzzle") -> "Kind[Any]":
    """The kind that a puzzle is of."""
    return kind_named(str(puzzle.__struct_config__.tag))


def all_kinds(group: str = "") -> "list[Kind[Any]]":
    """Every kind, or those of one group of commands, in the order that menus show them."""
    return [kind_named(name) for name, home in KINDS.items() if home.played_by.startswith(group)]
