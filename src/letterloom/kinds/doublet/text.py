"""What is shown of a doublet, in each form."""

from letterloom.kinds.doublet.puzzle import Doublet
from letterloom.kinds.ladders import with_shading
from letterloom.letters import is_right_to_left, letters, upper
from letterloom.phrases import counted
from letterloom.render.content import Content, ladder_content
from letterloom.render.figure import Figure
from letterloom.render.paper import Style
from letterloom.render.text import blanks, spaced


def instructions(puzzle: Doublet) -> str:
    """One line that tells a solver what to do."""
    ends = f"{upper(puzzle.start)} into {upper(puzzle.end)}"
    return f"Turn {ends} in {counted(puzzle.par, 'step')}, changing one letter at a time to make a new word."


def book_rules(style: Style) -> str:
    """How to play, at more length."""
    return with_shading(
        "Turn the top word into the bottom one, changing one letter at a time. Every rung must be a real word. "
        "The solution shows one way, and any other that fits is just as good.",
        style,
    )


def plain(puzzle: Doublet, width: int) -> list[str]:
    """The two words, with blanks between."""
    rows = [spaced(puzzle.start), *[blanks(puzzle.start)] * (puzzle.par - 1), spaced(puzzle.end)]
    return [instructions(puzzle), "\n".join(rows)]


def key(puzzle: Doublet) -> list[str]:
    """One solution as plain text."""
    return ["\n".join(map(spaced, puzzle.solution))]


def figure(puzzle: Doublet) -> Figure:
    """The two words, with boxes between."""
    first, last = letters(upper(puzzle.start)), letters(upper(puzzle.end))
    rows = [first, *([""] * len(first) for _ in puzzle.solution[2:]), last]
    return Figure(rows, direction="rtl" if is_right_to_left(puzzle.start) else "ltr")


def sheet(puzzle: Doublet, style: Style) -> Content:
    """The rungs to print, with both ends given."""
    return ladder_content(puzzle.solution, [0, puzzle.par], style)
