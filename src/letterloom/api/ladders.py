"""Making clue ladders and doublets."""

import os
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import cache
from random import Random

from letterloom import limits
from letterloom.api.graph import WordGraph, Words, graph_of
from letterloom.api.series import first_of, seed_or_new
from letterloom.errors import InputError, NoAnswerError, counted, quoted, require_choice
from letterloom.files import builtin
from letterloom.files.dictionaries import read_dictionary
from letterloom.files.source import File, Source, as_source
from letterloom.ladder.deal import Dealer, Request
from letterloom.ladder.doublets import doublets
from letterloom.ladder.graph import Graph, Ladder
from letterloom.ladder.puzzle import ClueLadder, Doublet, Rung, clue_ladder_faults, doublet_faults
from letterloom.ladder.reasons import require_known, require_one_length
from letterloom.ladder.stock import Stock
from letterloom.letters import fold, is_word, upper
from letterloom.letters import letters as letters_of
from letterloom.words.dictionary import Dictionary

Clues = File | Mapping[str, str | Sequence[str]]

_RUNGS = 6
_LETTERS = (4, 5, 3, 6, 7)  # in the order that they make good puzzles
_PARS = {"easy": (3, 4), "medium": (4, 5), "hard": (6, 7)}


def dealer_for(
    dictionary: Clues | None,
    level: str,
    rng: Random,
    clues: Mapping[str, str] | None = None,
    ends: Sequence[str] = (),
) -> Dealer:
    """A dealer for a level, from the user's dictionary or ours, with the `ends` in it whatever their level."""
    require_choice(level, builtin.LEVELS, "level")
    own = _folded(clues or {})
    if dictionary is not None:
        words = {**_dictionary(dictionary), **own}
        if level == "hard":
            words = {word: definitions[1:2] or definitions for word, definitions in words.items()}
        stock = Stock(words, [builtin.child_words()] * (level == "easy") + [builtin.familiar_words()])
    else:
        stock, familiar = _builtin_stock(level), builtin.familiar_words()
        beyond_level = {end: familiar[end][:1] for end in ends if end in familiar and end not in stock.dictionary}
        if own or beyond_level:
            stock = Stock({**stock.dictionary, **beyond_level, **own})
    for end in ends:
        try:
            require_known(stock.graph, end, builtin.strangeness, "the dictionary, so it has no clue")
        except NoAnswerError as error:
            raise NoAnswerError(str(error), option="clue", suggestion=f'"{end}: your clue"') from None
    return Dealer(stock, rng)


@cache
def _builtin_stock(level: str) -> Stock:
    """The built-in dictionary at a level, kept for the life of the process."""
    return Stock(builtin.dictionary(level))


def _dictionary(dictionary: Clues) -> Dictionary:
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


def _ends(start: str | None, end: str | None, letters: int | None, rungs: int | None) -> tuple[str | None, str | None]:
    """The end words folded, having made sure that they agree with the size asked for."""
    limits.require_range(_RUNGS if rungs is None else rungs, 2, limits.ENTRIES, "rungs")
    limits.require_range(1 if letters is None else letters, 1, limits.WORD_LETTERS, "letters")
    first, last = (fold(word) if word else None for word in (start, end))
    for word in filter(None, (first, last)):
        if letters and len(letters_of(word)) != letters:
            raise InputError(f"{word} does not have {counted(letters, 'letter')}.", option="letters")
    if first and last:
        require_one_length(Graph([]), first, last)
        if first == last:
            raise InputError("A puzzle needs two different end words.", option="end")
    return first, last


def _checked(faults: Iterator[str]) -> None:
    """Never let out a puzzle that the checker would fault."""
    if fault := next(faults, None):
        raise NoAnswerError(f"The puzzle did not pass its check: {fault}")


def ladder_series(
    *,
    rungs: int | None = None,
    letters: int | None = None,
    start: str | None = None,
    end: str | None = None,
    level: str = "medium",
    dictionary: Clues | None = None,
    clues: Mapping[str, str] | None = None,
    title: str | None = None,
    seed: int | None = None,
) -> Iterator[ClueLadder]:
    """Make a checked ladder of words to be guessed from their clues.

    By default it has 6 rungs of 4 letters or, between `start` and `end`, as few as a fair ladder can.
    `dictionary` is a file or a mapping to use in place of the built-in one; `clues` adds to either.
    """
    start, end = _ends(start, end, letters, rungs)
    seed, ends = seed_or_new(seed), [word for word in (start, end) if word]
    dealer = dealer_for(dictionary, level, Random(seed), clues, ends)
    if ends:
        request = Request(len(letters_of(ends[0])), rungs or (None if start and end else _RUNGS), start, end)
    else:
        request = _nearest_request(dealer.stock, rungs, letters)
    while True:
        steps = tuple(Rung(word.get_word(), word.get_definition()) for word in dealer.fair(request))
        puzzle = ClueLadder(title="Word ladder" if title is None else title, seed=seed, rungs=steps)
        _checked(clue_ladder_faults(puzzle))
        yield puzzle


def _lengths(graph: Graph) -> Iterator[int]:
    """The word lengths to try when none is asked for: the usual ones, and only then any others."""
    yield from _LETTERS
    yield from (length for length in graph.lengths() if length not in _LETTERS)


def _nearest_request(stock: Stock, rungs: int | None, letters: int | None) -> Request:
    """The size asked for, with what was left unsaid as near the usual as a small dictionary allows."""
    room: dict[int, int] = {}
    for length in [letters] if letters else _lengths(stock.graph):
        room[length] = stock.most_rungs(length)
        if room[length] >= (rungs or _RUNGS):
            break
    length = max(room, key=room.__getitem__)
    return Request(length, rungs or max(2, min(room[length], _RUNGS)))


def doublet_series(
    *,
    rungs: int | None = None,
    letters: int | None = None,
    start: str | None = None,
    end: str | None = None,
    level: str = "medium",
    words: Words | None = None,
    title: str | None = None,
    seed: int | None = None,
) -> Iterator[Doublet]:
    """Make a checked doublet: two words to join, with the true par over `words` or the built-in list.

    Unless both ends are given, par can be reached with familiar words alone.
    """
    require_choice(level, builtin.LEVELS, "level")
    start, end = _ends(start, end, letters, rungs)
    seed, graph = seed_or_new(seed), graph_of(words)
    for word in filter(None, (start, end)):
        require_known(graph, word, builtin.strangeness)
    if start and end:
        solutions = iter([_between(graph, start, end, rungs)])
    else:
        solutions = _dealt(graph, rungs, letters, start or end, level, Random(seed), words is not None)
    made = 0
    for ladder in solutions:
        solution = ladder[::-1] if end and not start else ladder
        puzzle = Doublet(
            title=f"{upper(solution[0])} to {upper(solution[-1])}" if title is None else title,
            seed=seed,
            start=solution[0],
            end=solution[-1],
            par=len(solution) - 1,
            solution=solution,
            custom_words=words is not None,
        )
        _checked(doublet_faults(puzzle, graph))
        made += 1
        yield puzzle
    if made:
        raise NoAnswerError(f"Found only {counted(made, 'different doublet')}.", option="count", suggestion=str(made))
    raise NoAnswerError("There is no such doublet whose par can be reached with familiar words.")


def _between(graph: Graph, start: str, end: str, rungs: int | None) -> Ladder:
    """The most familiar of the shortest ladders between two words."""
    try:
        ladder = WordGraph(graph.changes(len(letters_of(start)))).shortest(start, end)
    except NoAnswerError as error:
        raise NoAnswerError(f"No ladder from {start} to {end}. {error}") from None
    if rungs and rungs != len(ladder):
        fault = f"The shortest ladder from {start} to {end} has {len(ladder)} rungs."
        raise NoAnswerError(fault, option="rungs", suggestion=str(len(ladder)))
    return ladder


def _dealt(
    graph: Graph,
    rungs: int | None,
    letters: int | None,
    anchor: str | None,
    level: str,
    rng: Random,
    is_custom: bool,
) -> Iterator[Ladder]:
    """Solutions of the size asked for, or else of the usual sizes for the level, the best sizes first."""
    pars = [rungs - 1] if rungs else [*rng.sample(_PARS[level], 2), *range(min(_PARS[level]) - 1, 1, -1)]
    letters = len(letters_of(anchor)) if anchor else letters
    familiar = builtin.child_words() if level == "easy" else builtin.familiar_words()
    seen: set[frozenset[str]] = set()
    for any_word in (False, True) if is_custom else (False,):  # a user's list may have no familiar words
        for links in map(graph.changes, [letters] if letters else _lengths(graph)):
            for par in pars:
                yield from doublets(links, links if any_word else familiar, builtin.strangeness, par, rng, anchor, seen)


def daily_doublet(day: date, words: Words | None = None) -> Doublet:
    """The doublet that everyone gets on a date."""
    return make_doublet(words=words, title=f"Doublet for {day.isoformat()}", seed=int(day.strftime("%Y%m%d")))


make_ladder = first_of(ladder_series, "make_ladder")
make_doublet = first_of(doublet_series, "make_doublet")
