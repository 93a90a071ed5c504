"""Reading a grid from a picture, against the letters that were printed on it."""

import json
import random
import string
import textwrap
from pathlib import Path

import cv2
import numpy as np
import pytest
from photo import warping
from PIL import Image, ImageDraw, ImageFont

from letterloom.photo.grid import find_grid

PHOTOS = Path(__file__).parents[3] / "shared" / "data" / "photos"


def letters(rows=6, columns=7, alphabet=string.ascii_uppercase):
    rng = random.Random(1)
    return [rng.choices(alphabet, k=columns) for _ in range(rows)]


@pytest.mark.parametrize("seed", [4, 9])
def test_a_photograph_of_our_own_shaped_sheet_is_read(seed):
    sheet = warping.sheet(seed, side=1400)
    assert find_grid(sheet.image).rows == sheet.rows


@pytest.mark.parametrize(("degrees", "cells"), [(90, "ruled"), (180, "ringed"), (270, None)])
def test_light_print_is_read_whichever_way_up(degrees, cells):
    rows = letters()
    seen = find_grid(warping.turned(255 - warping.drawn(rows, "figo", cells=cells), degrees))
    assert (seen.rows, seen.doubtful) == (rows, set())


def test_cells_are_placed_in_the_picture_as_given():
    image = warping.drawn(letters(), "notos", pitch=(56, 56))
    turn = cv2.getRotationMatrix2D((300, 280), 143, 0.9)
    seen = find_grid(cv2.warpAffine(image, turn, (600, 560), borderValue=(255, 255, 255)))
    level = np.dstack(np.meshgrid(np.arange(7), np.arange(6))) * 56.0
    assert seen.centres == pytest.approx(cv2.transform(level + 2.5 * 56, turn), abs=4)
    assert seen.pitch == pytest.approx(56 * 0.9, abs=1)
    assert cv2.perspectiveTransform(seen.centres, seen.upright) == pytest.approx(level * 0.9, abs=4)


def test_small_letters_keep_their_accents():
    rows = letters(8, 8, string.ascii_lowercase + "ñéüç")
    assert {"ñ", "é", "ü", "ç"} <= {letter for row in rows for letter in row}
    assert find_grid(warping.drawn(rows, "notos")).rows == [[letter.upper() for letter in row] for row in rows]


def test_a_blotted_cell_is_doubted_and_no_other():
    rows = letters()
    image = warping.drawn(rows, "notos")
    cv2.circle(image, (int(5.5 * 56), int(4.5 * 56)), 13, (0, 0, 0), -1)
    seen = find_grid(image)
    assert seen.doubtful == {(2, 3)}
    assert seen.chances((2, 3), rows[2][3]) < 0.8 < seen.chances((0, 0), rows[0][0].lower()) <= 1
    assert seen.chances((0, 0), "7") == seen.chances((99, 0), "A") == 0


def test_prose_is_no_grid():
    image = Image.new("RGB", (800, 600), "white")
    text = textwrap.fill("Nobody on the island could say who had left the lamp burning all night. " * 12, 60)
    ImageDraw.Draw(image).multiline_text((30, 30), text, "black", ImageFont.load_default(24))
    assert find_grid(np.array(image)) is None


def test_a_typewritten_list_is_no_grid():
    words = "OTTER WALRUS DOLPHIN SEAL PENGUIN CORAL ANEMONE SHRIMP".split()
    assert find_grid(warping.drawn([word.ljust(7) for word in words], "spacemo", pitch=(20, 38))) is None


@pytest.mark.parametrize("shape", [(1, 1, 3), (2, 3000, 3), (300, 400, 3)])
def test_noise_is_no_grid(shape):
    assert find_grid(np.random.default_rng(0).integers(0, 256, shape, np.uint8)) is None


@pytest.mark.skipif(not PHOTOS.exists(), reason="needs the shared pictures")
def test_a_real_photograph_is_read():
    seen = find_grid(np.array(Image.open(PHOTOS / "book-tilted.jpg")))
    assert ["".join(row) for row in seen.rows] == json.loads((PHOTOS / "grids.json").read_text())["book-tilted.jpg"]
