"""Where the puzzles of `make` and `export` go: to the terminal, or to files."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields
from functools import wraps
from pathlib import Path
from typing import Any

import click

from letterloom.api.exporting import FORMATS, exported, require_format
from letterloom.cli import options
from letterloom.cli.terminal import notify, say, say_json, screen_width
from letterloom.document import Puzzle, to_document
from letterloom.errors import counted
from letterloom.files.saving import require_not_input, write_files
from letterloom.ladder.graph import Graph
from letterloom.render.text import as_text

_OPTIONS = [
    click.option("-o", "--output", "path", type=options.FILE, metavar="FILE", help=f"Save as {' '.join(FORMATS)}."),
    click.option("--key/--no-key", default=None, help="Add the answers.  [default: in a PDF only]"),
    options.as_json,
]


@dataclass(frozen=True)
class Output:
    """The options that say how puzzles are to be given."""

    path: str | None
    key: bool | None
    as_json: bool

    def deliver(self, made: Iterable[Puzzle], accepted: Graph | None = None) -> None:
        """Print or save the puzzles, once all have been made."""
        path = None if self.path in (None, "-") else Path(str(self.path))
        if path:
            require_format(path)  # before the work, not after
        puzzles = list(made)
        if path:
            files = exported(puzzles, path, key=self.key, accepted=accepted)
            require_not_input(files, options.inputs())
            write_files(files)
            first, *others = files
            notify(f"Saved {first}" + f" and {counted(len(others), 'more file')}" * bool(others) + ".")
        if self.as_json:
            for puzzle in puzzles:
                say_json(to_document(puzzle))
        elif not path:
            say(as_text(puzzles, bool(self.key), screen_width()))


def output_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the output options, gathered into its `output` argument."""

    @wraps(command)
    def gathered(**arguments: Any) -> None:
        """Call the command with an `Output`."""
        output = Output(**{field.name: arguments.pop(field.name) for field in fields(Output)})
        command(output=output, **arguments)

    for option in reversed(_OPTIONS):
        option(gathered)
    return gathered
