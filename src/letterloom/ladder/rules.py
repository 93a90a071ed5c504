"""What makes a list of words a ladder, and what makes a ladder fair."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import pairwise

from letterloom.errors import InputError
from letterloom.letters import fold, is_word, letters
from letterloom.phrases import counted, quoted
from letterloom.words.word import Word


class Rule(Enum):
    """What makes a valid ladder a fair one."""

    CLUES = "no clue may hold a word of the ladder or its stem"
    FORMS = "no two rungs may be forms of one word"
    POSITIONS = "two steps in a row may not change the same position"


def ladder_faults(words: Sequence[str]) -> Iterator[str]:
    """What keeps these folded words from being a ladder."""
    if len(words) < 2:
        yield "A ladder needs two words or more."
    for word, times in Counter(words).items():
        if not is_word(word):
            yield f"{quoted(word)} is not a single word."
        if times > 1:
            yield f"{quoted(word)} is on the ladder {times} times."
    for above, below in pairwise(words):
        if not Word(below).follows(Word(above)):
            yield f"{quoted(above)} to {quoted(below)} is not a change of one letter."


def typed_word(typed: str, like: str) -> Word:
    """What the player typed as a word, refusing what could only be a slip."""
    length = len(letters(fold(like)))
    if not is_word(fold(typed)) or len(letters(fold(typed))) != length:
        raise InputError(f"Please enter a word of {counted(length, 'letter')}.")
    return Word(fold(typed))
