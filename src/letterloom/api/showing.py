"""Puzzles of any kind as text, as sheets to typeset, and as games for the browser."""

from collections.abc import Sequence
from typing import Any

from letterloom.errors import Notify
from letterloom.files.pictures import picture_of
from letterloom.kinds import kind_of
from letterloom.kinds.document import to_document
from letterloom.kinds.puzzle import Lists, Puzzle
from letterloom.letters import is_right_to_left, printable
from letterloom.phrases import counted
from letterloom.render.content import Sheet
from letterloom.render.paper import Style
from letterloom.render.speech import speech

_MOST_NAMED = 30  # words in one notice


def as_text(puzzles: Sequence[Puzzle], style: Style, width: int = 80) -> str:
    """The puzzles, numbered if there are several, and then their keys if wanted."""
    titled = [(printable(f"{it.title} {n}" if puzzles[1:] else it.title), it) for n, it in enumerate(puzzles, 1)]
    parts = [[title, *_paragraphs(puzzle, style, width)] for title, puzzle in titled]
    if style.key:
        parts += [
            [it._language.say("{title}: answers", title=title), *kind_of(it).key(it, style)] for title, it in titled
        ]
    return "\n\n\n".join("\n\n".join(part) for part in parts)


def _paragraphs(puzzle: Puzzle, style: Style, width: int) -> list[str]:
    """A puzzle as plain text, with any instructions of the maker's own where the kind puts its."""
    kind = kind_of(puzzle)
    own = {kind.instructions(puzzle, style): _instructions(puzzle, style)}
    return list(filter(None, (own.get(it, it) for it in kind.text(puzzle, style, width))))


def _instructions(puzzle: Puzzle, style: Style) -> str:
    """What the solver is told: the maker's own line, or else the kind's."""
    own = style.instructions
    return kind_of(puzzle).instructions(puzzle, style) if own is None else printable(" ".join(own.split()))


def mention_lacks(puzzles: Sequence[Puzzle], style: Style, notify: Notify) -> None:
    """Say what the style asks for and these puzzles cannot have."""
    if style.has_pictures:
        words = dict.fromkeys((word, it._language) for it in puzzles for word in kind_of(it).words(it))
        if bare := [printable(word) for word, language in words if not picture_of(word, language)]:
            names = ", ".join(bare[:_MOST_NAMED]) + (", …" if len(bare) > _MOST_NAMED else "")
            notify(f"There is no picture for {counted(len(bare), 'word')}: {names}.")
    if style.word_bank and not any(kind_of(it).sheet(it, style).get("bank") for it in puzzles):
        notify("There is no word bank, since every word is already shown.")


def sheets_of(puzzles: Sequence[Puzzle], style: Style) -> list[Sheet]:
    """All that is printed of each puzzle and of its answer."""
    kinds = zip(puzzles, map(kind_of, puzzles), strict=True)
    return [Sheet(kind.folder, it.title, _instructions(it, style), kind.sheet(it, style)) for it, kind in kinds]


def playable(puzzle: Puzzle, lists: Lists, instructions: str | None = None) -> dict[str, Any]:
    """What the player takes: the document, and all that it would otherwise need a rule of ours to work out."""
    kind = kind_of(puzzle)
    direction = "rtl" if is_right_to_left("".join(kind.words(puzzle))) else "ltr"
    told = _instructions(puzzle, Style(instructions=instructions))
    display = {"instructions": told, **kind.display(puzzle, lists), "dir": direction, **speech(puzzle._language)}
    return {"puzzle": to_document(puzzle), "display": display}


def as_page(puzzle: Puzzle, lists: Lists, instructions: str | None = None) -> str:
    """One web page that plays the puzzle offline."""
    from letterloom.render.page import playable_page

    kind = kind_of(puzzle)
    game = playable(puzzle, lists, instructions)
    return playable_page(game, kind.folder, kind.figure(puzzle), kind.licence(puzzle, lists), puzzle._language)
