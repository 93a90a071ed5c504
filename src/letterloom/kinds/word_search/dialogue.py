"""The word search in the terminal."""

import re

from letterloom.errors import InputError
from letterloom.kinds.word_search.game import Hunt
from letterloom.kinds.word_search.puzzle import Placement, WordSearch
from letterloom.kinds.word_search.text import has_clues, instructions, label
from letterloom.letters import printable, upper
from letterloom.phrases import counted
from letterloom.render.text import columns, shown_width
from letterloom.search.grid import Cell, place
from letterloom.search.rows import MASK, Outcome
from letterloom.terminal import ask, has_colour, paint, say, screen_width
from letterloom.terminal.grids import numbered_grid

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


def play(puzzle: WordSearch) -> None:
    """Play a whole puzzle."""
    game = Hunt(puzzle)
    say(f"{paint(printable(puzzle.title))}\n{instructions(puzzle)}")
    say(paint("Type the row and column of a word's two ends (1 1 1 4), or the word. ? is a hint, ! stops.", dim=True))
    _show_hunt(game)
    while game.remaining:
        typed = ask("Please enter a word to search for: ", some_word)
        if typed == "!":
            return
        if typed == "?":
            game, word = game.hint()
            say(f"{printable(label(word))} starts at {place(word.start)}.")
            continue
        ends = _ends(typed)
        before, (game, outcome) = game, game.mark(*ends) if ends else game.name(typed)
        if game != before:
            announce(game.found[-1].text, outcome)
            _show_hunt(game)
        elif ends:
            say(_MISSES[outcome])
        else:
            announce(typed, outcome)
    say(paint("You found every word!", "green"))
    if game.hinted:
        say(f"You used {counted(len(game.hinted), 'hint')}.")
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
        labels = [printable(label(word)) for word in left]
        say(f"Still to find ({len(left)}):\n{columns(labels, 1 if has_clues(game.puzzle) else screen_width())}\n")


def some_word(typed: str) -> str:
    """Understand any answer but an empty one."""
    if not typed:
        raise InputError("Please enter a word.")
    return typed


def announce(word: str, outcome: Outcome) -> None:
    """Say what a search came to."""
    verdict, colour = _VERDICTS[outcome]
    say(f'Search word "{printable(upper(word))}" {paint(verdict, colour)}')
