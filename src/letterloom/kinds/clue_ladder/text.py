"""What is shown of a clue ladder, in each form."""

from letterloom.kinds.clue_ladder.puzzle import ClueLadder
from letterloom.kinds.ladders import stacked, with_shading, with_start
from letterloom.letters import letters, printable
from letterloom.render.content import Content, ladder_content
from letterloom.render.figure import Figure
from letterloom.render.paper import Style
from letterloom.render.text import blanks, spaced


def words(puzzle: ClueLadder) -> list[str]:
    """The answers, from the top."""
    return [rung.word for rung in puzzle.rungs]


def instructions(puzzle: ClueLadder, style: Style) -> str:
    """One line that tells a solver what to do."""
    return with_start(f"Solve the clues. Each word differs from the one {_before(style)} by just one letter.", style)


def book_rules(style: Style) -> str:
    """How to play, at more length."""
    rules = (
        "Write the answer to each clue on its rung, a letter to a box. Each word differs from the one "
        f"{_before(style)} by just one letter, so if you are stuck, skip a rung and work back."
    )
    return with_shading(with_start(rules, style), style)


def _before(style: Style) -> str:
    """Where the rung before lies."""
    return "below" if style.upward else "above"


def plain(puzzle: ClueLadder, style: Style, width: int) -> list[str]:
    """Blanks beside each clue."""
    return [
        instructions(puzzle, style),
        stacked([f"{blanks(it.word)}   {printable(it.clue)}" for it in puzzle.rungs], style),
    ]


def key(puzzle: ClueLadder, style: Style) -> list[str]:
    """The answers as plain text."""
    return [stacked(list(map(spaced, words(puzzle))), style)]


def figure(puzzle: ClueLadder) -> Figure:
    """Boxes beside each clue."""
    return Figure([[""] * len(letters(word)) for word in words(puzzle)], [rung.clue for rung in puzzle.rungs])


def sheet(puzzle: ClueLadder, style: Style) -> Content:
    """The rungs and clues to print."""
    return ladder_content(words(puzzle), [0] if style.first_word else [], style, [it.clue for it in puzzle.rungs])
