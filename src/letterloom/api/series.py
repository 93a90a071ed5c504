"""Each maker is a series of puzzles that differ. These take one from a series, or several."""

import inspect
import os
from collections.abc import Callable, Iterator
from functools import wraps
from itertools import islice
from typing import ParamSpec, TypeVar, get_args

from letterloom import limits

P = ParamSpec("P")
T = TypeVar("T")


def first_of(series: Callable[P, Iterator[T]], name: str) -> Callable[P, T]:
    """The function that takes the same arguments as a series, and returns its first puzzle."""

    @wraps(series)
    def first(*args: P.args, **kwargs: P.kwargs) -> T:
        """The first puzzle of the series."""
        return next(series(*args, **kwargs))

    signature = inspect.signature(series)
    first.__name__ = first.__qualname__ = name
    vars(first)["__signature__"] = signature.replace(return_annotation=get_args(signature.return_annotation)[0])
    return first


def take(series: Iterator[T], count: int) -> Iterator[T]:
    """The first puzzles of a series, within the limit for one run."""
    limits.require_range(count, 1, limits.PUZZLES, "count")
    return islice(series, count)


def seed_or_new(seed: int | None) -> int:
    """The seed given, or a fresh one that is short enough to type again."""
    return int.from_bytes(os.urandom(4)) % 10**9 if seed is None else seed
