"""The text that is printed around a grid: the page is straightened, the grid blanked, and each line read."""

from collections.abc import Iterator
from itertools import groupby

import cv2
import numpy as np

from letterloom.photo import ocr
from letterloom.photo.grid import SeenGrid
from letterloom.photo.ocr import Array
from letterloom.photo.phrase import Box, Phrase

_REACH = 1.3  # how far from the grid a list may be, in lengths of the grid
_PAGE_PIXELS = 3_000_000
_DETECTOR_PIXELS = 800_000
_MOST_LINES = 150  # the nearest to the grid, so that a page of a newspaper is not read whole
_COLUMN_GAP = 1.5  # from one character to the next, in heights of the line


def phrases_around(image: Array, seen: SeenGrid) -> tuple[list[Phrase], Box]:
    """Each run of text near the grid, and where the grid is among them."""
    page, is_inside, grid = _straightened(image, seen)
    longest = max(page.shape) * (_DETECTOR_PIXELS / page.size) ** 0.5
    boxes = [Box(*box) for box in ocr.text_boxes(page, round(longest))]
    boxes = sorted((it for it in boxes if it.width > it.height), key=grid.distance)[:_MOST_LINES]
    return [phrase for box in boxes for phrase in _read(page, is_inside, box)], grid


def _straightened(image: Array, seen: SeenGrid) -> tuple[Array, Array, Box]:
    """The page in grey with its grid painted out, which of its pixels the picture covers, and the grid's place."""
    height, width = image.shape[:2]
    centres = cv2.perspectiveTransform(np.array(seen.centres, float), seen.upright)
    first, last = centres.min(axis=(0, 1)), centres.max(axis=(0, 1))
    step = (last - first) / (np.array(centres.shape[1::-1]) - 1)
    reach = _REACH * (last - first).max()
    low, high = first - reach, last + reach
    # Corners past the horizon of a tilted page would map to the wrong side, so then they set no bound.
    corners = np.array([[0, 0, 1], [width, 0, 1], [0, height, 1], [width, height, 1]]) @ seen.upright.T
    if abs(np.sign(corners[:, 2]).sum()) == 4:
        flat = corners[:, :2] / corners[:, 2:]
        low, high = np.maximum(low, flat.min(axis=0)), np.minimum(high, flat.max(axis=0))
    scale = min(2 * seen.pitch / step.mean(), (_PAGE_PIXELS / (high - low).prod()) ** 0.5)
    to_page = np.array([[scale, 0, -scale * low[0]], [0, scale, -scale * low[1]], [0, 0, 1]]) @ seen.upright
    size = ((high - low) * scale).astype(int).tolist()
    grey = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
    page = cv2.warpPerspective(grey, to_page, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    is_inside = cv2.warpPerspective(np.ones_like(grey), to_page, size, flags=cv2.INTER_NEAREST)
    ends = (np.array([first - step / 2, last + step / 2]) - low) * scale
    grid = Box(*ends.clip(0).astype(int).ravel().tolist())
    letters = page[grid.top : grid.bottom, grid.left : grid.right]
    paper, is_light_on_dark = int(np.median(letters)), letters.mean() > np.median(letters)
    letters[:] = page[is_inside == 0] = paper
    return 255 - page if is_light_on_dark else page, is_inside, grid


def _read(page: Array, is_inside: Array, box: Box) -> Iterator[Phrase]:
    """The text in a box, split where a wide gap shows that it runs across columns."""
    patch = np.s_[box.top : box.bottom, box.left : box.right]
    steps = ocr.guesses(cv2.normalize(page[patch], np.empty(0), 0, 255, cv2.NORM_MINMAX))
    # A box that meets the picture's edge may hold only part of its letters.
    is_cut = not (is_inside[patch].all() and Box(1, 1, page.shape[1] - 1, page.shape[0] - 1).holds(box))
    runs: list[list[tuple[float, str, float]]] = [[]]
    last = None
    for index, same in groupby(enumerate(steps.argmax(axis=1).tolist()), key=lambda step: step[1]):
        places, character = [at for at, _ in same], ocr.characters()[index]
        x = box.left + (np.mean(places) + 0.5) * box.width / len(steps)
        if character.strip():
            if last is not None and x - last > _COLUMN_GAP * box.height:
                runs.append([])
            last = x
        if character:
            runs[-1].append((float(x), character, float(steps[places, index].max())))
    for run in runs:
        if marks := [it for it in run if it[1].strip()]:
            left, right = round(marks[0][0] - box.height / 3), round(marks[-1][0] + box.height / 3)
            text = "".join(it[1] for it in run).strip()
            chance = min((odds for _, it, odds in marks if it.lower() != it.upper() or it.isdigit()), default=0)
            yield Phrase(text, box._replace(left=left, right=right), chance, is_cut)
