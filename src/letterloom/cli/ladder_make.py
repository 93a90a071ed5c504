"""`ladder make`: clue ladders and doublets to print or save."""

from collections.abc import Iterator
from typing import Any

import click

from letterloom.api.doublets import doublet_series
from letterloom.api.graph import graph_of
from letterloom.api.ladders import ladder_series
from letterloom.api.series import take
from letterloom.cli import options
from letterloom.cli.output import Output, output_options
from letterloom.cli.terminal import notify, tracked
from letterloom.document import Puzzle
from letterloom.files.dictionaries import read_dictionary
from letterloom.files.wordlists import read_single_words


@click.command()
@click.option("--kind", type=click.Choice(["clue-ladder", "doublet"]), default="clue-ladder", show_default=True)
@click.option("--rungs", type=int, metavar="N", help="How many words, both ends included.  [6]")
@click.option("--letters", type=int, metavar="N", help="How many letters in each word.  [4]")
@click.option("--start", type=options.TEXT, metavar="WORD", help="The first word.")
@click.option("--end", type=options.TEXT, metavar="WORD", help="The last word.")
@options.ladder_level
@click.option("--dictionary", type=options.FILE, metavar="FILE", help="Words and clues in place of the built-in ones.")
@click.option("--clue", "clues", multiple=True, type=options.TEXT, metavar='"WORD: CLUE"', help="A clue of your own.")
@click.option(
    "--words",
    type=options.FILE,
    metavar="FILE",
    help="Start each ladder from a word of this list. For a doublet, the words that are accepted.",
)
@options.title
@options.count
@options.seed
@options.encoding
@output_options()
def make(
    kind: str,
    dictionary: str | None,
    clues: tuple[str, ...],
    words: str | None,
    count: int,
    encoding: str | None,
    output: Output,
    **request: Any,
) -> None:
    """Make a checked ladder puzzle: clues to solve, or two words to join.

    \b
    Examples:
      letterloom ladder make --words spelling.xlsx --level easy --first-word -o ladder.pdf
      letterloom ladder make --start cold --end warm --key
      letterloom ladder make --kind doublet --count 10 -o doublets.pdf
    """
    if clues and kind == "doublet":
        raise click.UsageError("A doublet has no clues, so it takes no --clue.")
    source, accepted = options.opened_if_given(dictionary, encoding), None
    series: Iterator[Puzzle]
    if kind == "doublet":
        accepted = (
            read_single_words(options.opened(words, encoding)) if words else source and [*read_dictionary(source)]
        )
        series = doublet_series(words=accepted, **request)
    else:
        series = ladder_series(
            words=options.opened_if_given(words, encoding),
            notify=notify,
            dictionary=source,
            clues=dict(clue.partition(":")[::2] for clue in clues),
            **request,
        )
    output.deliver(tracked(take(series, count), count, "Making"), graph_of(accepted) if accepted else None)
