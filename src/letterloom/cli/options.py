"""Options that several commands share."""

import math
import os
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import click

from letterloom.cli.terminal import notify
from letterloom.files.builtin import LEVELS
from letterloom.files.source import Source
from letterloom.words.entry import Entry

F = TypeVar("F", bound=Callable[..., Any])


def _text(value: str) -> str:
    """An argument, read as UTF-8 where the locale could make nothing of its bytes."""
    is_undecoded = any("\udc80" <= char <= "\udcff" for char in value)
    return os.fsencode(value).decode(errors="replace") if is_undecoded else value


def _finite(ctx: click.Context, param: click.Parameter, value: float | None) -> float | None:
    """Refuse a time that is not a positive, finite number."""
    if value is not None and not 0 < value < math.inf:
        raise click.BadParameter(f"{value} is not a number of seconds above 0.")
    return value


TEXT = _text
FILE = click.Path(readable=False, allow_dash=True)  # for completion alone: the readers say what is wrong
LEVEL = click.Choice(LEVELS, case_sensitive=False)

seed = click.option("--seed", type=int, metavar="N", help="Make every random choice repeatable.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, one value a line.")
encoding = click.option("--encoding", metavar="NAME", help="The files' encoding, if it cannot be told (cp1251, say).")
words = click.option("--words", type=FILE, metavar="FILE", help="A word list to use in place of the built-in one.")
block = click.option("--block", type=FILE, metavar="FILE", help="More words that must not appear by accident.")
title = click.option("--title", type=TEXT, metavar="TEXT", help="The title of the puzzle.")
count = click.option("--count", default=1, metavar="N", help="How many different puzzles to make.")
ladder_level = click.option(
    "--level",
    type=LEVEL,
    default="medium",
    help="easy: words a child knows. hard: harder clues, a longer par.",
)


def seconds(description: str) -> Callable[[F], F]:
    """The option that bounds a search by time."""
    return click.option("--seconds", type=float, metavar="S", callback=_finite, help=description)


def opened(path: str, encoding: str | None) -> Source:
    """Read a file, noting it as an input of this run so that no output can replace it."""
    inputs().append(path)
    return Source.open(path, encoding, notify)


def opened_if_given(path: str | None, encoding: str | None) -> Source | None:
    """Read a file that may not have been named."""
    return None if path is None else opened(path, encoding)


def inputs() -> list[str]:
    """The files that this run has read."""
    paths: list[str] = click.get_current_context().meta.setdefault("letterloom.inputs", [])
    return paths


def split_at_commas(given: Iterable[str]) -> list[str]:
    """Words from the command line, where `cat, dog` and `cat,dog` are as good as `cat dog`.

    One comma and a space inside an argument, as in "Washington, D.C.", is part of the entry.
    """
    parts = ([text] if text.count(",") == text.strip().count(", ") == 1 else text.split(",") for text in given)
    return [word for words in parts for word in words if word.strip()]


def entries_given(
    given: Iterable[str], words: str | None, encoding: str | None, most: int | None = None
) -> list[Entry]:
    """The entries named as arguments and in `--words`. An argument such as list.txt is meant as a file."""
    from letterloom.api.entries import entries_of

    entries = []
    for text in given:
        is_file = text == "-" or text.lower().endswith((".txt", ".csv", ".tsv", ".xlsx", ".xls", ".ods", ".gz"))
        entries += entries_of(opened(text, encoding) if is_file else split_at_commas([text]), most)
    return entries + entries_of(opened_if_given(words, encoding) or (), most)
