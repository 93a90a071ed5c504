"""`check` and `export`: commands for saved puzzles of any kind."""

import sys

import click

from letterloom.api.checking import report_on, require_sound
from letterloom.api.entries import entries_of
from letterloom.api.graph import graph_of
from letterloom.cli import options
from letterloom.cli.output import Output, output_options
from letterloom.cli.terminal import explained, notify, paint, say, say_json
from letterloom.errors import InputError, counted
from letterloom.files.documents import read_puzzles
from letterloom.letters import printable

_puzzles = click.argument("paths", nargs=-1, required=True, type=options.FILE, metavar="PUZZLE...")
_words = click.option("--words", type=options.FILE, metavar="FILE", help="The word list that a doublet was made with.")


@click.command()
@_puzzles
@_words
@options.block
@options.encoding
@options.as_json
def check(paths: tuple[str, ...], words: str | None, block: str | None, encoding: str | None, as_json: bool) -> None:
    """Verify saved or hand-edited puzzles, and name each fault.

    \b
    Example:
      letterloom check pets.json
    """
    accepted = graph_of(options.opened(words, encoding)) if words else None
    blocked = entries_of(options.opened_if_given(block, encoding) or ())
    status = 0
    for path in paths:
        try:
            puzzles = read_puzzles(options.opened(path, encoding))
        except InputError as error:
            notify(f"Error: {explained(error)}")
            status = 2
            continue
        for number, puzzle in enumerate(puzzles, 1):
            report = report_on(puzzle, accepted, blocked)
            status = max(status, 0 if report else 1)
            if as_json:
                say_json({"file": path, "number": number, "ok": bool(report), **report._asdict()})
                continue
            verdict = paint("ok", "green") if report else paint(counted(len(report.faults), "fault"), "red")
            say(printable(path) + f", puzzle {number}" * (len(puzzles) > 1) + f": {verdict}")
            for line in [*report.faults, *(f"Not verified: {doubt}" for doubt in report.unverified)]:
                say(f"  {printable(line)}")
    sys.exit(status)


@click.command()
@_puzzles
@_words
@options.encoding
@output_options()
def export(paths: tuple[str, ...], words: str | None, encoding: str | None, output: Output) -> None:
    """Turn saved puzzles into another format.

    \b
    Example:
      letterloom export pets.json ladder.json -o homework.pdf
    """
    accepted = graph_of(options.opened(words, encoding)) if words else None
    puzzles = [puzzle for path in paths for puzzle in read_puzzles(options.opened(path, encoding))]
    require_sound(puzzles, accepted)
    output.deliver(puzzles, accepted)
