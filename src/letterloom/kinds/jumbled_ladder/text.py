"""What is shown of a jumbled ladder, in each form."""

from letterloom.kinds.clue_ladder.puzzle import Rung
from letterloom.kinds.jumbled_ladder.puzzle import JumbledLadder
from letterloom.kinds.ladders import ladder_key, stacked, with_shading
from letterloom.ladder.moves import CHANGE
from letterloom.languages import Language, message
from letterloom.letters import is_right_to_left, letters
from letterloom.render.content import Content, bank_of, cased, cue_for, ladder_content, named
from letterloom.render.figure import Figure
from letterloom.render.paper import Style
from letterloom.render.text import bank_text, blanks, spaced

_DOES = {
    "change": message("changes a letter"),
    "add": message("adds a letter"),
    "drop": message("drops a letter"),
    "anagram": message("rearranges the letters"),
}


def words(puzzle: JumbledLadder) -> list[str]:
    """The answers, in ladder order."""
    return [rung.word for rung in puzzle.rungs]


def instructions(puzzle: JumbledLadder, style: Style) -> str:
    """One line that tells a solver what to do."""
    language = puzzle._language
    *others, last = (language.say(_DOES[move]) for move in puzzle.moves or CHANGE)
    return language.say(
        "Solve the clues, then put the answers in order from {start} to {end}. Each step {changes_a_letter}.",
        start=named(puzzle.rungs[0].word, style, language),
        end=named(puzzle.rungs[-1].word, style, language),
        changes_a_letter=language.say("{others} or {last}", others=", ".join(others), last=last) if others else last,
    )


def book_rules(style: Style, language: Language) -> str:
    """How to play, at more length."""
    rules = language.say(
        "The clues are out of order. Solve them, then write the answers on the ladder so that each word is one step "
        "from the one before. The first and last words are given, and only one order works."
    )
    return with_shading(rules, style, language)


def _to_solve(puzzle: JumbledLadder) -> list[Rung]:
    """The rungs between the ends, as the player gets them."""
    return [puzzle.rungs[number] for number in puzzle.shown[1:-1]]


def plain(puzzle: JumbledLadder, style: Style, width: int) -> list[str]:
    """The two ends, and between them blanks beside each clue."""
    language = puzzle._language
    pitch = max(len(blanks(rung.word)) for rung in _to_solve(puzzle))
    rows = [f"{blanks(it.word):{pitch}}   {cue_for(it.word, it.clue, style, language)}" for it in _to_solve(puzzle)]
    first, last = (spaced(cased(puzzle.rungs[end].word, style, language)) for end in (0, -1))
    bank = bank_of((cased(rung.word, style, language) for rung in _to_solve(puzzle)), style, language)
    return [instructions(puzzle, style), stacked([first, *rows, last], style), *bank_text(bank, width, language)]


def key(puzzle: JumbledLadder, style: Style) -> list[str]:
    """The ladder in order, as plain text."""
    return ladder_key(words(puzzle), style, puzzle._language)


def figure(puzzle: JumbledLadder) -> Figure:
    """The two ends, and between them boxes beside each clue."""
    first, last = (list(letters(puzzle._language.lettering.upper(puzzle.rungs[end].word))) for end in (0, -1))
    rows = [first, *([""] * len(letters(rung.word)) for rung in _to_solve(puzzle)), last]
    widest = max(map(len, rows))
    return Figure(
        [[*row, *[None] * (widest - len(row))] for row in rows],
        ["", *(rung.clue for rung in _to_solve(puzzle))],
        direction="rtl" if is_right_to_left(puzzle.rungs[0].word) else "ltr",
    )


def sheet(puzzle: JumbledLadder, style: Style) -> Content:
    """The ladder with its ends given, and the clues to print beside it."""
    language = puzzle._language
    cues = [cue_for(rung.word, rung.clue, style, language) for rung in puzzle.rungs]
    jumble = [{"rung": number, **cues[number].content()} for number in puzzle.shown[1:-1]]
    return ladder_content(words(puzzle), [0, len(puzzle.rungs) - 1], style, language) | {"jumble": jumble}
