"""Puzzles as the plain values that the print templates lay out. They reach typst as JSON, never as markup."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from letterloom.ladder.moves import place_of_new
from letterloom.letters import fold, is_right_to_left, letters, printable, upper
from letterloom.render.paper import Style

Content = dict[str, Any]

_LONGEST_RUN = 20  # letters that the narrowest column of text is sure to hold


class Sheet(NamedTuple):
    """A puzzle to print: the folder of the template that lays out its body, its head, and that body."""

    folder: Path
    title: str
    instructions: str
    body: Content

    def content(self, number: int | None) -> Content:
        """What the templates are told of it."""
        return {
            "level": None,
            "message": None,
            "fact": None,
            "alphabet": [],
            **self.body,
            "kind": self.folder.name,
            "number": number,
            "title": prose(self.title),
            "title-rtl": is_right_to_left(self.title),
            "instructions": prose(self.instructions),
        }


def prose(text: str) -> str:
    """A user's text, with control codes spelled out, and leave to break any word too long for a column."""
    words = (letters(word) for word in printable(text).split())
    return " ".join(("\u200b" if len(word) > _LONGEST_RUN else "").join(word) for word in words)


def ladder_content(
    words: Sequence[str], given: list[int], style: Style, clues: Sequence[str] = (), steps: Sequence[str] = ()
) -> Content:
    """What ladder.typ lays out: each rung's letters, which rungs are given, and which letter of each is new."""
    folded = list(map(fold, words))
    rungs = [list(letters(upper(word))) for word in folded]
    return {
        "rtl": is_right_to_left("".join(words)),
        "rungs": rungs,
        "alphabet": sorted(set().union(*rungs)),
        "given": given,
        "changes": [None, *map(place_of_new, folded, folded[1:])],
        "upward": style.upward,
        "marked": style.mark_changes,
        "clues": list(map(prose, clues)) or None,
        "steps": list(steps) or [""] * len(words),  # what to do, above each clue
    }
