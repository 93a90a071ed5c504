"""Making clue ladders."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import repeat
from random import Random

from letterloom import limits
from letterloom.errors import InputError, NoAnswerError, Notify, warn
from letterloom.files import builtin
from letterloom.files.dictionaries import read_dictionary
from letterloom.files.entries import Entries, list_of
from letterloom.files.source import Source, as_source
from letterloom.kinds.clue_ladder.options import ClueOptions, Definitions
from letterloom.kinds.clue_ladder.puzzle import ClueLadder, Rung, findings
from letterloom.kinds.ladders import USUAL_RUNGS, lengths_to_try
from letterloom.kinds.series import require_passed, run_dry, seed_or_new
from letterloom.ladder.deal import Dealer, Request
from letterloom.ladder.graph import Graph
from letterloom.ladder.stock import Stock
from letterloom.letters import fold, is_word
from letterloom.letters import letters as letters_of
from letterloom.levels import Level, level_named
from letterloom.phrases import quoted
from letterloom.words.dictionary import Dictionary
from letterloom.words.word import Word


def make_ladder(
    *,
    rungs: int | None = None,
    letters: int | None = None,
    start: str | None = None,
    end: str | None = None,
    words: Entries | None = None,
    level: str = "medium",
    dictionary: Definitions | None = None,
    clues: Mapping[str, str] | None = None,
    theme: str | None = None,
    moves: Iterable[str] | None = None,
    avoid: Iterable[str] = (),
    title: str | None = None,
    seed: int | None = None,
    notify: Notify = warn,
) -> ClueLadder:
    """Make a checked ladder of words to be guessed from their clues.

    By default it has 6 rungs of 4 letters or, between `start` and `end`, as few as fair and familiar words
    allow. With a list of `words`, such as a week's spellings, it starts from one of them. `dictionary` is a
    file or a mapping to use in place of the built-in one; `clues` adds to either.
    """
    return next(ladder_series(ClueOptions(**locals())))


def dealer_for(
    dictionary: Definitions | None,
    level_name: str,
    rng: Random,
    clues: Mapping[str, str] | None = None,
    ends: Sequence[str] = (),
    wanted: Sequence[str] = (),
) -> Dealer:
    """A dealer for a level, from the user's dictionary or ours, with `ends` and `wanted` words of any level."""
    level = level_named(level_name)
    own = _folded(clues or {})
    if dictionary is not None:
        preferred = (
            [builtin.child_words(), builtin.familiar_words()] if level.child_words else [builtin.familiar_words()]
        )
        stock = Stock({**_dictionary(dictionary), **own}, preferred, level.second_clues)
    else:
        stock, familiar = _builtin_stock(level), builtin.familiar_words()
        beyond_level = {
            it: familiar[it][:1] for it in (*ends, *wanted) if it in familiar and it not in stock.dictionary
        }
        if own or beyond_level:
            stock = Stock({**stock.dictionary, **beyond_level, **own})
    for end in ends:
        _require_usable(stock.graph, end)
    return Dealer(stock, rng)


@cache
def _builtin_stock(level: Level) -> Stock:
    """The built-in dictionary at a level, kept for the life of the process."""
    return Stock(builtin.dictionary(level))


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


def _require_usable(graph: Graph, word: str) -> None:
    """Refuse an end word that no ladder can start from, before troubling its giver for a clue."""
    if not graph.reached(word, ["change"]):
        raise NoAnswerError(f"No ladder can hold {word}: no word that has a clue is one letter from it.")
    if word not in graph:
        raise NoAnswerError(f"{word} is not in the dictionary, so it has no clue.", option="clue")


def ladder_series(options: ClueOptions) -> Iterator[ClueLadder]:
    """Checked ladders that differ. Each avoids the words of those before it, so all carry the series' seed."""
    rungs, letters, notify = options.rungs, options.letters, options.notify
    start, end = options.ends()
    seed, ends = seed_or_new(options.seed), [word for word in (start, end) if word]
    heading, listed, _ = list_of(options.words or ())
    title = (heading or "Word ladder") if options.title is None else options.title
    own = {fold(text): clue for text, clue in listed if clue and is_word(text)} | dict(options.clues or {})
    dealer = dealer_for(
        options.dictionary, options.level, Random(seed), own, ends, [fold(entry.text) for entry in listed]
    )
    if listed and not ends:
        ladders = _from_each(dealer, [fold(entry.text) for entry in listed], rungs or USUAL_RUNGS, letters, notify)
    elif ends:
        request = Request(len(letters_of(ends[0])), rungs or (None if start and end else USUAL_RUNGS), start, end)
        ladders = map(dealer.fair, repeat(request))
    else:
        request = _nearest_request(dealer.stock, rungs, letters)
        ladders = map(dealer.fair, repeat(request))
    for number, ladder in enumerate(ladders):
        if not (number or rungs or ends) and len(ladder) < USUAL_RUNGS:
            notify(f"The dictionary's words link up for only {len(ladder)} rungs.")
        steps = tuple(Rung(word.get_word(), word.get_definition()) for word in ladder)
        puzzle = ClueLadder(title=title, seed=seed, rungs=steps)
        require_passed(findings(puzzle))
        yield puzzle


def _from_each(
    dealer: Dealer, words: Sequence[str], rungs: int, letters: int | None, notify: Notify
) -> Iterator[tuple[Word, ...]]:
    """Ladders that start from each word in turn, with a notice of the words that can start none."""
    limits.require_range(len(words), 1, limits.ENTRIES, "The number of words")
    starts, made = list(dict.fromkeys(words)), 0
    while starts:
        ladders = {}
        for word in starts:
            if word in dealer.stock.dictionary and letters in (None, length := len(letters_of(word))):
                with suppress(NoAnswerError):
                    ladders[word] = dealer.fair(Request(length, rungs, word))
        if not made and ladders and (unusable := [word for word in starts if word not in ladders]):
            notify(f"Found no fair ladder of {rungs} rungs from these: {', '.join(unusable)}.")
        starts, made = list(ladders), made + len(ladders)
        yield from ladders.values()
    if made:
        raise run_dry(made, "ladder")
    raise NoAnswerError(f"Found no fair ladder of {rungs} rungs from any of these words; short ones do best.")


def _nearest_request(stock: Stock, rungs: int | None, letters: int | None) -> Request:
    """The size asked for, with what was left unsaid as near the usual as a small dictionary allows."""
    room: dict[int, int] = {}
    for length in [letters] if letters else lengths_to_try(stock.graph):
        room[length] = stock.most_rungs(length)
        if room[length] >= (rungs or USUAL_RUNGS):
            break
    length = max(room, key=room.__getitem__)
    return Request(length, rungs or max(2, min(room[length], USUAL_RUNGS)))
