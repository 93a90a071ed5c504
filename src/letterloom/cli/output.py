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
from letterloom.render.paper import PAPERS, Style
from letterloom.render.text import as_text

_STYLE_OPTIONS = [
    click.option("--large-print", is_flag=True, help="Print puzzles in type of 16 pt or more."),
    click.option("--font", metavar="FILE|NAME", help="A font to print in, for scripts that the built-in one lacks."),
]
_LADDER_OPTIONS = [
    click.option("--first-word", is_flag=True, help="Print the first word of each clue ladder."),
    click.option("--mark-changes", is_flag=True, help="Shade the box that changes on each rung of a ladder."),
]
_PAPER = click.Choice(list(PAPERS), case_sensitive=False)
_OPTIONS = [
    click.option("-o", "--output", "path", type=options.FILE, metavar="FILE", help=f"Save as {' '.join(FORMATS)}."),
    click.option("--key/--no-key", default=None, help="Add the answers.  [default: in a PDF only]"),
    click.option("--separate-key", is_flag=True, help="Save the printed answers apart, as NAME-key."),
    click.option("--paper", type=_PAPER, default="letter", show_default=True, help="The size of a worksheet."),
    click.option("--name-line/--no-name-line", default=True, help="Head a worksheet with lines for a name and date."),
    *_STYLE_OPTIONS,
    options.as_json,
]


@dataclass(frozen=True)
class Output:
    """The options that say how puzzles are to be given."""

    path: str | None
    key: bool | None
    separate_key: bool
    as_json: bool
    style: Style

    def deliver(self, made: Iterable[Puzzle], accepted: Graph | None = None) -> None:
        """Print or save the puzzles, once all have been made."""
        path = None if self.path in (None, "-") else Path(str(self.path))
        if path:
            require_format(path)  # before the work, not after
        puzzles = list(made)
        if path:
            files = exported(
                puzzles, path, key=self.key, separate_key=self.separate_key, style=self.style, accepted=accepted
            )
            require_not_input(files, [*options.inputs(), str(self.style.font or "")])
            write_files(files)
            first, *others = files
            notify(f"Saved {first}" + f" and {counted(len(others), 'more file')}" * bool(others) + ".")
        if self.as_json:
            for puzzle in puzzles:
                say_json(to_document(puzzle))
        elif not path:
            say(as_text(puzzles, bool(self.key), screen_width()))


def style_options(command: options.F) -> options.F:
    """Give a command the options that worksheets and books share."""
    for option in reversed(_STYLE_OPTIONS + _LADDER_OPTIONS):
        option(command)
    return command


def output_options(ladders: bool = True) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Give a command the output options, gathered into its `output` argument."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        """Wrap the command."""

        @wraps(command)
        def gathered(**arguments: Any) -> None:
            """Call the command with an `Output`."""
            arguments["style"] = Style(**{it.name: arguments.pop(it.name, it.default) for it in fields(Style)})
            output = Output(**{field.name: arguments.pop(field.name) for field in fields(Output)})
            command(output=output, **arguments)

        for option in reversed(_OPTIONS + _LADDER_OPTIONS * ladders):
            option(gathered)
        return gathered

    return decorate
