"""`search play`: the classic keyword game, and saved or dealt puzzles in all their directions."""

import re
from functools import partial
from random import Random

import click

from letterloom.api.checking import require_sound
from letterloom.api.searches import keyword_puzzle, make_search
from letterloom.cli import options
from letterloom.cli.grids import numbered_grid
from letterloom.cli.terminal import ask, dialogue, has_colour, paint, say, screen_width, yes_or_no
from letterloom.errors import InputError
from letterloom.files.documents import read_puzzle
from letterloom.files.themes import themes
from letterloom.letters import printable, upper
from letterloom.render.text import columns, shown_width
from letterloom.render.wording import has_clues, instructions, label, listed
from letterloom.search.game import MASK, Hunt, Outcome, RowGame, parse_puzzle_string
from letterloom.search.grid import ROW_END, Cell, Grid
from letterloom.search.puzzle import Placement, WordSearch

_VERDICTS = {
    Outcome.FOUND: ("found!", "green"),
    Outcome.FOUND_REVERSED: ("found reversed!", "green"),
    Outcome.FOUND_BEFORE: ("was found already.", None),
    Outcome.NOT_FOUND: ("not found. :-(", "red"),
}
_MISSES = {
    Outcome.FOUND_BEFORE: "You have found that one already.",
    Outcome.INSIDE_ANOTHER: "That is only part of another word. Look elsewhere for it!",
    Outcome.NOT_FOUND: "No word on the list has those two ends.",
}


@click.command()
@click.argument("puzzle", type=options.FILE, required=False)
@click.option("--theme", metavar="NAME", help="Deal a fresh puzzle on a theme, or on any.")
@click.option("--level", type=options.LEVEL, default="medium", help="The level of a --theme puzzle.  [medium]")
@options.seed
def play(puzzle: str | None, theme: str | None, level: str, seed: int | None) -> None:
    """Find words in a grid.

    With no PUZZLE it is the classic game: type a puzzle string such as C A T$G O D, or nothing to be dealt
    one of C++ keywords, and search its rows. A saved PUZZLE is played in all its directions.

    \b
    Examples:
      letterloom search play
      letterloom search play --theme space
    """
    rng = Random(seed)
    with dialogue():
        if puzzle and ROW_END in puzzle and not puzzle.lower().endswith((".json", ".ipuz")):
            _classic(rng, parse_puzzle_string(puzzle))
        elif puzzle:
            source = options.opened(puzzle, None)
            if not isinstance(saved := read_puzzle(source), WordSearch):
                raise source.error("this is a ladder, not a word search.")
            require_sound([saved])
            _hunt(Hunt(saved))
        elif theme:
            name = rng.choice(themes()).name if theme == "any" else theme
            _hunt(Hunt(make_search(theme=name, size=12, level=level, seed=seed)))
        else:
            _classic(rng)
        say("Thanks for playing!")


def _classic(rng: Random, grid: Grid | None = None) -> None:
    """The classic dialogue."""
    while True:
        grid = grid or ask("Please enter a string representing a word search puzzle:\n", partial(_typed_or_dealt, rng))
        game = RowGame.start(grid)
        _show_rows(game, game)
        while True:
            word = ask("Please enter a word to search for: ", _some_word)
            before, (game, outcome) = game, game.search(word)
            _announce(word, outcome)
            if outcome is not Outcome.NOT_FOUND:
                _show_rows(game, before)
            if not ask("Search for another word (Y/N)? ", yes_or_no):
                break
        if not ask("Play again (Y/N)? ", yes_or_no):
            return
        grid = None


def _typed_or_dealt(rng: Random, typed: str) -> Grid:
    """The grid in a puzzle string, or a fresh one for an empty string."""
    if typed:
        return parse_puzzle_string(typed)
    puzzle = keyword_puzzle(rng)
    say(f"{len(puzzle.words)} C++ keywords are hidden in this puzzle.")
    return Grid.from_rows(puzzle.grid)


def _some_word(typed: str) -> str:
    """Understand any answer but an empty one."""
    if not typed:
        raise InputError("Please enter a word.")
    return typed


def _announce(word: str, outcome: Outcome) -> None:
    """Say what a search came to."""
    verdict, colour = _VERDICTS[outcome]
    say(f'Search word "{printable(upper(word))}" {paint(verdict, colour)}')


def _show_rows(game: RowGame, before: RowGame) -> None:
    """Print the masked puzzle, with the masks of the word just found in colour."""
    say("\nPuzzle:")
    for row, was in zip(game.shown.split(ROW_END), before.shown.split(ROW_END), strict=True):
        pairs = zip(row, was, strict=True)
        say(" ".join(game.grid.stand_ins.get(it, it) if it == old else paint(it, "green") for it, old in pairs))


def _hunt(game: Hunt) -> None:
    """Play a whole puzzle."""
    puzzle = game.puzzle
    say(f"{paint(printable(puzzle.title))}\n{instructions(puzzle)}")
    say(paint("Type the row and column of a word's two ends (1 1 1 4), or the word itself. ! stops.", dim=True))
    _show_hunt(game)
    while game.remaining:
        typed = ask("Please enter a word to search for: ", _some_word)
        if typed == "!":
            return
        ends = _ends(typed)
        before, (game, outcome) = game, game.mark(*ends) if ends else game.name(typed)
        if game != before:
            _announce(game.found[-1].text, outcome)
            _show_hunt(game)
        elif ends:
            say(_MISSES[outcome])
        else:
            _announce(typed, outcome)
    say(paint("You found every word!", "green"))
    if puzzle.message:
        say(f"The leftover letters say: {printable(puzzle.message)}")


def _ends(typed: str) -> tuple[Cell, Cell] | None:
    """The two cells that the player gave, if that is what they typed."""
    numbers = [int(number) - 1 for number in re.findall(r"\d{1,9}", typed)]
    if len(numbers) != 4 or re.search(r"[^\W\d]", typed.lower().replace("to", "")):
        return None
    return (numbers[0], numbers[1]), (numbers[2], numbers[3])


def _show_hunt(game: Hunt) -> None:
    """Print the grid with the finds marked, and what is left to find."""
    rows, left = game.puzzle.grid, game.remaining
    needed = {cell for word in left for cell in word.cells}

    def marked(word: Placement, letter: str, is_needed: bool) -> str:
        """A found letter: in colour if there is any, and otherwise masked unless another word needs it."""
        if has_colour():
            return paint(letter, "green", reverse=word == game.found[-1])
        return letter if is_needed else MASK.ljust(shown_width(letter))

    dressed = {(r, c): marked(word, rows[r][c] or "", (r, c) in needed) for word in game.found for r, c in word.cells}
    say(f"\n{numbered_grid(rows, dressed)}\n")
    if left:
        labels = [printable(label(word)) for word in listed(game.puzzle) if word in left]
        say(f"Still to find ({len(left)}):\n{columns(labels, 1 if has_clues(game.puzzle) else screen_width())}\n")
