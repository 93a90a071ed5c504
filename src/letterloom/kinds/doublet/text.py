"""What is shown of a doublet, in each form."""

from letterloom.kinds.doublet.puzzle import Doublet, moves_of
from letterloom.kinds.ladders import stacked, with_shading, with_start
from letterloom.ladder.moves import Moves
from letterloom.letters import is_right_to_left, letters, upper
from letterloom.phrases import counted
from letterloom.render.content import Content, bank_of, cased, cue_for, ladder_content, named
from letterloom.render.figure import Figure
from letterloom.render.paper import Style
from letterloom.render.text import bank_text, blanks, spaced


def a_step(moves: Moves) -> str:
    """What a step may do, as an order: "change or add one letter"."""
    verbs = " or ".join(", ".join(move for move in moves if move != "anagram").rsplit(", ", 1))
    if "anagram" not in moves:
        return f"{verbs} one letter"
    return f"{verbs} one letter, or rearrange the letters" if verbs else "rearrange the letters"


def instructions(puzzle: Doublet, style: Style) -> str:
    """One line that tells a solver what to do."""
    ends = f"{named(puzzle.start, style)} into {named(puzzle.end, style)}"
    task = f"Turn {ends} in {counted(puzzle.par, 'step')}"
    if puzzle.moves:
        task += f". To make each new word, {a_step(moves_of(puzzle))}."
    else:
        task += ", changing one letter at a time to make a new word."
    return with_start(task, style)


def book_rules(style: Style) -> str:
    """How to play, at more length."""
    first, last = ("bottom", "top") if style.upward else ("top", "bottom")
    return with_shading(
        f"Turn the {first} word into the {last} one, changing one letter at a time unless the puzzle allows other "
        "moves. Every rung must be a real word. The solution shows one way, and any other that fits is just as good.",
        style,
    )


def plain(puzzle: Doublet, style: Style, width: int) -> list[str]:
    """The two words, with blanks between."""
    first, *between, last = puzzle.solution
    lines = [spaced(first, style.lower_case), *map(blanks, between), spaced(last, style.lower_case)]
    rows = [f"{line}   {cue_for(it, '', style)}".rstrip() for line, it in zip(lines, puzzle.solution, strict=True)]
    bank = bank_of((cased(word, style) for word in between), style)
    return [instructions(puzzle, style), stacked(rows, style), *bank_text(bank, width)]


def key(puzzle: Doublet, style: Style) -> list[str]:
    """One solution as plain text."""
    return [stacked([spaced(word, style.lower_case) for word in puzzle.solution], style)]


def figure(puzzle: Doublet) -> Figure:
    """The two words, with boxes between."""
    first, last = letters(upper(puzzle.start)), letters(upper(puzzle.end))
    rows = [first, *([""] * len(letters(word)) for word in puzzle.solution[1:-1]), last]
    return Figure(rows, direction="rtl" if is_right_to_left(puzzle.start) else "ltr")


def sheet(puzzle: Doublet, style: Style) -> Content:
    """The rungs to print, with both ends given."""
    return ladder_content(
        puzzle.solution, [0, puzzle.par], style, [cue_for(word, "", style) for word in puzzle.solution]
    )
