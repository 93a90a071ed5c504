"""Cut out what is printed in each cell of a flat page, and decide which cells are the grid's.

Ruled lines go first: they are the only strokes longer than a cell. A cell is then tidy if its ink is of a letter's size
and in its middle. Titles and word lists do not keep to the cells, so they make untidy ones. The grid is the largest
patch of tidy cells, with the untidy ones that it surrounds, such as letters that somebody has ringed.
"""

from collections import defaultdict
from dataclasses import dataclass

import cv2
import numpy as np

from letterloom.photo.flattening import LETTER, FlatPage
from letterloom.photo.ink import ink_of, square, strokes
from letterloom.photo.ocr import LINE_HEIGHT, Array
from letterloom.search.grid import Cell

Box = tuple[int, int, int, int]


@dataclass(frozen=True)
class Glyph:
    """A cell's ink from 0 to 1, as high as a line and as wide as its letter, and whether the letter stood clear."""

    ink: Array
    is_tidy: bool


def glyphs_on(page: FlatPage) -> dict[Cell, Glyph]:
    """The glyph in each cell of the grid."""
    height, width = page.cell
    ink = _without_rules(ink_of(page.image, 0.7 * LETTER), height, width)
    boxes = _boxes(ink, height, width)
    if not boxes:
        return {}
    usual = float(np.median([max(box[2] - box[0], box[3] - box[1]) for box in boxes.values()]).clip(20, 34))
    inked, tidy = np.zeros((2, *page.centres.shape[:2]), bool)
    for (row, column), (left, top, right, bottom) in boxes.items():
        inked[row, column] = True
        tidy[row, column] = (
            abs((left + right) / 2 - (column + 0.5) * width) < max(0.3 * usual, 0.12 * width)
            and abs((top + bottom) / 2 - (row + 0.5) * height) < max(0.4 * usual, 0.12 * height)
            and 0.55 * usual < bottom - top < 1.75 * usual
            and right - left < min(1.75 * usual, 1.05 * width)
        )
    glyphs = {}
    for row, column in np.argwhere(_grid_among(tidy, inked)).tolist():
        x, y = (column + 0.5) * width, (row + 0.5) * height
        middle = (round(x - 0.6 * usual), round(y - 0.7 * usual), round(x + 0.6 * usual), round(y + 0.7 * usual))
        box = boxes[row, column] if tidy[row, column] else middle
        glyphs[row, column] = Glyph(_cut(ink, box, y), bool(tidy[row, column]))
    return glyphs


def _without_rules(ink: Array, height: int, width: int) -> Array:
    """The ink less its long level and upright lines."""
    for shape in (1, int(1.4 * width) | 1), (int(1.4 * height) | 1, 1):
        # Thickening first keeps a slightly wavy line in one piece.
        thick = cv2.dilate(ink, np.ones((3, 1) if shape[0] == 1 else (1, 3), np.uint8))
        rules = cv2.morphologyEx(thick, cv2.MORPH_OPEN, np.ones(shape, np.uint8))
        ink = np.maximum(ink - cv2.dilate(rules, square(3)), 0)
    return ink


def _boxes(ink: Array, height: int, width: int) -> dict[Cell, Box]:
    """The left, top, right and bottom of the ink in each cell that has any."""
    marked = strokes(cv2.GaussianBlur(ink, (0, 0), 0.8), 1.2 * LETTER)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(marked)
    darkest = np.zeros(len(stats), np.float32)
    np.maximum.at(darkest, labels[marked > 0], ink[marked > 0])
    middles = (stats[:, :2] + stats[:, 2:4] / 2) / (width, height)
    large = (stats[:, 2:4].max(axis=1) > LETTER / 2) & (abs(middles % 1 - 0.5).max(axis=1) < 0.2)
    # Grain, and print that shows through from the back, are much fainter than the letters.
    faintest = 0.35 * np.median(darkest[large]) if large.any() else 1
    pieces = defaultdict(list)
    for label in np.flatnonzero((darkest > faintest) & (stats[:, 4] >= 8)).tolist():
        x, y, w, h, _ = stats[label].tolist()
        pieces[int(middles[label, 1]), int(middles[label, 0])].append((x, y, x + w, y + h))
    return {cell: _joined(parts, (cell[1] + 0.5) * width, (cell[0] + 0.5) * height) for cell, parts in pieces.items()}


def _joined(parts: list[Box], x: float, y: float) -> Box:
    """One box round the parts of a letter centred at x, y, leaving out far specks and any frame round it."""
    boxes = np.array(parts)
    lengths = (boxes[:, 2:] - boxes[:, :2]).max(axis=1)
    offsets = abs((boxes[:, 2:] + boxes[:, :2]) / 2 - (x, y))
    kept = (lengths > 0.45 * LETTER) | ((offsets[:, 0] < 0.45 * LETTER) & (offsets[:, 1] < 0.7 * LETTER))
    is_frame = (lengths > 1.25 * LETTER) & (offsets.max(axis=1) < 0.3 * LETTER)
    if (kept & ~is_frame).any():
        boxes = boxes[kept & ~is_frame]
    left, top, right, bottom = np.r_[boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)].tolist()
    return left, top, right, bottom


def _grid_among(tidy: Array, inked: Array) -> Array:
    """Which cells are the grid's."""
    count, labels, stats, _ = cv2.connectedComponentsWithStats(tidy.astype(np.uint8))
    if count < 2:
        return tidy
    grid: Array = labels == 1 + stats[1:, 4].argmax()
    full = [np.flatnonzero(counts > 0.55 * counts.max()) for counts in (grid.sum(axis=1), grid.sum(axis=0))]
    block = np.zeros_like(grid)
    block[full[0][0] : full[0][-1] + 1, full[1][0] : full[1][-1] + 1] = True
    # Beside a rectangle, a few tidy cells are strays from the text around it. Beside a shape, they are its tips.
    if inked[block].mean() > 0.96 and (grid & ~block).sum() < 0.1 * block.sum():
        return block
    neighbours = cv2.filter2D(grid.astype(np.float32), -1, square(3), borderType=cv2.BORDER_CONSTANT)
    grid |= inked & (neighbours >= 4)
    return grid


def _cut(ink: Array, box: Box, middle: float) -> Array:
    """The ink in a box at full strength, on a line whose middle is at a height."""
    left, top, right, bottom = box
    line = cv2.getRectSubPix(ink, (right - left + 4, LINE_HEIGHT), ((left + right - 1) / 2, round(middle) - 0.5))
    heights = np.arange(LINE_HEIGHT) + round(middle) - LINE_HEIGHT // 2
    line[(heights < top - 2) | (heights >= bottom + 2)] = 0
    strong: Array = (line / max(float(line.max()), 0.05) * 1.25 - 0.12).clip(0, 1)
    return strong
