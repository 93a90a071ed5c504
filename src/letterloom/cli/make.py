"""`ladder make` and `search make`: puzzles of any kind, to print or save."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import click

from letterloom import limits
from letterloom.cli import options
from letterloom.cli.flags import Grouped, flag_name, flags, given
from letterloom.cli.output import deliver, output_flags
from letterloom.kinds import all_kinds, kind_named
from letterloom.kinds.kind import Kind
from letterloom.kinds.series import take
from letterloom.options import Option, declared
from letterloom.terminal import notify, tracked


def _kinds(group: str) -> list[Kind[Any]]:
    """The kinds that a group of commands makes. The first is its default."""
    return [kind for kind in all_kinds() if kind.played_by.startswith(group)]


def _options(group: str) -> list[Option]:
    """The options of all those kinds. Where two give one name different meanings, its help has both."""
    merged: dict[str, Option] = {}
    for option in (it for kind in _kinds(group) for it in declared(kind.recipe.options)):
        first = merged.setdefault(option.name, option)
        if option.help not in first.help:
            merged[option.name] = replace(first, help=f"{first.help} {option.help}")
    return list(merged.values())


def _command(group: str) -> Callable[[Callable[..., None]], click.Command]:
    """Turn a function into a group's `make` command."""
    names = [kind.name for kind in _kinds(group)]
    decorators: list[Callable[[Any], Any]] = [
        options.flag("--kind", "Puzzle", type=click.Choice(names), default=names[0], show_default=True),
        flags(_options(group)),
        options.flag("--count", "Puzzle", default=1, metavar="N", help="How many different puzzles to make."),
        options.encoding,
        output_flags(_kinds(group)),
    ]

    def decorate(function: Callable[..., None]) -> click.Command:
        """Apply the decorators, last first."""
        for decorator in reversed(decorators):
            decorator(function)
        return click.command("make", cls=Grouped)(function)

    return decorate


def _make(group: str, kind: Kind[Any], values: dict[str, Any], count: int) -> None:
    """Make and deliver puzzles, refusing a flag that is for another kind."""
    own = {option.name for option in declared(kind.recipe.options)}
    for option in _options(group):
        if option.name in values and option.name not in own:
            raise click.UsageError(f"A {kind.title.lower()} takes no {flag_name(option)}.")
    chosen = kind.recipe.options(**values, notify=notify)
    deliver(tracked(take(kind.recipe.series(chosen), count), count, "Making"), chosen.lists)


@_command("ladder")
def ladder_make(kind: str, count: int, **_: object) -> None:
    """Make a checked ladder puzzle: clues to solve, or two words to join.

    \b
    Examples:
      letterloom ladder make --words spelling.xlsx --level easy --first-word -o ladder.pdf
      letterloom ladder make --start cold --end warm --key
      letterloom ladder make --kind doublet --count 10 -o doublets.pdf
    """
    _make("ladder", kind_named(kind), given(_options("ladder")), count)


@_command("search")
@click.argument("typed", nargs=-1, type=options.TEXT, metavar="[WORD]...")
def search_make(kind: str, count: int, typed: tuple[str, ...], encoding: str | None, **_: object) -> None:
    """Make a checked word search: every word in it, each just once, and nothing rude.

    \b
    Examples:
      letterloom search make cat dog "guinea pig" --level easy --key
      letterloom search make --theme ocean --shape heart -o ocean.pdf
      letterloom search make --words spelling.xlsx --count 25 -o class.pdf
    """
    values = given(_options("search"))
    takes_words = declared(kind_named(kind).recipe.options, "words")
    if takes_words and not (typed or values.keys() & {"words", "theme"}):
        raise click.UsageError("Give some words, or --words FILE, or --theme NAME.")
    if typed:
        most = None if "pick" in values else limits.ENTRIES
        values["words"] = options.entries_given(typed, values.get("words"), encoding, most)
    _make("search", kind_named(kind), values, count)
