"""Worksheets and books, by way of typst and the templates beside this file."""

import json
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import typst

from letterloom.document import Puzzle
from letterloom.errors import InputError, NoAnswerError, quoted
from letterloom.letters import is_right_to_left
from letterloom.render.content import Content, content, prose
from letterloom.render.fonts import Typefaces, typefaces
from letterloom.render.paper import LARGE_TYPE, LEAST_TYPE, Format, Page, Style, book_page, sheet_page
from letterloom.render.wording import book_rules
from letterloom.search.puzzle import WordSearch

_TEMPLATES = Path(__file__).parent / "templates"
_PIXELS_PER_INCH = 200


class FrontMatter(NamedTuple):
    """What a book says of itself. Any part may be empty."""

    title: str
    subtitle: str
    author: str
    copyright: str


def worksheets(puzzles: Sequence[Puzzle], form: Format, style: Style, *, sheets: bool, keys: bool) -> list[bytes]:
    """A sheet for each puzzle and then a key for each: one PDF, or a picture a page."""
    job = _job(puzzles, style, numbered=len(puzzles) > 1) | {"sheets": sheets, "keys": keys, "names": style.name_line}
    page = sheet_page(style.paper)
    with typefaces(style.font) as faces:
        _require_glyphs(job, faces)
        return _compiled("worksheets", job, page, faces, form, puzzles)


def book(puzzles: Sequence[Puzzle], front: FrontMatter, trim: str, style: Style) -> tuple[bytes, int]:
    """A book as a PDF, and how many pages it has."""
    job = _job(puzzles, style, numbered=True) | {
        "front": {name: [*map(prose, text.splitlines())] for name, text in front._asdict().items()},
        "rtl": is_right_to_left(front.title),
        "rules": book_rules(puzzles, style.mark_changes),
    }
    # The inside margin depends on the thickness, which is known only afterwards: guess, and set again if need be.
    page = book_page(trim, 6 + len(puzzles) * 127 // 100)
    with typefaces(style.font) as faces:
        _require_glyphs(job, faces)
        while True:
            [pdf] = _compiled("book", job, page, faces, "pdf", puzzles)
            pages = page_count(pdf)
            if book_page(trim, pages).inside <= page.inside:
                return pdf, pages
            page = book_page(trim, pages)


def page_count(pdf: bytes) -> int:
    """How many pages one of our PDFs has."""
    return int(re.findall(rb"/Type\s*/Pages\s*/Count (\d+)", pdf)[0])


def _job(puzzles: Sequence[Puzzle], style: Style, numbered: bool) -> Content:
    """What both templates are told."""
    return {
        "puzzles": [content(it, number if numbered else None, style) for number, it in enumerate(puzzles, 1)],
        "large": style.large_print,
        "least": LARGE_TYPE if style.large_print else LEAST_TYPE,
    }


def _run(template: str, job: Content, faces: Typefaces, form: Format, standards: "typst.PDFStandards") -> list[bytes]:
    """Call typst."""
    inputs = {"job": json.dumps(job | {"fonts": faces.families}, ensure_ascii=False)}
    compiler = typst.Compiler(_TEMPLATES / f"{template}.typ", font_paths=faces.fonts, sys_inputs=inputs)
    # A book goes to a press, which has no use for the tags that double its size.
    made = compiler.compile(format=form, ppi=_PIXELS_PER_INCH, pdf_standards=standards, pdf_tags=template != "book")
    return made if isinstance(made, list) else [made or b""]


def _compiled(
    template: str, job: Content, page: Page, faces: Typefaces, form: Format, puzzles: Sequence[Puzzle]
) -> list[bytes]:
    """Set a job, turning the template's report of a puzzle too large for its page into a refusal."""
    try:
        return _run(template, job | {"page": page._asdict()}, faces, form, None)
    except typst.TypstError as error:
        found = re.search(r"puzzle (\d+) has room for (\d+) by (\d+)", error.message)
        if not found:
            raise InputError(f"This could not be typeset: {error.message.splitlines()[0]}.") from None
    number, across, down = map(int, found.groups())
    puzzle, least = puzzles[number - 1], job["least"]
    if not isinstance(puzzle, WordSearch):
        fault = f"at {least} pt, this page holds a ladder of {across} letters at most"
    elif not down:
        fault = "its title leaves no room on the page for the grid"
    else:
        size = f"{len(puzzle.grid[0])}x{len(puzzle.grid)}"
        fault = f"its grid is {size}, and at {least} pt this page holds {across}x{down} at most"
    raise NoAnswerError(f"The puzzle {quoted(puzzle.title)} is too large to print: {fault}.", option="size")


def _require_glyphs(job: Content, faces: Typefaces) -> None:
    """Refuse a character that no font has. Typst draws an empty box in silence, unless asked for PDF/A."""
    strange = sorted(char for char in set(json.dumps(job, ensure_ascii=False)) if char > "\xa0")
    try:
        if strange:
            _run("probe", {"characters": strange}, faces, "pdf", "a-2u")
    except typst.TypstError as error:
        found = re.search(r'the text `"(.+?)"` could not be displayed', error.message)
        # Any other complaint is of PDF/A itself, which the real job does not ask for.
        if found:
            char = chr(int(found[1][3:-1], 16)) if found[1].startswith("\\u{") else found[1].strip()[0]
            name = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
            fault = f'There is no "{char}" ({name}) in the font {" or ".join(faces.families)}.'
            raise InputError(fault, option="font") from None
