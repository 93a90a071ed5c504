"""Sizes of paper, margins, and the least that may be printed. Lengths are in points."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from letterloom.errors import require_choice
from letterloom.files.source import File

Format = Literal["pdf", "svg", "png"]

INCH = 72
_A4 = (210 / 25.4, 297 / 25.4)

PAPERS = {"letter": (8.5, 11.0), "a4": _A4}
TRIMS = {
    **{f"{w:g}x{h:g}": (w, h) for w, h in [(5, 8), (5.5, 8.5), (6, 9), (7, 10), (8, 10), (8.5, 8.5), (8.5, 11)]},
    "a4": _A4,
}

# Amazon KDP's rules, as they are reported.
LEAST_PAGES, MOST_PAGES = 24, 828
LEAST_TYPE = 7
_GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, MOST_PAGES: 0.875}

LARGE_TYPE = 16


@dataclass(frozen=True, kw_only=True)
class Style:
    """How puzzles look in print. `paper` and `name_line` are for worksheets alone."""

    paper: str = "letter"
    large_print: bool = False
    font: File | None = None
    first_word: bool = False
    mark_changes: bool = False
    name_line: bool = True


class Page(NamedTuple):
    """A page and its margins."""

    width: float
    height: float
    inside: float
    outside: float
    top: float
    bottom: float


def sheet_page(paper: str) -> Page:
    """A loose sheet, with margins that any office printer can manage."""
    return Page(*_size(paper, PAPERS, "paper"), 45, 45, 45, 45)


def book_page(trim: str, pages: int = 0) -> Page:
    """A page of a book this thick. The inside margin is a quarter inch over the least, to leave room for a pencil."""
    width, height = _size(trim, TRIMS, "trim")
    gutter = next(inches for most, inches in _GUTTERS.items() if min(pages, MOST_PAGES) <= most)
    edge = 30 if width < 6.5 * INCH else 40
    return Page(width, height, (gutter + 0.25) * INCH, edge, edge + 6, edge + 26)


def roomy_side(page: Page, large_print: bool) -> int:
    """The side of the largest grid that shares this page easily with as many words as it usually holds."""
    pitch, type_size = (22, LARGE_TYPE) if large_print else (17, 10)
    width, height = page.width - page.inside - page.outside, page.height - page.top - page.bottom
    columns = max(2, width // (9.5 * type_size))
    side = int(width // pitch)
    while side * pitch + (side * side / 12 / columns + 5) * 1.4 * type_size > height:
        side -= 1
    return side


def widest_side(page: Page, large_print: bool) -> int:
    """The side of the largest grid that this page holds at all, under a title of one line."""
    room = min(page.width - page.inside - page.outside, page.height - page.top - page.bottom - 100)
    return int(room / (1.3 * (LARGE_TYPE if large_print else LEAST_TYPE)) - 0.6)


def _size(name: str, sizes: dict[str, tuple[float, float]], option: str) -> tuple[float, float]:
    """The width and height that go by a name."""
    name = "".join(name.lower().replace("×", "x").split())
    require_choice(name, list(sizes), option)
    return sizes[name][0] * INCH, sizes[name][1] * INCH
