"""The words and clues that clue ladders are dealt from: ours or the maker's, narrowed as the options say."""

import os
from collections.abc import Collection, Mapping, Sequence
from functools import cache

from letterloom.errors import InputError
from letterloom.files import builtin
from letterloom.files.dictionaries import read_dictionary
from letterloom.files.phonics import words_with
from letterloom.files.source import Source, as_source
from letterloom.kinds.clue_ladder.options import ClueOptions, Definitions
from letterloom.ladder.moves import Moves
from letterloom.ladder.stock import Stock, Taste
from letterloom.letters import fold, is_word
from letterloom.levels import Level, level_named
from letterloom.phrases import quoted
from letterloom.words.dictionary import Dictionary


def stock_for(options: ClueOptions, clues: Mapping[str, str] | None = None, named: Collection[str] = ()) -> Stock:
    """The stock of the options, with the maker's own `clues`. Words that are `named` may be of any level or sound."""
    level, own, familiar = level_named(options.level), _folded(clues or {}), builtin.familiar_words()
    if options.dictionary is not None:
        preferred: list[Collection[str]] = [builtin.child_words(), familiar] if level.child_words else [familiar]
        words, taste = _dictionary(options.dictionary), Taste(preferred, level.second_clues)
    else:
        stock = _builtin_stock(level, options.steps, is_choosy=not named)  # between given words, short is best
        if not (own or options.pattern or options.avoid) and all(word in stock.dictionary for word in named):
            return stock
        words = {**{it: familiar[it][:1] for it in named if it in familiar}, **stock.dictionary}
        preferred = [builtin.child_words()] if options.pattern else [*stock.taste.preferred]  # phonics is for children
        taste = Taste(preferred, spare_clues={word: clues for word, clues in familiar.items() if word not in own})
    sounds, avoided = words_with(options.pattern) if options.pattern else None, options.avoided
    kept = {
        word: clues
        for word, clues in {**words, **own}.items()
        if word not in avoided and (sounds is None or word in sounds or word in named)
    }
    return Stock(kept, taste, options.steps)


def is_s_form(word: str) -> bool:
    """Whether a word is a familiar one with an s added, which makes a dull rung."""
    familiar = builtin.familiar_words()
    return word[-1] == "s" != word[-2:-1] and (word[:-1] in familiar or (word[-2:] == "es" and word[:-2] in familiar))


@cache
def _builtin_stock(level: Level, moves: Moves, is_choosy: bool) -> Stock:
    """The built-in dictionary at a level, kept for the life of the process. A choosy one prefers the best rungs."""
    words = builtin.words_at(level)
    plain = {word for word in words if not is_s_form(word)}
    preferred = [{word for word in plain if words[word][1:]}, plain] if level.second_clues else [plain]
    return Stock(builtin.dictionary(level), Taste(preferred if is_choosy else (), spare_clues=words), moves)


def _dictionary(dictionary: Definitions) -> Dictionary:
    """A dictionary from its file, or from a mapping of words to clues."""
    if isinstance(dictionary, str | os.PathLike | Source):
        return read_dictionary(as_source(dictionary))
    if not dictionary:
        raise InputError("The dictionary is empty.", option="dictionary")
    return _folded(dictionary)


def _folded(clues: Mapping[str, str | Sequence[str]]) -> Dictionary:
    """A mapping of words to one clue or several, as a dictionary."""
    folded: dict[str, list[str]] = {}
    for word, given in clues.items():
        definitions = [it.strip() for it in ([given] if isinstance(given, str) else given)]
        if not is_word(fold(word)) or not definitions or not all(definitions):
            raise InputError(f"{quoted(word)} needs to be a single word with a clue.", option="clue")
        folded.setdefault(fold(word), []).extend(definitions)
    return folded
