"""`book`: word lists, themes and saved puzzles to one PDF."""

from typing import Any

import click

from letterloom.api.books import make_book
from letterloom.cli import options
from letterloom.cli.output import style_options
from letterloom.cli.parallel import in_parallel
from letterloom.cli.terminal import notify, say_json
from letterloom.errors import counted
from letterloom.render.paper import TRIMS


@click.command()
@click.argument("sources", nargs=-1, type=options.FILE, metavar="[LISTS or PUZZLE]...")
@click.option("-o", "--output", "path", type=options.FILE, required=True, metavar="FILE.pdf", help="The book.")
@click.option("--theme", multiple=True, metavar="NAME|all", help="Built-in themes, or groups of them, with commas.")
@click.option("--count", type=int, metavar="N", help="How many puzzles, ladders aside.  [one for each list or theme]")
@click.option("--ladders", default=0, metavar="N", help="Mix in this many clue ladders.")
@click.option("--doublets", default=0, metavar="N", help="Mix in this many doublets.")
@click.option("--level", type=options.LEVEL, help="The level of every puzzle made.  [hard; ladders medium]")
@click.option("--easy-to-hard", is_flag=True, help="Make all three levels, and put the easiest puzzles first.")
@click.option("--size", metavar="SIZE", help="Every grid's size: 15, or 15x12 (width x height).")
@click.option("--pick", type=int, metavar="N", help="Draw just this many words for each puzzle.")
@click.option("--strip-accents", is_flag=True, help="Put É in the grid as E.")
@options.block
@click.option("--title", type=options.TEXT, metavar="TEXT", help="The title of the book.")
@click.option("--subtitle", type=options.TEXT, metavar="TEXT", help="The line below it.  [how many puzzles]")
@click.option("--author", type=options.TEXT, default="", metavar="TEXT", help="For the title and copyright pages.")
@click.option("--copyright", type=options.TEXT, metavar="TEXT", help="The copyright page's own text, such as an ISBN.")
@click.option("--trim", default="8.5x11", metavar="SIZE", help=f"In inches: {', '.join(TRIMS)}.  [8.5x11]")
@style_options
@click.option("--save-puzzles", type=options.FILE, metavar="FILE.json", help="Keep the puzzles, for a reprint.")
@options.seed
@options.encoding
@options.as_json
def book(sources: tuple[str, ...], path: str, theme: tuple[str, ...], as_json: bool, **design: Any) -> None:
    """Make a puzzle book, ready to print on demand.

    LISTS is a CSV file or spreadsheet with a title and its words on each row, or with title,word,clue rows;
    or a folder of word lists.

    \b
    Examples:
      letterloom book --theme all --count 100 --large-print -o book.pdf
      letterloom book lists.csv --ladders 20 --trim 6x9 --title "Rainy Days" -o rainy.pdf
    """
    made = make_book(sources, path, theme=options.split_at_commas(theme), notify=notify, runner=in_parallel, **design)
    puzzles = len(made.puzzles)
    notify(f"Saved {path}: {counted(puzzles, 'puzzle')} on {counted(made.pages, 'page')}, from seed {made.seed}.")
    if as_json:
        say_json({"file": path, "puzzles": puzzles, "pages": made.pages, "trim": design["trim"], "seed": made.seed})
