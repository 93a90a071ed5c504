"""Decide which cells of a flat page are the grid's.

A cell is tidy if its ink is of a letter's size and in its middle. Titles and word lists do not keep to the cells, so
they make untidy ones. The grid is the largest patch of tidy cells, with any letters in it that somebody has ringed or
struck out: those are untidy, but their ink is still gathered in the middle.
"""

from collections.abc import Collection

import cv2
import numpy as np

from letterloom.photo.ocr import Array
from letterloom.search.grid import Cell

_SIDES = np.array([[0, 1, 0], [1, 0, 1], [0, 1, 0]], np.uint8)


def grid_among(tidy: Array, inked: Array, gathered: Array) -> Array:
    """Which cells are the grid's, given which are tidy, which have any ink, and which have it mostly in the middle."""
    # In a line of text, the odd letter is tidy by chance.
    is_text = (inked & ~tidy & ~gathered).sum(axis=1, keepdims=True) > 1.5 * tidy.sum(axis=1, keepdims=True) + 2
    count, labels, stats, _ = cv2.connectedComponentsWithStats((tidy & ~is_text).astype(np.uint8))
    if count < 2:
        return np.zeros_like(tidy)
    patch: Array = labels == 1 + stats[1:, 4].argmax()
    lettered = tidy | gathered
    block = _rectangle(patch, lettered)
    # Beside a rectangle, a few tidy cells are strays from the text around it. Beside a shape, they are its tips.
    if (lettered | inked)[block].mean() > 0.96 and (patch & ~block).sum() < 0.1 * block.sum():
        return block
    # In a shape, a mark is a letter only if it has letters on all four sides. Otherwise it may be the shape's edge.
    enclosed = cv2.erode((patch | gathered).astype(np.uint8), _SIDES, borderValue=0) > 0
    patch |= (inked | gathered) & enclosed
    return patch


def is_puzzle(cells: Collection[Cell], height: int, width: int) -> bool:
    """Whether cells of this size are laid out as a puzzle's are: in a rectangle, or in a plain shape."""
    rows, columns = np.ptp(list(cells), axis=0) + 1
    if len(cells) == rows * columns:
        return bool(min(rows, columns) >= 3)
    # Typewritten text stands in rows and columns too, but its cells are tall, and it has spaces between words.
    spaces = sum((row, column + 1) not in cells and (row, column + 2) in cells for row, column in cells)
    return len(cells) >= 25 and spaces <= 2 + 0.03 * len(cells) and max(height, width) < 1.45 * min(height, width)


def _rectangle(patch: Array, lettered: Array) -> Array:
    """The rows and columns that a patch mostly fills, and those next to them that have letters all along."""
    rows, columns = (np.flatnonzero(counts > 0.55 * counts.max()) for counts in (patch.sum(axis=1), patch.sum(axis=0)))
    top, bottom = _widened(rows, lettered[:, columns].mean(axis=1) > 0.85)
    left, right = _widened(columns, lettered[rows].mean(axis=0) > 0.85)
    block = np.zeros_like(patch)
    block[top:bottom, left:right] = True
    return block


def _widened(lines: Array, is_full: Array) -> tuple[int, int]:
    """The start and stop of some lines, taking in the full ones on either side."""
    start, stop = int(lines[0]), int(lines[-1]) + 1
    while start > 0 and is_full[start - 1]:
        start -= 1
    while stop < len(is_full) and is_full[stop]:
        stop += 1
    return start, stop
