"""Clue ladders that are to be printed with pictures."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from letterloom.errors import NoAnswerError
from letterloom.files import builtin
from letterloom.files.pictures import picture_of
from letterloom.kinds.clue_ladder.make import ladder_series
from letterloom.kinds.clue_ladder.options import ClueOptions
from letterloom.kinds.clue_ladder.puzzle import ClueLadder

_LETTERS = 3  # longer words that have pictures seldom link up
_FEWEST_RUNGS = 4
_PATIENCE = 20  # repeats before the pictured ladders are taken to have run out


def pictured_series(options: ClueOptions) -> Iterator[ClueLadder]:
    """Ladders that differ. If the words are left to us, wholly pictured ones come first."""
    seen: set[frozenset[str]] = set()
    own = (options.start, options.end, options.words, options.ladder, options.dictionary, options.theme)
    if not any(own) and options.letters in (None, _LETTERS):
        bare = [word for word in builtin.familiar_words(options.tongue) if not picture_of(word, options.tongue)]
        narrowed = replace(options, letters=_LETTERS, avoid=[*options.avoided, *bare], notify=lambda notice: None)
        with suppress(NoAnswerError):
            for tries, puzzle in enumerate(ladder_series(narrowed)):
                is_fair = set(puzzle.waived) <= {"positions"}  # word families, such as cat, hat and bat, suit beginners
                if is_fair and _words(puzzle) not in seen and len(puzzle.rungs) >= (options.rungs or _FEWEST_RUNGS):
                    seen.add(_words(puzzle))
                    yield puzzle
                elif tries > len(seen) + _PATIENCE:
                    break
        options = replace(options, letters=_LETTERS)
    yield from (puzzle for puzzle in ladder_series(options) if _words(puzzle) not in seen)


def _words(puzzle: ClueLadder) -> frozenset[str]:
    """A ladder's words, whichever way up it is."""
    return frozenset(rung.word for rung in puzzle.rungs)
