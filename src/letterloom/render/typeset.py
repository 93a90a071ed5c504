"""Worksheets and books, by way of typst and the templates beside this file."""

import json
import re
import unicodedata
from collections.abc import Sequence, Set
from pathlib import Path
from typing import Any, NamedTuple

import typst

from letterloom.errors import InputError, NoAnswerError
from letterloom.letters import is_right_to_left
from letterloom.phrases import quoted
from letterloom.render.content import Content, Sheet, prose
from letterloom.render.fonts import Typefaces, typefaces
from letterloom.render.paper import LARGE_TYPE, LEAST_TYPE, Format, Page, Style, book_page, sheet_page

_TEMPLATES = Path(__file__).parent / "templates"
_PIXELS_PER_INCH = 200


class FrontMatter(NamedTuple):
    """What a book says of itself. Any part may be empty."""

    title: str
    subtitle: str
    author: str
    copyright: str
    intro: str = ""


class Design(NamedTuple):
    """The choices that only a book has."""

    trim: str
    style: str
    solutions_per_page: int | None
    is_signed: bool  # whether it says what made it


def worksheets(sheets: Sequence[Sheet], form: Format, style: Style, solved: list[bool]) -> list[bytes]:
    """Every sheet unsolved, or solved, or the one and then the other: one PDF, or a picture a page."""
    job = _job(sheets, style, numbered=len(sheets) > 1) | {"solved": solved, "names": style.name_line}
    page = sheet_page(style.paper)
    with typefaces(style.font) as faces:
        _require_glyphs(job, faces)
        return _compiled("worksheets", job, page, faces, form, sheets)


def book(
    sheets: Sequence[Sheet], front: FrontMatter, rules: list[tuple[str, str, str]], design: Design, style: Style
) -> tuple[bytes, int]:
    """A book as a PDF, and how many pages it has. `rules` has each kind's folder, name and how to play it."""
    job = _job(sheets, style, numbered=True) | {
        "front": {name: [*map(prose, text.splitlines())] for name, text in front._asdict().items()},
        "rtl": is_right_to_left(front.title),
        "rules": rules,
        "style": design.style,
        "per-page": design.solutions_per_page,
        "signed": design.is_signed,
    }
    trim = design.trim
    # The inside margin depends on the thickness, which is known only afterwards: guess, and set again if need be.
    page = book_page(trim, 6 + len(sheets) * 127 // 100)
    with typefaces(style.font) as faces:
        _require_glyphs(job, faces)
        while True:
            [pdf] = _compiled("book", job, page, faces, "pdf", sheets)
            pages = page_count(pdf)
            if book_page(trim, pages).inside <= page.inside:
                return pdf, pages
            page = book_page(trim, pages)


def page_count(pdf: bytes) -> int:
    """How many pages one of our PDFs has."""
    return int(re.findall(rb"/Type\s*/Pages\s*/Count (\d+)", pdf)[0])


def _job(sheets: Sequence[Sheet], style: Style, numbered: bool) -> Content:
    """What both templates are told."""
    return {
        "puzzles": [it.content(number if numbered else None) for number, it in enumerate(sheets, 1)],
        "large": style.large_print,
        "upward": style.upward,
        "least": LARGE_TYPE if style.large_print else LEAST_TYPE,
    }


def _run(
    template: str, job: Content, faces: Typefaces, form: Format, standards: "typst.PDFStandards", folders: Set[Path]
) -> list[bytes]:
    """Set a template, which can import ours and those of the kinds in these folders, and no other file."""
    files: Any = {
        "main.typ": f'#include "render/templates/{template}.typ"'.encode(),
        **{f"render/templates/{path.name}": path for path in _TEMPLATES.glob("*.typ")},
        **{f"kinds/{folder.name}/{path.name}": path for folder in folders for path in folder.glob("*.typ")},
    }
    inputs = {"job": json.dumps(job | {"fonts": faces.families}, ensure_ascii=False)}
    compiler = typst.Compiler(files, font_paths=faces.fonts, sys_inputs=inputs)
    # A book goes to a press, which has no use for the tags that double its size.
    made = compiler.compile(format=form, ppi=_PIXELS_PER_INCH, pdf_standards=standards, pdf_tags=template != "book")
    return made if isinstance(made, list) else [made or b""]


def _compiled(
    template: str, job: Content, page: Page, faces: Typefaces, form: Format, sheets: Sequence[Sheet]
) -> list[bytes]:
    """Set a job, turning a template's report of a puzzle too large for its page into a refusal."""
    try:
        return _run(template, job | {"page": page._asdict()}, faces, form, None, {it.folder for it in sheets})
    except typst.TypstError as error:
        found = re.search(r"puzzle (\d+) is too large: ([^|]+)\|(\w+)=(\w*)", error.message)
        if not found:
            raise InputError(f"This could not be typeset: {error.message.splitlines()[0]}.") from None
    title = sheets[int(found[1]) - 1].title
    fault = f"The puzzle {quoted(title)} is too large to print: {found[2]}."
    raise NoAnswerError(fault, option=found[3], suggestion=found[4] or None)


def _require_glyphs(job: Content, faces: Typefaces) -> None:
    """Refuse a character that no font has. Typst draws an empty box in silence, unless asked for PDF/A."""
    strange = sorted(char for char in set(json.dumps(job, ensure_ascii=False)) if char > "\xa0")
    try:
        if strange:
            _run("probe", {"characters": strange}, faces, "pdf", "a-2u", set())
    except typst.TypstError as error:
        found = re.search(r'the text `"(.+?)"` could not be displayed', error.message)
        # Any other complaint is of PDF/A itself, which the real job does not ask for.
        if found:
            char = chr(int(found[1][3:-1], 16)) if found[1].startswith("\\u{") else found[1].strip()[0]
            name = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
            fault = f'There is no "{char}" ({name}) in the font {" or ".join(faces.families)}.'
            raise InputError(fault, option="font") from None
