"""Making doublets."""

from collections.abc import Iterator
from datetime import date
from random import Random

from letterloom.api.graph import WordGraph, Words, graph_of
from letterloom.api.ladder_requests import checked_ends, lengths_to_try, require_no_fault
from letterloom.api.series import first_of, seed_or_new
from letterloom.errors import NoAnswerError, counted, require_choice
from letterloom.files import builtin
from letterloom.ladder.doublets import doublets
from letterloom.ladder.graph import Graph, Ladder
from letterloom.ladder.puzzle import Doublet, doublet_faults
from letterloom.ladder.reasons import require_known
from letterloom.letters import letters as letters_of
from letterloom.letters import upper

_PARS = {"easy": (3, 4), "medium": (4, 5), "hard": (6, 7)}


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
    start, end = checked_ends(start, end, letters, rungs)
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
        require_no_fault(doublet_faults(puzzle, graph))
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
        for links in map(graph.changes, [letters] if letters else lengths_to_try(graph)):
            for par in pars:
                yield from doublets(links, links if any_word else familiar, builtin.strangeness, par, rng, anchor, seen)


def daily_doublet(day: date, words: Words | None = None) -> Doublet:
    """The doublet that everyone gets on a date."""
    return make_doublet(words=words, title=f"Doublet for {day.isoformat()}", seed=int(day.strftime("%Y%m%d")))


make_doublet = first_of(doublet_series, "make_doublet")
