"""The menu of games that the bare command opens."""

import click

from letterloom.errors import InputError
from letterloom.terminal import ask, dialogue, paint, say

_GAMES = [
    ("Clue ladder", "guess the rungs from their clues; ? is a hint, one miss ends it", "ladder play"),
    ("Daily doublet", "today's two words, one letter at a time", "ladder climb --daily"),
    ("Doublet", "a fresh pair of words", "ladder climb"),
    ("Ladder finder", "the shortest ladder between any two words", "ladder explore"),
    ("Word search", "a fresh grid on a surprise theme", "search play --theme any"),
    ("Keyword search", "the classic hunt for C++ keywords", "search play"),
    ("Browser", "every game, and worksheets, in your browser", "serve"),
    ("Jumbled ladder", "solve the clues, then put the rungs in order", "ladder sort"),
    ("Word trail", "trace the bending words that fill a grid", "search play --kind word-trail"),
]


def menu(ctx: click.Context) -> None:
    """Offer the games until the player leaves."""
    with dialogue():
        while True:
            say(paint("Letterloom") + "\n")
            for number, (name, about, _) in enumerate(_GAMES, 1):
                say(f"  {paint(str(number), 'cyan')}  {name:15} {paint(about, dim=True)}")
            command = ask(f"\nChoose 1 to {len(_GAMES)}, or Q to quit: ", _chosen)
            if command is None:
                return
            say(paint(f"letterloom {command}", dim=True) + "\n")
            ctx.command.main(command.split(), "letterloom", standalone_mode=False)
            say()


def _chosen(answer: str) -> str | None:
    """The command for a choice, or None to quit."""
    commands: dict[str, str | None] = {str(number): game[2] for number, game in enumerate(_GAMES, 1)}
    commands |= {"q": None, "quit": None}
    if answer.lower() not in commands:
        raise InputError(f"Please enter a number from 1 to {len(_GAMES)}, or Q.")
    return commands[answer.lower()]
