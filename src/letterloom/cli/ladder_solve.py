"""`ladder solve` and `ladder explore`: find the ladder between two words, once or in a loop."""

import sys
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any

import click

from letterloom.api.graph import ApartError, WordGraph
from letterloom.cli import options
from letterloom.cli.terminal import ask, dialogue, say, say_json, with_change
from letterloom.errors import InputError, NoAnswerError, counted, quoted
from letterloom.letters import fold, printable

if TYPE_CHECKING:
    from letterloom.ladder.long import LongLadder

Answer = dict[str, Any]
"""What `--json` prints. The text is made from it too, so the two cannot disagree."""


@click.command()
@click.argument("ends", nargs=-1, type=options.TEXT, metavar="START END")
@options.words
@click.option("--all", "every", is_flag=True, help="Count every shortest ladder, and list the first of them.")
@click.option("--limit", type=click.IntRange(0, 10**6), default=100, metavar="N", help="How many --all lists.  [100]")
@click.option("--long", is_flag=True, help="Find a very long ladder, in about two seconds.")
@click.option("--longest", is_flag=True, help="Go on until it is proved the longest, or time runs out.")
@options.seconds("How long --long or --longest may take.  [--longest: 60]")
@click.option("--avoid", multiple=True, type=options.TEXT, metavar="WORD", help="Leave a word out. May be repeated.")
@click.option("--moves", default="change", metavar="LIST", help="Any of change,add,drop,anagram.  [change]")
@click.option("--pairs", type=options.FILE, metavar="FILE", help="Solve many: two words a line, one answer a line.")
@options.seed
@options.encoding
@options.as_json
def solve(
    ends: tuple[str, ...],
    words: str | None,
    every: bool,
    limit: int,
    long: bool,
    longest: bool,
    seconds: float | None,
    avoid: tuple[str, ...],
    moves: str,
    pairs: str | None,
    seed: int | None,
    encoding: str | None,
    as_json: bool,
) -> None:
    """Find the shortest ladder between two words, or the longest.

    Of equally short ladders, it shows the one with the most familiar words.

    \b
    Examples:
      letterloom ladder solve cold warm
      letterloom ladder solve black white --all --json
    """
    if len(ends) != (0 if pairs else 2):
        raise click.UsageError("Give two words, or --pairs FILE.")
    if every + long + longest > 1:
        raise click.UsageError("Give only one of --all, --long and --longest.")
    graph = WordGraph(options.opened_if_given(words, encoding), moves=moves.lower().replace(",", " ").split())
    avoided = " ".join(avoid).replace(",", " ").split()
    if long or longest:
        find = partial(_long, graph, longest, avoid=avoided, seed=seed or 0, seconds=seconds)
        nothing: Answer = {"upper_bound": None, "optimal": False}
    else:
        find = partial(_shortest, graph, limit if every else None, avoid=avoided)
        nothing = {"count": 0, "ladders": []} if every else {}

    status = 0
    for line, pair in _pairs(pairs, encoding) if pairs else [(0, list(ends))]:
        answer: Answer = {"start": None, "end": None, "steps": None, "ladder": None, **nothing}
        if len(pair) == 2:
            answer |= _answer(find, *map(fold, pair))
        else:
            answer["error"] = f"Line {line}: expected two words, not {quoted(' '.join(pair))}."
        if as_json:
            say_json(answer)
        else:
            say(("; " if pairs else "\n").join(_lines(answer)))
        if answer.get("interrupted"):
            sys.exit(130)
        status = max(status, 2 if answer["start"] is None else answer["ladder"] is None)
    sys.exit(int(status))


@click.command()
@click.argument("wordlist", type=options.FILE, required=False)
@click.option("--long", is_flag=True, help="Find a very long ladder instead of the shortest.")
@options.seed
@options.encoding
def explore(wordlist: str | None, long: bool, seed: int | None, encoding: str | None) -> None:
    """Ask for ladders until you enter an empty start word.

    \b
    Example:
      letterloom ladder explore words5.txt
    """
    graph = WordGraph(options.opened_if_given(wordlist, encoding))
    find = partial(_long, graph, False, seed=seed or 0) if long else partial(_shortest, graph, None)

    def known(typed: str) -> str:
        """Understand a word of the list."""
        if not typed:
            raise InputError("Please enter a word.")
        graph.neighbours(typed)
        return fold(typed)

    with dialogue(farewell=""):
        while start := ask("Start word: ", lambda typed: typed and known(typed)):
            end = ask("End word: ", known)
            answer = _answer(find, start, end)
            if answer["ladder"]:
                say("\n".join(_lines(answer)))
            else:
                say(answer.get("error", f"No ladder from {start} to {end}."))


def _pairs(path: str, encoding: str | None) -> Sequence[tuple[int, list[str]]]:
    """The words on each line of a file, with its number."""
    from letterloom.files.pairs import read_pairs

    return read_pairs(options.opened(path, encoding))


def _answer(find: Callable[[str, str], Answer], start: str, end: str) -> Answer:
    """The answer for one pair. With no ladder it has a `reason`, which for a bad pair is an `error` too."""
    try:
        found = find(start, end)
    except ApartError as error:
        found = {"ladder": None, "reason": str(error)}
    except NoAnswerError as error:
        found = {"ladder": None, "reason": str(error), "error": str(error)}
    return {"start": start, "end": end, **found}


def _shortest(graph: WordGraph, limit: int | None, start: str, end: str, **how: Any) -> Answer:
    """The best shortest ladder and, given a limit, the count and the first few."""
    ladders = graph.all_shortest(start, end, **how)
    more = {} if limit is None else {"count": ladders.count, "ladders": list(islice(ladders, limit))}
    return {"steps": ladders.steps, "ladder": ladders.best, **more}


def _long(graph: WordGraph, prove: bool, start: str, end: str, **how: Any) -> Answer:
    """A long ladder. While proving it shows its progress, and Ctrl-C settles for the best so far."""
    if not prove:
        return _bounded(graph.long(start, end, **how))
    from rich.console import Console

    gains: list[LongLadder] = []
    with Console(stderr=True).status("Searching") if sys.stderr.isatty() else nullcontext() as status:

        def note(best: "LongLadder") -> None:
            """Keep a gain, and show it."""
            gains[:] = [best]
            if status:
                status.update(f"{best.steps} steps so far, of at most {best.upper_bound}. Ctrl-C stops here.")

        try:
            return _bounded(graph.longest(start, end, progress=note, **how))
        except KeyboardInterrupt:
            if not gains:
                raise
            return {**_bounded(gains[0]), "interrupted": True}


def _bounded(best: "LongLadder") -> Answer:
    """A long ladder as an answer."""
    return {
        "steps": best.steps,
        "ladder": best.ladder,
        "upper_bound": best.upper_bound,
        "optimal": best.optimal,
    }


def _lines(answer: Answer) -> list[str]:
    """An answer for people."""
    if answer["start"] is None:
        return [printable(answer["error"])]
    if answer["ladder"] is None:
        return [printable(f"No ladder from {answer['start']} to {answer['end']}. {answer['reason']}")]
    ladders = answer.get("ladders", [answer["ladder"]])
    lines = [" ".join(map(with_change, ladder, [None, *ladder])) for ladder in ladders]
    lines.append(counted(answer["steps"], "step").replace(",", ""))
    if "count" in answer:
        shown = f", of which {len(ladders)} are shown" * (len(ladders) < answer["count"])
        lines.append(counted(answer["count"], "shortest ladder") + shown)
    if "optimal" in answer:
        bound = f"No ladder can have more than {answer['upper_bound']} steps."
        lines.append("This is optimal: no ladder is longer." if answer["optimal"] else bound)
    return lines
