"""A puzzle as the plain values that the print templates lay out. They reach typst as JSON, never as markup."""

import re
from collections.abc import Sequence
from typing import Any

from letterloom.document import Puzzle
from letterloom.ladder.graph import changed_position
from letterloom.ladder.puzzle import ClueLadder, Doublet
from letterloom.letters import fold, is_right_to_left, letters, printable, upper
from letterloom.render.paper import Style
from letterloom.render.wording import has_clues, instructions, label, level_of, listed
from letterloom.search.puzzle import WordSearch

Content = dict[str, Any]

# A row in one of these alphabets is set as a single run of Fira Mono, at a fraction of the cost of a run a cell.
_MONOSPACED = re.compile("[0-9A-Za-zÀ-ÖØ-öø-ž]*|[0-9ΆΈ-ΊΌΎ-ΡΣ-ώ]*|[0-9Ѐ-џ]*")
_LONGEST_RUN = 20  # letters that the narrowest column of text is sure to hold


def prose(text: str) -> str:
    """A user's text, with control codes spelled out, and leave to break any word too long for a column."""
    words = (letters(word) for word in printable(text).split())
    return " ".join(("\u200b" if len(word) > _LONGEST_RUN else "").join(word) for word in words)


def content(puzzle: Puzzle, number: int | None, style: Style) -> Content:
    """All that is printed of a puzzle and of its answer."""
    match puzzle:
        case WordSearch():
            body = _search(puzzle, style)
        case ClueLadder():
            words = [rung.word for rung in puzzle.rungs]
            body = _ladder(words, [0] * style.first_word, style) | {"clues": [prose(it.clue) for it in puzzle.rungs]}
        case Doublet():
            body = _ladder(puzzle.solution, [0, puzzle.par], style)
    return body | {
        "number": number,
        "title": prose(puzzle.title),
        "title-rtl": is_right_to_left(puzzle.title),
        "instructions": prose(instructions(puzzle)),
    }


def _search(puzzle: WordSearch, style: Style) -> Content:
    """The grid, the list, and the ends of each word."""
    alphabet = sorted(filter(None, set().union(*puzzle.grid)))
    is_plain = style.font is None and _MONOSPACED.fullmatch("".join(alphabet))
    words = listed(puzzle)
    labels = [prose(label(word)) for word in words]
    return {
        "kind": "search",
        "level": level_of(puzzle),
        "rtl": is_right_to_left("".join(labels)),
        "width": len(puzzle.grid[0]),
        "rows": ["".join(cell or "\xa0" for cell in row) for row in puzzle.grid] if is_plain else puzzle.grid,
        "alphabet": [] if is_plain else alphabet,
        "framed": all(map(all, puzzle.grid)),
        "rings": [(*word.start, *word.end) for word in words],
        "numbered": has_clues(puzzle),
        "labels": labels,
        "answers": [prose(word.text) for word in words],
        "message": puzzle.message and prose(puzzle.message),
    }


def _ladder(words: Sequence[str], given: list[int], style: Style) -> Content:
    """The letters of each rung, which rungs the solver is given, and where each differs from the one above."""
    folded = list(map(fold, words))
    rungs = [list(letters(upper(word))) for word in folded]
    return {
        "kind": "ladder",
        "level": None,
        "rtl": is_right_to_left("".join(words)),
        "rungs": rungs,
        "alphabet": sorted(set().union(*rungs)),
        "given": given,
        "changes": [None, *map(changed_position, folded, folded[1:])],
        "marked": style.mark_changes,
        "clues": None,
        "message": None,
    }
