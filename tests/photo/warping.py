"""Our own worksheets as a careless camera would see them: turned, tilted, curved, shadowed, blurred and grainy."""

import io
import random
import tempfile
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import cv2
import numpy as np
import pymupdf_fonts
import pypdfium2
from PIL import Image, ImageDraw, ImageFont

import letterloom

THEMES = ("ocean", "space", "farm", "weather")
SHAPES = (None,) * 8 + ("heart", "ring", "star", "circle", "diamond", "house", "tree", "cross")
# Fonts that come with Letterloom's dependencies, so that every machine makes the same sheets.
FONTS = (None, "fontpkg_lora", "fontpkg_lexend", "fontpkg_baloo_2", "cascadia", "figo", "notosbo", "spacemo", "ubuntu")


@dataclass
class Sheet:
    """A picture in RGB, with the grid and the words that are printed on it."""

    image: np.ndarray
    rows: list[list[str | None]]
    words: list[str]


def _font_file(font, folder):
    if font is None:
        return None
    if font.startswith("fontpkg"):
        files = Path(find_spec(font).origin).parent.rglob("*.ttf")
        return min(file for file in files if "italic" not in file.name.lower())
    (folder / "font.ttf").write_bytes(pymupdf_fonts.myfont(font))
    return folder / "font.ttf"


def printed(puzzle, font=None, dpi=170):
    """A word search's worksheet, flat and clean."""
    with tempfile.TemporaryDirectory() as name:
        path = Path(name) / "sheet.pdf"
        letterloom.save(puzzle, path, key=False, font=_font_file(font, Path(name)), notify=lambda notice: None)
        page = pypdfium2.PdfDocument(path.read_bytes())[0].render(scale=dpi / 72).to_pil().convert("RGB")
    rows = [[cell and cell.upper() for cell in row] for row in puzzle.grid]
    # A shape may leave whole lines of its square empty, and no picture shows those.
    columns = [index for index in range(len(rows[0])) if any(row[index] for row in rows)]
    rows = [row[columns[0] : columns[-1] + 1] for row in rows if any(row)]
    return Sheet(np.array(page), rows, [word.text for word in puzzle.words])


def warped(image, seed, side=None):
    """A photograph of a page, by a seeded camera, with `side` pixels on its longer side."""
    rng, noise = random.Random(seed), np.random.default_rng(seed)
    side = side or rng.choice((1400, 1600, 2000, 2000, 2400, 4000))
    height, width = image.shape[:2]
    if rng.random() < 0.15:
        image = 255 - image
    if rng.random() < 0.5:  # A book's page rises and foreshortens towards its spine.
        x, y = np.meshgrid(np.arange(width, dtype="f4"), np.arange(height, dtype="f4"))
        rise = (1 - x / width) ** 3
        x, y = x - rise * width * rng.uniform(0, 0.08), y + rise * height * rng.uniform(-0.05, 0.05)
        image = cv2.remap(image, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    corners = np.float32([(0, 0), (width, 0), (width, height), (0, height)])
    angle = rng.choice((0, 0, 90, 180, 270, rng.uniform(0, 360), rng.uniform(0, 360))) + rng.uniform(-6, 6)
    tilted = corners + noise.uniform(-0.1, 0.1, (4, 2)) * (width, height)
    seen = tilted @ cv2.getRotationMatrix2D((0, 0), angle, 1)[:, :2].T
    seen -= seen.min(axis=0)
    seen = (seen / seen.max() * 0.94 + 0.03) * side
    size = tuple(int(length + 0.03 * side) for length in seen.max(axis=0))
    view = cv2.getPerspectiveTransform(corners, np.float32(seen))
    desk = [rng.randrange(30, 200) for _ in range(3)]
    photo = cv2.warpPerspective(cv2.GaussianBlur(image, (0, 0), 0.6), view, size, borderValue=desk)
    light = cv2.resize(noise.uniform(0.55, 1, (3, 3)).astype("f4"), (64, 64), interpolation=cv2.INTER_CUBIC)
    if rng.random() < 0.5:  # The shadow of a hand, with a fairly sharp edge
        shadow = cv2.fillPoly(np.ones_like(light), [noise.integers(-16, 80, (3, 2), "i4")], rng.uniform(0.45, 0.75))
        light *= shadow
    photo = (photo * np.float32(0.82) + 35) * cv2.resize(light, size)[..., None]
    photo = cv2.GaussianBlur(photo, (0, 0), rng.uniform(0.3, 1.1) * side / 2000)
    photo += noise.standard_normal((*size[::-1], 1), "f4") * rng.uniform(1, 5)
    _, jpeg = cv2.imencode(".jpg", photo.clip(0, 255).astype("u1"), [cv2.IMWRITE_JPEG_QUALITY, rng.randint(55, 90)])
    return cv2.imdecode(jpeg, cv2.IMREAD_COLOR)


def sheet(seed, side=None):
    """A photograph of a seeded word search, in any of the fonts, shapes, sizes and cases."""
    rng = random.Random(f"sheet {seed}")
    shape = rng.choice(SHAPES)
    size = rng.choice((17, 19)) if shape else (rng.randint(11, 20), rng.randint(11, 20))
    puzzle = letterloom.make_search(
        theme=rng.choice(THEMES),
        pick=8 if shape else 10,
        size=size,
        shape=shape,
        lower_case=rng.random() < 0.25,
        seed=seed,
        notify=lambda notice: None,
    )
    flat = printed(puzzle, FONTS[seed % len(FONTS)])
    return Sheet(warped(flat.image, seed, side), flat.rows, flat.words)


def drawn(rows, font, pitch=(56, 56), size=32, cells=None):
    """A grid in another publisher's style, by Pillow: bare, or with "ruled" or "ringed" cells."""
    image = Image.new("RGB", ((len(rows[0]) + 4) * pitch[0], (len(rows) + 4) * pitch[1]), "white")
    pen = ImageDraw.Draw(image)
    face = ImageFont.truetype(io.BytesIO(pymupdf_fonts.myfont(font)), size)
    for row, letters in enumerate(rows, 2):
        for column, letter in enumerate(letters, 2):
            x, y = column * pitch[0], row * pitch[1]
            if cells == "ruled":
                pen.rectangle((x - 1, y - 1, x + pitch[0], y + pitch[1]), outline="black", width=2)
            elif cells == "ringed":
                pen.ellipse((x + 3, y + 3, x + pitch[0] - 3, y + pitch[1] - 3), outline="black", width=2)
            pen.text((x + pitch[0] / 2, y + pitch[1] / 2), letter, "black", face, anchor="mm")
    return np.array(image)


def turned(image, degrees):
    """A picture turned anticlockwise, on a dark desk."""
    return np.array(Image.fromarray(image).rotate(degrees, Image.Resampling.BICUBIC, True, fillcolor=(90, 80, 70)))
