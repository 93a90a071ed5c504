"""`ladder climb`: Lewis Carroll's doublets."""

import sys
from datetime import date, datetime
from functools import partial

import click

from letterloom.api.checking import require_accepted, require_sound
from letterloom.api.doublets import daily_doublet, make_doublet
from letterloom.api.graph import graph_of
from letterloom.cli import options
from letterloom.cli.terminal import ask, dialogue, paint, say, with_change
from letterloom.errors import counted
from letterloom.files import builtin
from letterloom.files.documents import read_puzzle
from letterloom.files.wordlists import read_single_words
from letterloom.ladder.game import Climb
from letterloom.ladder.graph import Ladder
from letterloom.ladder.puzzle import Doublet
from letterloom.letters import fold, upper
from letterloom.letters import letters as letters_of

_KEYS = "Type ? for a hint, < to undo, ! to give up."


@click.command()
@click.argument("ends", nargs=-1, type=options.TEXT, metavar="[START END | PUZZLE]")
@click.option("--daily", is_flag=True, help="Play the puzzle that everyone has today.")
@click.option("--date", "day", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="Another day's puzzle.")
@click.option("--rungs", type=int, metavar="N", help="How many words, both ends included.")
@click.option("--letters", type=int, metavar="N", help="How many letters in each word.")
@options.ladder_level
@options.words
@options.seed
@options.encoding
def climb(
    ends: tuple[str, ...],
    daily: bool,
    day: datetime | None,
    rungs: int | None,
    letters: int | None,
    level: str,
    words: str | None,
    seed: int | None,
    encoding: str | None,
) -> None:
    """Type the steps from one word to another yourself.

    Any ladder counts, and par is the shortest there is. Give two words, a saved doublet, or nothing to be
    dealt a pair. Type ? for a hint, < to undo, ! to give up.

    \b
    Examples:
      letterloom ladder climb --daily
      letterloom ladder climb head tail
    """
    today = day.date() if day else date.today() if daily else None
    if len(ends) > 2 or (ends and today) or (len(ends) == 1 and ends[0].isalpha()):
        raise click.UsageError("Give two words, or a saved doublet, or --daily.")
    if today and (rungs or letters or level != "medium"):
        raise click.UsageError("The daily puzzle is the same for everyone, so it takes no size or level.")
    accepted = read_single_words(options.opened(words, encoding)) if words else None
    graph = graph_of(accepted) if accepted else None
    if today:
        puzzle = daily_doublet(today, accepted)
    elif len(ends) == 1:
        source = options.opened(ends[0], encoding)
        if not isinstance(saved := read_puzzle(source), Doublet):
            raise source.error("this is not a doublet; clue ladders are for ladder play, grids for search play.")
        require_sound([puzzle := saved], graph)
    else:
        start, end = ends or (None, None)
        puzzle = make_doublet(
            start=start, end=end, rungs=rungs, letters=letters, level=level, words=accepted, seed=seed
        )
    start = fold(puzzle.start)
    links = require_accepted(puzzle, graph).changes(len(letters_of(start)))
    with dialogue():
        game = _play(Climb(puzzle, links, builtin.strangeness, (start,)))
        if today:
            say("\n" + _result(game, today))


def _play(game: Climb) -> Climb:
    """Take steps until the player arrives or gives up."""
    puzzle = game.puzzle
    start, end = upper(puzzle.start), upper(puzzle.end)
    say(f"Turn {paint(start)} into {paint(end)}, one letter at a time. Par is {counted(puzzle.par, 'step')}.")
    say(paint(_KEYS, dim=True))
    while not game.is_won:
        say(f"{_shown(game.path)} {paint('... ' + end, dim=True)}")
        moved = ask("Next word: ", partial(_move, game))
        if moved is None:
            say(f"One shortest ladder: {_shown(puzzle.solution)}")
            return game
        game = moved
    say(_shown(game.path))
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
        game, way = game.hint()
        say(f"Try {with_change(upper(way[1]), upper(way[0]))}. From here it takes {counted(len(way) - 1, 'step')}.")
        return game
    return game.step(typed)


def _shown(ladder: Ladder) -> str:
    """A ladder on one line, in capitals."""
    words = [upper(word) for word in ladder]
    return " ".join(map(with_change, words, [None, *words]))


def _score(game: Climb) -> str:
    """The steps against par, and the hints."""
    over = game.steps - game.puzzle.par
    against = f"{over} over par" if over else "right on par"
    return f"{counted(game.steps, 'step')}, {against}" + f", with {counted(game.hints, 'hint')}" * bool(game.hints)


def _result(game: Climb, day: date) -> str:
    """A result to share: how each step went, and no word."""
    marks = "🟨🟩🟥" if sys.stdout.encoding.lower() == "utf-8" else "=+-"
    verdict = _score(game) if game.is_won else f"gave up on par {game.puzzle.par}"
    return f"Letterloom doublet {day.isoformat()}: {verdict}\n{''.join(marks[gain] for gain in game.gains())}".strip()
