"""Playing a saved puzzle, for any of the game commands."""

from typing import Any

from letterloom.api.checking import require_sound
from letterloom.api.reading import read_puzzle
from letterloom.files.source import Source
from letterloom.kinds import KINDS, kind_of
from letterloom.kinds.puzzle import Lists
from letterloom.terminal import notify


def play_saved(source: Source, command: str, **how: Any) -> None:
    """Play the puzzle in a file with a command's options, if it is sound and of a kind that the command plays."""
    puzzle = read_puzzle(source)
    kind = kind_of(puzzle)
    if (played_by := KINDS[kind.name].played_by) != command:
        raise source.error(f"this is a {kind.title.lower()}, which is for {played_by}.")
    require_sound([puzzle], how.get("lists", Lists()), notify)
    kind.play(puzzle, **how)
