"""`search make` and `search themes`."""

from itertools import groupby
from typing import Any

import click

from letterloom import limits
from letterloom.api.searches import is_shape_name, search_series
from letterloom.api.series import take
from letterloom.cli import options
from letterloom.cli.output import Output, output_options
from letterloom.cli.terminal import notify, paint, say, say_json, screen_width, tracked
from letterloom.files import themes as builtin_themes
from letterloom.render.text import columns
from letterloom.search.shapes import SHAPES


@click.command()
@click.argument("given", nargs=-1, type=options.TEXT, metavar="[WORD]...")
@click.option("--words", type=options.FILE, metavar="FILE", help="A list of words, with or without clues.")
@click.option("--theme", metavar="NAME", help="Draw words from a built-in theme: see search themes.")
@click.option("--pick", type=int, metavar="N", help="Draw just this many from the theme or list, for each puzzle.")
@click.option("--size", metavar="SIZE", help="15, 15x12 (width x height) or smallest.  [a comfortable size]")
@options.seconds("Search for a tight fit for this long.")
@click.option("--level", type=options.LEVEL, default="hard", help="easy: across, down. medium: diagonals too.  [hard]")
@click.option("--directions", metavar="LIST", help="Any of N,NE,E,SE,S,SW,W,NW, in place of the level's.")
@click.option("--shape", metavar="NAME|FILE", help=f"{', '.join(SHAPES)}, or a text file with a # for each cell.")
@click.option("--message", type=options.TEXT, metavar="TEXT", help="What the leftover letters spell.")
@click.option("--clues/--no-clues", default=True, help="List each word's clue, where it has one, in its place.")
@click.option("--lower", "lower_case", is_flag=True, help="Fill the grid with lower-case letters.")
@click.option("--strip-accents", is_flag=True, help="Put É in the grid as E.")
@options.block
@options.title
@options.count
@options.seed
@options.encoding
@output_options(ladders=False)
def make(
    given: tuple[str, ...],
    words: str | None,
    shape: str | None,
    clues: bool,
    block: str | None,
    count: int,
    encoding: str | None,
    output: Output,
    **recipe: Any,
) -> None:
    """Make a checked word search: every word in it, each just once, and nothing rude.

    \b
    Examples:
      letterloom search make cat dog "guinea pig" --level easy --key
      letterloom search make --theme ocean --shape heart -o ocean.pdf
      letterloom search make --words spelling.xlsx --count 25 -o class.pdf
    """
    if not (given or words or recipe["theme"]):
        raise click.UsageError("Give some words, or --words FILE, or --theme NAME.")
    entries = options.entries_given(given, words, encoding, None if recipe["pick"] else limits.ENTRIES)
    series = search_series(
        entries if clues else [entry.text for entry in entries],
        shape=options.opened(shape, encoding) if shape and not is_shape_name(shape) else shape,
        block=options.opened_if_given(block, encoding),
        notify=notify,
        **recipe,
    )
    output.deliver(tracked(take(series, count), count, "Making"))


@click.command()
@options.as_json
def themes(as_json: bool) -> None:
    """List the built-in themes, which are model-written. --json gives their entries too.

    \b
    Example:
      letterloom search themes
    """
    if as_json:
        for theme in builtin_themes.themes():
            say_json(theme._asdict())
        return
    for group, members in groupby(sorted(builtin_themes.themes(), key=lambda it: it.group), lambda it: it.group):
        say(paint(group.capitalize()))
        say(columns([f"  {theme.name:22}" for theme in members], screen_width()) + "\n")
