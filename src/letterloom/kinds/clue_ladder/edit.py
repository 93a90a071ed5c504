"""Editing a clue ladder: another clue for a rung, or another word on it."""

from collections.abc import Sequence

from msgspec.structs import replace

from letterloom.errors import InputError
from letterloom.files import builtin
from letterloom.kinds.clue_ladder.make import own_dictionary
from letterloom.kinds.clue_ladder.options import ClueOptions
from letterloom.kinds.clue_ladder.puzzle import ClueLadder, Rung
from letterloom.ladder.moves import CHANGE, move_between
from letterloom.ladder.rules import Rule, unfairness
from letterloom.letters import fold
from letterloom.levels import level_named
from letterloom.phrases import quoted
from letterloom.words.clues import says_something
from letterloom.words.dictionary import Dictionary
from letterloom.words.entry import Entry


def swaps(puzzle: ClueLadder, at: int, options: ClueOptions) -> list[Entry]:
    """The words that fit a rung's neighbours, each with a clue that leaves the ladder no less fair."""
    words, moves = [fold(rung.word) for rung in puzzle.rungs], puzzle.moves or CHANGE
    dictionary, taken = _dictionary(options), {*words, *options.avoided}
    fitting = [
        word
        for word in sorted(dictionary.keys() - taken)
        if all(move_between(above, word) in moves for above in words[:at][-1:])
        and all(move_between(word, below) in moves for below in words[at + 1 :][:1])
    ]
    return [Entry(word, clue) for word in fitting if (clue := _fair_clue(puzzle, at, word, dictionary[word]))]


def changed(puzzle: ClueLadder, at: int, entry: Entry | None, options: ClueOptions) -> ClueLadder:
    """The ladder with one rung changed. Its editor has the last word on taste, and is told what was set aside."""
    if entry is None:
        raise InputError("A rung cannot be removed: swap it for another word.", option="remove")
    word, clue = fold(entry.text), entry.clue
    if not clue:
        known = _dictionary(options).get(word)
        if not known and options.dictionary is None:
            known = builtin.familiar_words().get(word)  # a word that is asked for may be of any level
        if not known:
            raise InputError(f"{quoted(word)} has no clue in the dictionary: write one.", option="clue")
        clue = _fair_clue(puzzle, at, word, known) or known[0]
    edited = _with_rung(puzzle, at, Rung(word, clue))
    before, after = _unfairness(puzzle), _unfairness(edited)
    for rule, fault in after:
        if (rule, fault) not in before:
            options.notify(f"Kept as you asked. {fault}")
    return replace(edited, waived=tuple(dict.fromkeys(rule.name.lower() for rule, _ in after)))


def _dictionary(options: ClueOptions) -> Dictionary:
    """The words and clues that the ladder was made from, with the level's own clue first."""
    level = level_named(options.level)
    words = builtin.words_at(level) if options.dictionary is None else own_dictionary(options.dictionary)
    ordered = {word: clues[::-1] if level.second_clues else clues for word, clues in words.items()}
    return {**ordered, **(own_dictionary(options.clues) if options.clues else {})}


def _fair_clue(puzzle: ClueLadder, at: int, word: str, clues: Sequence[str]) -> str | None:
    """The first of a word's clues with which it could stand on a rung and break no rule anew."""
    before = set(_unfairness(puzzle))
    usable = filter(says_something, clues)
    return next((it for it in usable if before.issuperset(_unfairness(_with_rung(puzzle, at, Rung(word, it))))), None)


def _with_rung(puzzle: ClueLadder, at: int, rung: Rung) -> ClueLadder:
    """The ladder with another rung in one place."""
    return replace(puzzle, rungs=(*puzzle.rungs[:at], rung, *puzzle.rungs[at + 1 :]))


def _unfairness(puzzle: ClueLadder) -> list[tuple[Rule, str]]:
    """Each rule of taste that a ladder breaks, waived or not."""
    return list(unfairness([fold(it.word) for it in puzzle.rungs], [it.clue for it in puzzle.rungs]))
