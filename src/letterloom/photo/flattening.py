"""Redraw the part of a picture that a lattice covers, so that its cells are level and all of one size.

A homography accounts for the camera's angle. What it leaves over is the curve of the page, which is smoothed from blob
to blob, since no single letter is quite in the middle of its cell.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from letterloom.photo.lattice import Lattice
from letterloom.photo.ocr import Array

LETTER = 34
"""How long a usual letter is when redrawn, in pixels from corner to corner."""

_MARGIN = 2
_MOST_PIXELS = 8e6


@dataclass(frozen=True)
class FlatPage:
    """A grey image of whole cells, and the x, y in the picture of each cell's centre, by row and column."""

    image: Array
    centres: Array

    @property
    def cell(self) -> tuple[int, int]:
        """The height and width of a cell in the image."""
        return self.image.shape[0] // self.centres.shape[0], self.image.shape[1] // self.centres.shape[1]

    def turned(self, quarters: int) -> "FlatPage":
        """The page after some quarter turns."""
        return FlatPage(np.ascontiguousarray(np.rot90(self.image, quarters)), np.rot90(self.centres, quarters))


def steps_of(centres: Array) -> tuple[float, float]:
    """The usual distance between rows of centres, and between columns."""
    down, across = (float(np.median(np.linalg.norm(np.diff(centres, axis=axis), axis=2))) for axis in (0, 1))
    return down, across


def flattened(grey: Array, lattice: Lattice) -> FlatPage | None:
    """The lattice's cells with a margin of more, in case it stopped short. None if it fits no view of a page."""
    centres = _centres(lattice)
    if centres is None:
        return None
    rows, columns = centres.shape[:2]
    down, across = steps_of(centres)
    zoom = min(LETTER / lattice.size, np.sqrt(_MOST_PIXELS / (rows * down * columns * across)))
    size = (columns * max(8, round(across * zoom)), rows * max(8, round(down * zoom)))
    sources = cv2.resize(centres, size, interpolation=cv2.INTER_LINEAR)
    if zoom < 0.8:  # Sampling alone would skip over thin strokes.
        grey = cv2.resize(grey, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
        sources = ((sources + 0.5) * zoom - 0.5).astype(np.float32)
    image = cv2.remap(grey, sources[..., 0], sources[..., 1], cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    return FlatPage(image, centres)


def _centres(lattice: Lattice) -> Array | None:
    """Where each cell in and around the lattice has its centre."""
    places = (lattice.places - lattice.places.min(axis=0) + _MARGIN).astype(np.float32)
    columns, rows = places.max(axis=0).astype(int) + _MARGIN + 1
    view, _ = cv2.findHomography(places, lattice.points)
    if view is None:
        return None
    cells = np.dstack(np.meshgrid(np.arange(columns), np.arange(rows))).astype(np.float32)
    centres: Array = cv2.perspectiveTransform(cells, view)
    at = tuple(places.astype(int).T[::-1])
    weights = np.zeros((rows, columns, 2), np.float32)
    weights[at] = 1
    # One smoothing falls short at the edges, where a page curves most. Each further one takes up what is left.
    for _ in range(4):
        left = np.zeros_like(weights)
        left[at] = lattice.points - centres[at]
        centres += cv2.GaussianBlur(left, (0, 0), 2) / (cv2.GaussianBlur(weights, (0, 0), 2) + 1e-4)
    return centres if np.isfinite(centres).all() else None
