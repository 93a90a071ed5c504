"""`ladder make`."""

from letterloom.cli.flags import given
from letterloom.cli.make import make_and_deliver, make_command, options_of
from letterloom.kinds import kind_named


@make_command("ladder")
def make(kind: str, count: int, **_: object) -> None:
    """Make a checked ladder puzzle: clues to solve, or two words to join.

    \b
    Examples:
      letterloom ladder make --words spelling.xlsx --level easy --first-word -o ladder.pdf
      letterloom ladder make --start cold --end warm --key
      letterloom ladder make --kind doublet --count 10 -o doublets.pdf
    """
    make_and_deliver("ladder", kind_named(kind), given(options_of("ladder")), count)
