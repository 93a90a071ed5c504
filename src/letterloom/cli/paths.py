"""File arguments. Windows shells leave `*` and `~` to the program, and we expand them in file names alone."""

import os
from typing import Any

import click

SHELL_EXPANDS = os.name != "nt"


def files_named(argument: str) -> list[str]:
    """The files that an argument stands for: itself, unless it is a pattern that the shell left and some match."""
    if SHELL_EXPANDS or os.path.lexists(argument):
        return [argument]
    from glob import glob

    pattern = os.path.expanduser(argument) if argument[:2] in ("~", "~/", "~\\") else argument  # noqa: PTH111
    return sorted(glob(pattern, recursive=True)) or [pattern]  # noqa: PTH207 (Path takes no absolute pattern)


class OneFile(click.Path):
    """The name of one file. It is a `Path` for the sake of completion: the readers say what is wrong with it."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        """Expand the name, refusing a pattern that fits several files."""
        first, *others = files_named(value)
        if others:
            self.fail(f"{value} matches {1 + len(others)} files; name one.", param, ctx)
        return first


class Files(click.Argument):
    """Any number of file names."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        """Take all the arguments that are left."""
        super().__init__(*args, nargs=-1, type=OneFile(), **kwargs)

    def type_cast_value(self, ctx: click.Context, value: Any) -> tuple[str, ...]:
        """The files that the arguments stand for, since one pattern may fit several."""
        return tuple(name for argument in value or () for name in files_named(argument))
