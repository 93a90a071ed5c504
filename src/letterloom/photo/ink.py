"""Tell ink from paper, whatever the lighting, and list the blobs of ink that could be letters.

Closing a picture wipes out its thin dark strokes and leaves the bare paper, shadows and all. Dividing by that leaves
the ink. A pixel then belongs to a stroke if it is about half as dark as the darkest ink near it, so faint print is kept
and a pale drawing behind dark print is not.
"""

import cv2
import numpy as np

from letterloom.photo.ocr import Array

_FAINTEST = 0.09
_MOST_BLOBS = 6000


def square(side: float) -> Array:
    """A square brush with an odd side."""
    return np.ones((int(side) | 1,) * 2, np.uint8)


def ink_of(grey: Array, thickest: float) -> Array:
    """How dark each pixel is against the paper near it, from 0 to 1, for strokes up to a thickness."""
    # Closing follows the brightest specks of grain, so the paper is judged from a smoothed copy.
    paper = cv2.morphologyEx(cv2.blur(grey, (5, 5)), cv2.MORPH_CLOSE, square(thickest))
    ink: Array = cv2.subtract(paper, grey) / (paper.astype(np.float32) + 8)
    return ink


def strokes(ink: Array, reach: float) -> Array:
    """1 where the ink is strong beside the strongest within reach, and 0 elsewhere."""
    strongest = cv2.dilate(ink, square(reach))
    marked: Array = (ink > np.maximum(0.42 * strongest, _FAINTEST)).astype(np.uint8)
    return marked


def blobs_in(grey: Array) -> tuple[Array, Array]:
    """The centre and the length of each dark blob that could be a letter, at any angle."""
    side = max(grey.shape)
    ink = ink_of(cv2.GaussianBlur(grey, (0, 0), 1), side / 40)
    outlines, family = cv2.findContours(strokes(ink, side / 70), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    found = []
    for index, outline in enumerate(outlines):
        if family[0, index, 3] < 0 and len(outline) > 3:  # Not the rim of a hole
            (x, y), radius = cv2.minEnclosingCircle(outline)
            if 3.5 <= radius <= side / 12:
                columns, rows = outline[:, 0].astype(int).T
                found.append((x, y, 2 * radius, ink[rows, columns].mean()))
    # Wood, cloth and carpet make specks by the thousand, and they are fainter than print.
    blobs = np.array(sorted(found, key=lambda blob: -blob[3])[:_MOST_BLOBS], np.float32).reshape(-1, 4)
    return blobs[:, :2].copy(), blobs[:, 2]
