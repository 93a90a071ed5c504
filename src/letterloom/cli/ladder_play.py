"""`ladder play`: guess a ladder from its clues."""

import textwrap
from functools import partial
from random import Random

import click

from letterloom.api.ladders import dealer_for
from letterloom.cli import options
from letterloom.cli.terminal import (
    ask,
    dialogue,
    has_colour,
    paint,
    positive_number,
    say,
    screen_width,
    with_change,
)
from letterloom.errors import NoAnswerError, counted
from letterloom.files.documents import holds_document, read_puzzle
from letterloom.files.source import Source
from letterloom.ladder.deal import Dealer
from letterloom.ladder.game import ClueGame
from letterloom.ladder.puzzle import ClueLadder
from letterloom.letters import printable
from letterloom.words.word import Word


@click.command()
@click.argument("dictionary", type=options.FILE, required=False)
@click.option("--rungs", type=click.IntRange(min=1), metavar="N", help="How many words, instead of being asked.")
@click.option("--letters", type=click.IntRange(min=1), metavar="N", help="How many letters, instead of being asked.")
@click.option(
    "--lives", type=click.IntRange(min=1), default=1, metavar="N", help="Wrong guesses that end the game.  [1]"
)
@options.ladder_level
@options.seed
@options.encoding
def play(
    dictionary: str | None,
    rungs: int | None,
    letters: int | None,
    lives: int,
    level: str,
    seed: int | None,
    encoding: str | None,
) -> None:
    """Guess a ladder from its clues.

    Each word differs from the one above by one letter; guess them in any order. Type ? for a hint, or ?3
    for a hint on row 3. DICTIONARY is a file of words and definitions, or a saved clue ladder.

    \b
    Example:
      letterloom ladder play --rungs 6 --letters 4 --lives 3
    """
    source = options.opened_if_given(dictionary, encoding)
    with dialogue():
        if source and holds_document(source):
            ladder = _saved(source)
        else:
            ladder = _dealt(dealer_for(source, level, Random(seed)), rungs, letters)
        _play(ClueGame(ladder, lives))


def _saved(source: Source) -> tuple[Word, ...]:
    """The words of a saved clue ladder."""
    from letterloom.api.checking import require_sound

    puzzle = read_puzzle(source)
    if not isinstance(puzzle, ClueLadder):
        raise source.error("this is not a clue ladder; doublets are for ladder climb, grids for search play.")
    require_sound([puzzle])
    words = tuple(Word(rung.word) for rung in puzzle.rungs)
    for word, rung in zip(words, puzzle.rungs, strict=True):
        word.add_definition(rung.clue)
    return words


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


def _play(game: ClueGame) -> None:
    """Take guesses until the game is over."""
    _show(game)
    while not game.is_over:
        before, game = game, ask("Enter a word: ", partial(_move, game))
        if game.is_won:
            say(paint("You completed the ladder!", "green"))
        elif game.lives < before.lives:
            say(paint("That's not in the ladder!", "red"))
            if game.lives:
                say(f"{game.lives} {'life' if game.lives == 1 else 'lives'} left.")
        _show(game, game.revealed - before.revealed)
    if game.hints:
        say(f"You used {counted(game.hints, 'hint')}.")


def _move(game: ClueGame, typed: str) -> ClueGame:
    """The game after a guess, or after `?` or `?3` has bought a hint."""
    row = typed.removeprefix("?").strip()
    if typed.startswith("?") and (not row or row.isdecimal()):
        return game.hint(positive_number(row) - 1 if row else None)
    return game.guess(typed)


def _show(game: ClueGame, just_found: frozenset[int] = frozenset()) -> None:
    """Print the board. On a colour terminal a long clue wraps under itself."""
    rows = [game.shown(row) for row in range(len(game.ladder))]
    for row, word in enumerate(game.ladder):
        above = rows[row - 1] if row and "?" not in rows[row - 1] + rows[row] else None
        shown = with_change(rows[row], above, "green" if row in just_found else None)
        clue, indent = printable(word.get_definition()), len(rows[row]) + 1
        if has_colour():
            clue = ("\n" + " " * indent).join(textwrap.wrap(clue, max(20, screen_width() - indent)))
        say(f"{shown} {clue}")
