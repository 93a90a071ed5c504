"""Puzzles of any kind as text, as sheets to typeset, and as games for the browser."""

from collections.abc import Sequence
from typing import Any

from letterloom.kinds import kind_of
from letterloom.kinds.document import to_document
from letterloom.kinds.puzzle import Lists, Puzzle
from letterloom.letters import is_right_to_left, printable
from letterloom.render.content import Sheet
from letterloom.render.paper import Style


def as_text(puzzles: Sequence[Puzzle], style: Style, width: int = 80) -> str:
    """The puzzles, numbered if there are several, and then their keys if wanted."""
    titled = [(printable(f"{it.title} {n}" if puzzles[1:] else it.title), it) for n, it in enumerate(puzzles, 1)]
    parts = [[title, *kind_of(puzzle).text(puzzle, style, width)] for title, puzzle in titled]
    if style.key:
        parts += [[f"{title}: answers", *kind_of(puzzle).key(puzzle, style)] for title, puzzle in titled]
    return "\n\n\n".join("\n\n".join(part) for part in parts)


def sheets_of(puzzles: Sequence[Puzzle], style: Style) -> list[Sheet]:
    """All that is printed of each puzzle and of its answer."""
    kinds = zip(puzzles, map(kind_of, puzzles), strict=True)
    return [Sheet(kind.folder, it.title, kind.instructions(it, style), kind.sheet(it, style)) for it, kind in kinds]


def playable(puzzle: Puzzle, lists: Lists) -> dict[str, Any]:
    """What the player takes: the document, and all that it would otherwise need a rule of ours to work out."""
    kind = kind_of(puzzle)
    direction = "rtl" if is_right_to_left("".join(kind.words(puzzle))) else "ltr"
    display = {"instructions": kind.instructions(puzzle, Style()), **kind.display(puzzle, lists), "dir": direction}
    return {"puzzle": to_document(puzzle), "display": display}


def as_page(puzzle: Puzzle, lists: Lists) -> str:
    """One web page that plays the puzzle offline."""
    from letterloom.render.page import playable_page

    kind = kind_of(puzzle)
    return playable_page(playable(puzzle, lists), kind.folder, kind.figure(puzzle), kind.licence(lists))
