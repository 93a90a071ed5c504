"""`ladder play`: guess a ladder from its clues."""

from random import Random

import click

from letterloom.cli import options
from letterloom.cli.flags import Grouped, flags, reading
from letterloom.errors import NoAnswerError
from letterloom.files.documents import holds_document
from letterloom.kinds.clue_ladder.dialogue import take_guesses
from letterloom.kinds.clue_ladder.game import ClueGame
from letterloom.kinds.clue_ladder.make import dealer_for
from letterloom.kinds.clue_ladder.options import ClueOptions
from letterloom.ladder.deal import Dealer
from letterloom.options import declared
from letterloom.terminal import ask, dialogue, positive_number, say
from letterloom.words.word import Word


@click.command(cls=Grouped)
@click.argument("dictionary", type=options.FILE, required=False)
@click.option("--rungs", type=click.IntRange(min=1), metavar="N", help="How many words, instead of being asked.")
@click.option("--letters", type=click.IntRange(min=1), metavar="N", help="How many letters, instead of being asked.")
@click.option(
    "--lives", type=click.IntRange(min=1), default=1, metavar="N", help="Wrong guesses that end the game.  [1]"
)
@flags(declared(ClueOptions, "level"))
@options.seed
@reading
def play(
    dictionary: str | None,
    rungs: int | None,
    letters: int | None,
    lives: int,
    level: str,
    seed: int | None,
    **_: object,
) -> None:
    """Guess a ladder from its clues.

    Each word differs from the one above by one letter; guess them in any order. Type ? for a hint, or ?3
    for a hint on row 3. DICTIONARY is a file of words and definitions, or a saved clue ladder.

    \b
    Example:
      letterloom ladder play --rungs 6 --letters 4 --lives 3
    """
    source = options.opened_if_given(dictionary)
    with dialogue():
        if source and holds_document(source):
            from letterloom.cli.games import play_saved

            play_saved(source, "ladder play", lives=lives)
        else:
            take_guesses(ClueGame(_dealt(dealer_for(source, level, Random(seed)), rungs, letters), lives))


def _dealt(dealer: Dealer, rungs: int | None, letters: int | None) -> tuple[Word, ...]:
    """Ask for a size until the dictionary has a ladder of it."""
    while True:
        rungs = rungs or ask("Enter length of word ladder: ", positive_number)
        letters = letters or ask("Enter length of words in ladder: ", positive_number)
        try:
            return dealer.game(rungs, letters)
        except NoAnswerError as error:
            say(str(error))
            rungs = letters = None
