"""A word trail in the terminal."""

from letterloom.kinds.word_trail.puzzle import WordTrail
from letterloom.terminal import say


def play(puzzle: WordTrail, **how: object) -> None:
    """Show the grid."""
    say(str(puzzle))
