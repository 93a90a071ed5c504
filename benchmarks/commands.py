"""Whole commands: the first board of each game, each main job at one and ten times its size, and the limits."""

import gzip
import tempfile
from pathlib import Path
from random import Random

from measure import DATA, LETTERLOOM, command, heading, row, words_in


def run(*args: object, repeats: int = 1, status: int = 0) -> str:
    """One command's time and memory."""
    took, megabytes = command([*LETTERLOOM, *args], repeats, status)
    return f"{took:.2f} s, {megabytes:.0f} MB"


def main(folder: Path) -> None:
    """Print the tables."""
    rng, enable = Random(0), [word for word in words_in("enable1.txt") if 4 <= len(word) <= 10]

    def file(name: str, content: str | bytes) -> Path:
        """A scratch file."""
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return folder / name

    def grid(side: int) -> Path:
        """A grid of random letters."""
        return file(
            "grid.txt", "\n".join("".join(rng.choices("ABCDEFGHIJKLMNOPQRSTUVWXYZ", k=side)) for _ in range(side))
        )

    def listed(count: int) -> Path:
        """A list of random words."""
        return file("list.txt", "\n".join(rng.sample(enable, count)))

    heading("to the first board, or the end", "measured", "target")
    webster, size = DATA / "webster1913.tsv.gz", ("--rungs", 6, "--letters", 4)
    unpacked = file("webster.tsv", gzip.decompress(webster.read_bytes()))
    row("`ladder play`, Webster packed", run("ladder", "play", webster, *size, repeats=5), "2 s, 300 MB")
    row("`ladder play`, Webster unpacked", run("ladder", "play", unpacked, *size, repeats=5), "2 s, 300 MB")
    row("`ladder play`", run("ladder", "play", *size, repeats=5), "0.5 s")
    row("`ladder climb --daily`", run("ladder", "climb", "--daily", repeats=5), "0.5 s")
    row("`search play --theme any`", run("search", "play", "--theme", "any", repeats=5), "0.5 s")
    row("`ladder make --count 1000`", run("ladder", "make", "--count", 1000, "--json", repeats=3), "5 s")

    heading("job", "usual", "ten times that")
    jobs = {
        "`ladder stats`, 10,000 words": lambda n: run("ladder", "stats", "--words", listed(10_000 * n)),
        "`ladder make`, 25 puzzles": lambda n: run("ladder", "make", "--count", 25 * n),
        "`search make`, 20 words": lambda n: run("search", "make", "--words", listed(20 * n)),
        "`search make`, 25 sheets as PDF": lambda n: run(
            "search", "make", "--theme", "space", "--count", 25 * n, "-o", folder / "class.pdf"
        ),
        "`search solve`, built-in list, 2,500 cells": lambda n: run("search", "solve", grid(round(50 * n**0.5))),
    }
    for name, job in jobs.items():
        row(name, job(1), job(10))

    heading("limit", "just under", "far over (refused)")
    line = "cat\tn.\t" + "A small furry pet that purrs. " * 3 + "\n"
    under = run("ladder", "play", file("big.tsv", line * (63 * 2**20 // len(line))), "--rungs", 1, "--letters", 3)
    bomb = file("bomb.gz", gzip.compress(bytes(2**24)) * 1000)
    row("a file of 64 MB; a 16 GB gzip bomb", under, run("ladder", "play", bomb, status=2))
    under = run("search", "make", "a" + "b" * 63)
    row(
        "a word of 64 letters; of 10 million", under, run("search", "make", "--words", file("w", "a" * 10**7), status=2)
    )
    under = run("search", "solve", grid(2000), "--words", listed(10_000), status=1)
    row("a grid of 2,000 x 2,000; of 7,000 x 7,000", under, run("search", "solve", grid(7000), status=2))
    under = run("search", "make", "--words", listed(2000), "--size", 200)
    row("2,000 entries; 100,000", under, run("search", "make", "--words", listed(100_000), status=2))
    many = ("search", "make", "--theme", "space", "--json", "--count")
    row("1,000 puzzles; a million", run(*many, 1000), run(*many, 10**6, status=2))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
