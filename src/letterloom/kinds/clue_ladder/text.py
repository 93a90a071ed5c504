"""What is shown of a clue ladder, in each form."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from letterloom.kinds.clue_ladder.puzzle import ClueLadder
from letterloom.kinds.ladders import stacked, with_shading, with_start
from letterloom.kinds.puzzle import Lists
from letterloom.ladder.moves import CHANGE, move_between
from letterloom.letters import fold, letters
from letterloom.render.content import Content, bank_of, cased, cue_for, ladder_content
from letterloom.render.figure import Figure
from letterloom.render.paper import Style
from letterloom.render.text import bank_text, blanks, spaced

_STEPS = {
    "change": "Change one letter",
    "add": "Add one letter",
    "drop": "Take away one letter",
    "anagram": "Rearrange the letters",
}


def words(puzzle: ClueLadder) -> list[str]:
    """The answers, from the first."""
    return [rung.word for rung in puzzle.rungs]


def steps(puzzle: ClueLadder) -> list[str]:
    """What to do to reach each rung, with "" for the first. A ladder of changes alone needs none."""
    if puzzle.moves in ((), CHANGE):
        return []
    return ["", *(_STEPS.get(move_between(*pair) or "", "") for pair in pairwise(map(fold, words(puzzle))))]


def prompts(puzzle: ClueLadder, clues: Sequence[str] = ()) -> list[str]:
    """Each rung's clue, or what is given in its place, after its step if it has one."""
    said, clues = steps(puzzle) or [""] * len(puzzle.rungs), clues or [rung.clue for rung in puzzle.rungs]
    return [f"{step}: {clue}" if step else clue for step, clue in zip(said, clues, strict=True)]


def instructions(puzzle: ClueLadder, style: Style) -> str:
    """One line that tells a solver what to do."""
    is_wordless = style.pictures_only and all(cue_for(word, "", style).picture for word in words(puzzle))
    task = "Write the word for each picture." if is_wordless else "Solve the clues."
    if steps(puzzle):
        return with_start(f"{task} Each rung says how to make its word from the one {_before(style)}.", style)
    return with_start(f"{task} Each word differs from the one {_before(style)} by just one letter.", style)


def book_rules(style: Style) -> str:
    """How to play, at more length."""
    rules = (
        "Write the answer to each clue on its rung, a letter to a box. Each word differs from the one "
        f"{_before(style)} by just one letter, so if you are stuck, skip a rung and work back."
    )
    return with_shading(with_start(rules, style), style)


def further_rules(puzzle: ClueLadder) -> str:
    """What a book that holds this ladder must also say."""
    if not steps(puzzle):
        return ""
    return "Where a rung says what to do, do that instead: you may have to add, take away or rearrange letters."


def _before(style: Style) -> str:
    """Where the rung before lies."""
    return "below" if style.upward else "above"


def plain(puzzle: ClueLadder, style: Style, width: int) -> list[str]:
    """Blanks beside each clue."""
    lines = list(map(blanks, words(puzzle)))
    widest = max(map(len, lines))
    cues = prompts(puzzle, [str(cue_for(rung.word, rung.clue, style)) for rung in puzzle.rungs])
    rows = [f"{line:{widest}}   {cue}" for line, cue in zip(lines, cues, strict=True)]
    bank = bank_of((cased(word, style) for word in words(puzzle)), style)
    return [instructions(puzzle, style), stacked(rows, style), *bank_text(bank, width)]


def key(puzzle: ClueLadder, style: Style) -> list[str]:
    """The answers as plain text."""
    return [stacked([spaced(word, style.lower_case) for word in words(puzzle)], style)]


def figure(puzzle: ClueLadder) -> Figure:
    """Boxes beside each clue."""
    lengths = [len(letters(word)) for word in words(puzzle)]
    return Figure([["" if at < length else None for at in range(max(lengths))] for length in lengths], prompts(puzzle))


def sheet(puzzle: ClueLadder, style: Style) -> Content:
    """The rungs, clues and steps to print."""
    cues = [cue_for(rung.word, rung.clue, style) for rung in puzzle.rungs]
    return ladder_content(words(puzzle), [0] if style.first_word else [], style, cues, steps(puzzle))


def display(puzzle: ClueLadder, lists: Lists) -> dict[str, Any]:
    """The steps, for the browser, if there are any."""
    return {"steps": said} if (said := steps(puzzle)) else {}
