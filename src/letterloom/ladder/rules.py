"""What makes a list of words a ladder, and what makes a ladder fair."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from itertools import combinations, pairwise

from letterloom.errors import InputError
from letterloom.ladder.moves import CHANGE, Moves, move_between, place_changed
from letterloom.languages import Language
from letterloom.letters import fold, is_word, letters
from letterloom.phrases import quoted
from letterloom.words.clues import holds
from letterloom.words.forms import are_forms
from letterloom.words.word import Word


class Rule(Enum):
    """What makes a valid ladder a fair one."""

    CLUES = "no clue may hold a word of the ladder or its stem"
    FORMS = "no two rungs may be forms of one word"
    POSITIONS = "two steps in a row may not change the same position"


def ladder_faults(words: Sequence[str], moves: Moves = CHANGE) -> Iterator[str]:
    """What keeps these folded words from being a ladder."""
    if len(words) < 2:
        yield "A ladder needs two words or more."
    for word, times in Counter(words).items():
        if not is_word(word):
            yield f"{quoted(word)} is not a single word."
        if times > 1:
            yield f"{quoted(word)} is on the ladder {times} times."
    for above, below in pairwise(words):
        if move_between(above, below) not in moves:
            wanted = "a change of one letter" if moves == CHANGE else f"one of its moves ({', '.join(moves)})"
            yield f"{quoted(above)} to {quoted(below)} is not {wanted}."


def unfairness(words: Sequence[str], clues: Sequence[str]) -> Iterator[tuple[Rule, str]]:
    """Each rule that a ladder of folded words breaks, and where."""
    for answer, clue in zip(words, clues, strict=True):
        for word in words:
            if holds(clue, word):
                yield Rule.CLUES, f"The clue for {quoted(answer)} holds {quoted(word)} or its stem."
    for one, other in combinations(words, 2):
        if one != other and are_forms(one, other):
            yield Rule.FORMS, f"{quoted(one)} and {quoted(other)} are forms of one word."
    for above, word, below in zip(words, words[1:], words[2:], strict=False):
        if (position := place_changed(above, word)) is not None and position == place_changed(word, below):
            yield Rule.POSITIONS, f"The steps to and from {quoted(word)} both change letter {position + 1}."


def typed_word(typed: str, like: Iterable[str], language: Language) -> Word:
    """What the player typed as a word, refusing as a slip what is not as long as any that it should be `like`."""
    word, lengths = language.lettering.fold(typed), sorted({len(letters(fold(it))) for it in like})
    if is_word(word) and len(letters(word)) in lengths:
        return Word(word)
    if fewer := ", ".join(map(str, lengths[:-1])):
        raise InputError(language.say("Please enter a word of {fewer} or {n} letters.", fewer=fewer, n=lengths[-1]))
    raise InputError(
        language.plural("Please enter a word of {n} letter.", "Please enter a word of {n} letters.", lengths[0])
    )
