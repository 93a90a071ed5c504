"""The doublet in the terminal."""

import sys
from datetime import date
from functools import partial

from letterloom.kinds.doublet.game import Climb
from letterloom.kinds.doublet.puzzle import Doublet, moves_of, plain_title
from letterloom.kinds.doublet.text import a_step
from letterloom.kinds.puzzle import Lists
from letterloom.ladder.graph import Ladder
from letterloom.ladder.moves import place_changed
from letterloom.letters import letters, printable, upper
from letterloom.phrases import counted
from letterloom.terminal import ask, has_colour, paint, say, with_change

_KEYS = "Type ? for a hint, < to undo, ! to give up."


def play(puzzle: Doublet, lists: Lists, day: date | None = None) -> None:
    """Play a doublet. The puzzle of a `day` ends with a result to share."""
    game = _climbed(Climb.start(puzzle, lists))
    if day:
        say("\n" + _result(game, day))


def _climbed(game: Climb) -> Climb:
    """Take steps until the player arrives or gives up."""
    puzzle = game.puzzle
    start, end = upper(puzzle.start), upper(puzzle.end)
    if puzzle.title not in ("", "Doublet", plain_title(puzzle.solution, puzzle._language)):
        say(paint(printable(puzzle.title)))
    pace = f". Each step may {a_step(moves_of(puzzle))}" if puzzle.moves else ", one letter at a time"
    say(f"Turn {paint(start)} into {paint(end)}{pace}. Par is {counted(puzzle.par, 'step')}.")
    say(paint(f"{_KEYS} A filled letter matches the goal." if has_colour() else _KEYS, dim=True))
    while not game.is_won:
        say(f"{_shown(game.path, end)} {paint('... ' + end, dim=True)}")
        moved = ask("Next word: ", partial(_move, game))
        if moved is None:
            say(f"One shortest ladder: {_shown(puzzle.solution)}")
            return game
        game = moved
    say(_shown(game.path, end))
    say(paint(f"You made it in {_score(game)}!", "green"))
    if game.steps > puzzle.par:
        say(f"One shortest ladder: {_shown(puzzle.solution)}")
    return game


def _move(game: Climb, typed: str) -> Climb | None:
    """The game after a step or a command, or None if the player gives up. A word is never taken for a command."""
    command = "" if game.allows(typed) else typed.lower()
    if command in ("!", "give up", "quit"):
        return None
    if command in ("<", "undo"):
        return game.undo()
    if command in ("?", "hint"):
        game, here = game.hint(), game.path[-1]
        word = with_change(upper(game.hinted or ""), upper(here))
        say(f"Try {word}. From here it takes {counted(game.to_go[here], 'step')}.")
        return game
    return game.step(typed)


def _shown(ladder: Ladder, goal: str = "") -> str:
    """A ladder on one line, in capitals."""
    words = [upper(word) for word in ladder]
    return " ".join(_rung(word, above, goal) for word, above in zip(words, [words[0], *words], strict=False))


def _rung(word: str, above: str, goal: str) -> str:
    """A word with its changed letter picked out, and those that stand where they do in the goal filled in."""
    changed, wanted = place_changed(above, word), dict(enumerate(letters(goal)))
    return "".join(
        paint(it, "green", reverse=True) if it == wanted.get(at) else paint(it, "yellow") if at == changed else it
        for at, it in enumerate(letters(printable(word)))
    )


def _score(game: Climb) -> str:
    """The steps against par, and the hints."""
    over = game.steps - game.puzzle.par
    against = f"{abs(over)} {'over' if over > 0 else 'under'} par" if over else "right on par"
    hints = f", with {counted(game.hints, 'hint')}" if game.hints else ""
    return f"{counted(game.steps, 'step')}, {against}{hints}"


def _result(game: Climb, day: date) -> str:
    """A result to share: how each step went, and no word."""
    marks = "🟨🟩🟥" if sys.stdout.encoding.lower() == "utf-8" else "=+-"
    verdict = _score(game) if game.is_won else f"gave up on par {game.puzzle.par}"
    return f"Letterloom doublet {day.isoformat()}: {verdict}\n{''.join(marks[gain] for gain in game.gains())}".strip()
