"""Long runs of work, shared between the cores."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from letterloom.errors import LetterloomError
from letterloom.terminal import notify, tracked

T = TypeVar("T")
R = TypeVar("R")

_WORTH_A_PROCESS = 40  # puzzles; fewer are made sooner than a process starts


def in_parallel(work: Callable[[T], R], items: Sequence[T], then: str = "Typesetting...") -> Iterator[R]:
    """The result for each item in order, worked out on every core that is worth starting, showing progress."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    workers = min(cores, len(items) // _WORTH_A_PROCESS)
    yield from tracked(_pooled(work, items, workers) if workers > 1 else map(work, items), len(items), "Making")
    if sys.stderr.isatty():
        notify(then)


def _pooled(work: Callable[[T], R], items: Sequence[T], workers: int) -> Iterator[R]:
    """The results from a pool that lasts only as long as they are wanted."""
    from pebble import CONSTS

    from letterloom.pool import WORKER_LOST, WorkerPool

    CONSTS.sleep_unit = 0.01  # ending a pool waits for its next poll, and the usual tenth of a second would show
    try:
        pool = WorkerPool(workers)
    except (OSError, ImportError, *WORKER_LOST):  # some sandboxes allow no pool: it costs only time
        yield from map(work, items)
        return
    try:
        yield from pool.results(work, items)
    except WORKER_LOST:
        raise LetterloomError("The work stopped before it was done, perhaps for want of memory.") from None
    finally:
        pool.kill()
