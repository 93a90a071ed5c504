"""Find the blobs that stand in rows and columns, and give each its place.

A seed is a blob with eight evenly spaced neighbours. From it the lattice grows a place at a time, and each next place
is foretold from those found nearby, so it follows a tilted or curved page. Letters of ordinary text stand too close to
each other to be taken.
"""

from collections import Counter, deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np

from letterloom.photo.ocr import Array

FEWEST_CELLS = 12

_AROUND = [step for step in product((0, -1, 1), repeat=2) if any(step)]
_NEIGHBOURS = 20
_SEEDS = 12


@dataclass(frozen=True)
class Lattice:
    """Blobs by their `places` (column, row) and their `points` (x, y), and the usual length of one."""

    places: Array
    points: Array
    size: float


def lattices(points: Array, sizes: Array) -> Iterator[Lattice]:
    """Each lattice among blobs with these centres and lengths."""
    if len(points) < FEWEST_CELLS:
        return
    distances, indexes = cv2.batchDistance(points, points, cv2.CV_32F, K=min(_NEIGHBOURS, len(points)))
    near = indexes.astype(int)
    # A box or a circle drawn round a letter would stand in its way.
    inner = sizes[near[:, 1]] / sizes
    kept = ~((distances[:, 1] < 0.15 * sizes) & (inner > 0.3) & (inner < 0.85))
    points, sizes, near = points[kept], sizes[kept], np.where(kept[near], kept.cumsum()[near] - 1, -1)[kept]
    taken: set[int] = set()
    untaken = (seed for seed in _seeds(points, sizes, near) if seed[0] not in taken)
    for _, (blob, steps, size) in zip(range(_SEEDS), untaken, strict=False):
        grown = _grow(points, sizes, blob, steps, size)
        taken.update(grown.values())
        if len(grown) >= FEWEST_CELLS and _is_solid(grown):
            members = list(grown.values())
            yield Lattice(np.array(list(grown)), points[members], float(np.median(sizes[members])))


def _is_solid(places: Collection[tuple[int, int]]) -> bool:
    """Whether places have most of their neighbours. Those found in text by chance are straggly."""
    pairs = sum((column + i, row + j) in places for column, row in places for i, j in _AROUND)
    return pairs > 4.5 * len(places)


def _seeds(points: Array, sizes: Array, near: Array) -> Iterator[tuple[int, Array, float]]:
    """Blobs whose neighbours are most evenly spaced, each with its steps across and down and the neighbours' size."""
    every = np.arange(len(points))
    # Offsets are complex numbers, so that a quotient gives the angle between two.
    spots = points[:, 0] + 1j * points[:, 1]
    offsets = spots[near] - spots[:, None]
    alike = (near >= 0) & (abs(np.log(sizes[near] / sizes[:, None])) < 0.5) & (abs(offsets) > 0.6 * sizes[:, None])
    offsets = np.where(alike, offsets, 1e6)
    across = offsets[every, abs(offsets).argmin(axis=1)]
    is_down = abs(np.angle(offsets / across[:, None]) - np.pi / 2) < 0.6
    down = offsets[every, np.where(is_down, abs(offsets), np.inf).argmin(axis=1)]
    misses = np.array([abs(offsets - (i * across + j * down)[:, None]).min(axis=1) for i, j in _AROUND]) / abs(across)
    misses = np.where(is_down.any(axis=1) & (abs(down) < 2.5 * abs(across)), misses.max(axis=0), 1)
    for blob in misses.argsort()[: np.sum(misses < 0.35)].tolist():
        steps = np.array([[it[blob].real, it[blob].imag] for it in (across, down)])
        yield blob, steps, float(np.median(sizes[near[blob][alike[blob]]]))


def _grow(points: Array, sizes: Array, seed: int, steps: Array, size: float) -> dict[tuple[int, int], int]:
    """The blob at each place that can be reached from a seed."""
    grown, taken = {(0, 0): seed}, {seed}
    area = abs(np.linalg.det(steps))
    queue = deque((place, steps) for place in _AROUND)
    tries: Counter[tuple[int, int]] = Counter()
    misfits: set[tuple[int, int]] = set()
    # In prose, so many places hold a blob that does not fit that it is soon clear.
    while queue and len(misfits) < 15 + 0.4 * len(grown):
        (column, row), local = queue.popleft()
        tries[column, row] += 1
        if (column, row) in grown or tries[column, row] > 3:
            continue
        known = [(i, j) for i, j in product(range(-3, 4), repeat=2) if (column + i, row + j) in grown]
        # The steps used so far count as evidence too, which settles the fit while the known places are in a line.
        terms = np.array([(1, 0, 0), (0, 1, 0), *((i, j, 1) for i, j in known)], float)
        seen = np.vstack([local, points[[grown[column + i, row + j] for i, j in known]]])
        fit = np.linalg.solve(terms.T @ terms, terms.T @ seen)
        local, scale = fit[:2], np.sqrt(abs(np.linalg.det(fit[:2])) / area)
        if not 0.4 < scale < 2.5:
            continue
        misses = abs((points - fit[2]) @ np.linalg.inv(local))
        close = np.flatnonzero((misses[:, 0] < 0.6) & (misses[:, 1] < 0.6))
        close = close[sizes[close] > 0.55 * size * scale]
        if not len(close):
            continue
        blob = int(close[0])
        if len(close) == 1 and blob not in taken and misses[blob].max() < 0.27 and sizes[blob] < 1.7 * size * scale:
            grown[column, row] = blob
            taken.add(blob)
            misfits.discard((column, row))
            queue.extend(((column + i, row + j), local) for i, j in _AROUND)
        else:
            misfits.add((column, row))
    return grown
