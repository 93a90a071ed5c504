"""The table of kinds: the only place that lists them. A kind is imported when it is first asked for."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from letterloom.kinds.kind import Kind
    from letterloom.kinds.puzzle import Puzzle

KINDS = {
    "word-search": "letterloom.kinds.word_search",
    "clue-ladder": "letterloom.kinds.clue_ladder",
    "doublet": "letterloom.kinds.doublet",
}
"""Each kind's name in documents, and the package whose `kind.py` describes it."""


def kind_named(name: str) -> "Kind[Any]":
    """The kind with a name from the table."""
    kind: Kind[Any] = import_module(f"{KINDS[name]}.kind").KIND
    return kind


def kind_of(puzzle: "Puzzle") -> "Kind[Any]":
    """The kind that a puzzle is of."""
    return kind_named(str(puzzle.__struct_config__.tag))


def all_kinds() -> "list[Kind[Any]]":
    """Every kind, in the order that menus show them."""
    return [kind_named(name) for name in KINDS]
