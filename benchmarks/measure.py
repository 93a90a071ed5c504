"""What the benchmarks share: the data, two clocks, and Markdown tables."""

import gzip
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from time import perf_counter

ROOT = Path(__file__).resolve().parents[1]
DATA = ROOT.parent / "shared" / "data"
LETTERLOOM = [sys.executable, "-m", "letterloom"]


def words_in(name: str) -> list[str]:
    """The lines of a data file, packed or not."""
    data = (DATA / name).read_bytes()
    return (gzip.decompress(data) if name.endswith(".gz") else data).decode().splitlines()


def seconds(work: Callable[[], object]) -> float:
    """The time that a call takes."""
    began = perf_counter()
    work()
    return perf_counter() - began


def in_turn(ours: Callable[[], float], theirs: Callable[[], float], rounds: int) -> tuple[float, float]:
    """The least of each timing, taken in turn so that a slow spell of the machine falls on both."""
    times = [(ours(), theirs()) for _ in range(rounds)]
    return min(time for time, _ in times), min(time for _, time in times)


def command(args: Sequence[object], repeats: int = 1, status: int = 0) -> tuple[float, float]:
    """The least seconds and the peak megabytes of a whole command, which must end with this status."""
    # A child's peak memory starts from its parent's, so a small process stands between.
    probe = (
        "import resource, subprocess as s, sys, time; t = time.perf_counter();"
        "code = s.call(sys.argv[1:], stdin=s.DEVNULL, stdout=s.DEVNULL, stderr=s.DEVNULL);"
        "print(code, time.perf_counter() - t, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)"
    )
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONUNBUFFERED": ""}
    runs = [
        [*map(float, subprocess.check_output([sys.executable, "-S", "-c", probe, *map(str, args)], env=env).split())]
        for _ in range(repeats)
    ]
    if any(code != status for code, _, _ in runs):
        sys.exit(f"{args} ended with {runs[0][0]:.0f}, not {status}")
    return min(run[1] for run in runs), max(run[2] for run in runs)


def heading(*names: str) -> None:
    """Start a table."""
    print()
    row(*names)
    row(*["---"] * len(names))


def row(*cells: object) -> None:
    """Print one line of a table."""
    print("|", " | ".join(map(str, cells)), "|", flush=True)
