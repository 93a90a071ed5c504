"""Making doublets."""

from collections.abc import Iterable, Iterator
from datetime import date
from random import Random

from letterloom.errors import NoAnswerError
from letterloom.files import builtin
from letterloom.files.graphs import Words, graph_of
from letterloom.kinds.doublet.options import DoubletOptions
from letterloom.kinds.doublet.puzzle import Doublet, findings
from letterloom.kinds.ladders import lengths_to_try
from letterloom.kinds.series import require_passed, run_dry, seed_or_new
from letterloom.ladder.doublets import doublets
from letterloom.ladder.graph import Graph, Ladder
from letterloom.ladder.meeting import Meeting
from letterloom.ladder.reasons import require_known, why_apart
from letterloom.ladder.shortest import ShortestLadders
from letterloom.letters import letters as letters_of
from letterloom.letters import upper
from letterloom.levels import Level, level_named


def make_doublet(
    *,
    rungs: int | None = None,
    letters: int | None = None,
    start: str | None = None,
    end: str | None = None,
    level: str = "medium",
    words: Words | None = None,
    theme: str | None = None,
    moves: Iterable[str] | None = None,
    avoid: Iterable[str] = (),
    title: str | None = None,
    seed: int | None = None,
) -> Doublet:
    """Make a checked doublet: two words to join, with the true par over `words` or the built-in list.

    Unless both ends are given, par can be reached with familiar words alone.
    """
    return next(doublet_series(DoubletOptions(**locals())))


def doublet_series(options: DoubletOptions) -> Iterator[Doublet]:
    """Checked doublets that differ. Each avoids the words of those before it, so all carry the series' seed."""
    level, (start, end), is_custom = level_named(options.level), options.ends(), bool(options.lists.accepted)
    seed, graph = seed_or_new(options.seed), options.lists.accepted or graph_of(None)
    for word in filter(None, (start, end)):
        require_known(graph, word, builtin.strangeness)
    if start and end:
        solutions = iter([_between(graph, start, end, options.rungs)])
    else:
        solutions = _dealt(graph, options.rungs, options.letters, start or end, level, Random(seed), is_custom)
    made = 0
    for ladder in solutions:
        solution = ladder[::-1] if end and not start else ladder
        puzzle = Doublet(
            title=f"{upper(solution[0])} to {upper(solution[-1])}" if options.title is None else options.title,
            seed=seed,
            start=solution[0],
            end=solution[-1],
            par=len(solution) - 1,
            solution=solution,
            custom_words=is_custom,
        )
        require_passed(findings(puzzle, options.lists))
        made += 1
        yield puzzle
    if made:
        raise run_dry(made, "doublet")
    raise NoAnswerError("There is no such doublet whose par can be reached with familiar words.")


def _between(graph: Graph, start: str, end: str, rungs: int | None) -> Ladder:
    """The most familiar of the shortest ladders between two words."""
    links = graph.changes(len(letters_of(start)))
    if (layers := Meeting(links).layers(start, end)) is None:
        raise NoAnswerError(f"No ladder from {start} to {end}. {why_apart(graph, start, end, ())}")
    ladder = ShortestLadders(layers, links, builtin.strangeness).best
    if rungs and rungs != len(ladder):
        fault = f"The shortest ladder from {start} to {end} has {len(ladder)} rungs."
        raise NoAnswerError(fault, option="rungs", suggestion=str(len(ladder)))
    return ladder


def _dealt(
    graph: Graph,
    rungs: int | None,
    letters: int | None,
    anchor: str | None,
    level: Level,
    rng: Random,
    is_custom: bool,
) -> Iterator[Ladder]:
    """Solutions of the size asked for, or else of the usual sizes for the level, the best sizes first."""
    pars = [rungs - 1] if rungs else [*rng.sample(level.pars, 2), *range(min(level.pars) - 1, 1, -1)]
    letters = len(letters_of(anchor)) if anchor else letters
    familiar = builtin.words_at(level)
    seen: set[frozenset[str]] = set()
    for any_word in (False, True) if is_custom else (False,):  # a user's list may have no familiar words
        for links in map(graph.changes, [letters] if letters else lengths_to_try(graph)):
            for par in pars:
                yield from doublets(links, links if any_word else familiar, builtin.strangeness, par, rng, anchor, seen)


def daily_options(day: date, words: Words | None = None) -> DoubletOptions:
    """What makes the doublet that everyone gets on a date."""
    return DoubletOptions(words=words, title=f"Doublet for {day.isoformat()}", seed=int(day.strftime("%Y%m%d")))
