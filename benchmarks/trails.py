"""Word trails: how long 6x8 takes on every theme, and 10,000 held to the tests' brute-force oracle.

Give a number to check that many instead.
"""

import sys
from collections import Counter
from itertools import product
from statistics import median
from time import process_time

import letterloom
from letterloom.levels import LEVELS

from measure import ROOT, heading, row

sys.path.append(str(ROOT / "tests"))

from trail_oracle import LANGUAGES, mixed_trail, trail_faults

MEDIAN_MS, WORST_MS = 50, 1_000


def milliseconds(theme: str, language: str, level: str, seed: int) -> float:
    """The processor time of one checked trail."""
    began = process_time()
    letterloom.make_word_trail(theme=theme, language=language, level=level, seed=seed)
    return 1_000 * (process_time() - began)


def is_fast() -> bool:
    """Whether each language meets the targets at each level."""
    heading("language", "level", "themes", f"median ms (target {MEDIAN_MS})", f"worst ms (target {WORST_MS:,})")
    met = []
    for language, level in product(LANGUAGES, LEVELS):
        names = [theme.name for theme in letterloom.themes(language)]
        times = {name: milliseconds(name, language, level, seed) for seed, name in enumerate(names)}
        middle, slowest = median(times.values()), max(times, key=times.__getitem__)
        row(language, level, len(names), f"{middle:.0f}", f"{times[slowest]:.0f} ({slowest})")
        met.append(middle <= MEDIAN_MS and times[slowest] <= WORST_MS)
    return all(met)


def is_sound(count: int) -> bool:
    """Whether no trail of a mixed lot breaks a rule."""
    tally, seed = Counter[str](), 0
    while tally["sound"] + tally["broken"] < count:
        try:
            tally["broken" if trail_faults(mixed_trail(seed := seed + 1)) else "sound"] += 1
        except letterloom.NoAnswerError:
            tally["refused"] += 1
    heading("trails made", "broke a rule", "other requests refused")
    row(count, tally["broken"], tally["refused"])
    return not tally["broken"]


if __name__ == "__main__":
    sys.exit(not all([is_fast(), is_sound(int(sys.argv[1]) if sys.argv[1:] else 10_000)]))
