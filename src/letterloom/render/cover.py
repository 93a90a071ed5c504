"""A book's wrap-around cover, to Amazon KDP's rules as they are reported. Lengths are in points."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import typst

from letterloom.errors import InputError, Notify, require_choice
from letterloom.languages import ENGLISH, Language
from letterloom.letters import is_right_to_left
from letterloom.render.content import Content, Sheet, in_capitals, prose
from letterloom.render.cover_picture import Picture
from letterloom.render.fonts import Typefaces, typefaces
from letterloom.render.paper import INCH, LEAST_TYPE, Format, Style, book_page
from letterloom.render.typeset import FrontMatter, job_for, require_glyphs

_TEMPLATES = Path(__file__).parent / "templates"
_INCHES_A_PAGE = {"white": 0.002252, "cream": 0.0025}
_LEAST_PAGES_FOR_SPINE_TEXT = 80
_LEAST_DPI = 300
_PREVIEW_HEIGHT = 900  # pixels

_TOO_LONG = {
    "title": "The title is too long for the cover. Shorten it, or move part of it to the subtitle.",
    "subtitle": "The subtitle is too long for the cover. Shorten it, or move part of it to the text for the back.",
    "author": "The author's name is too long for the cover. Shorten it.",
    "back_text": "The text for the back is too long for the cover. Shorten it, or use a larger page size.",
}
_BARE_SPINE = {
    "thin": "The spine is left blank: at {pages} pages it is too thin for type of {least} pt.",
    "long": "The spine is left blank: the title is too long for it in type of {least} pt.",
}


class Jacket(NamedTuple):
    """What a cover needs to know, beyond what the title page says."""

    trim: str
    style: str
    stock: str
    pages: int
    back_text: str
    features: Sequence[str]  # listed on the back
    picture: Picture | None
    language: Language = ENGLISH


def cover(sheet: Sheet, front: FrontMatter, jacket: Jacket, style: Style, notify: Notify, form: Format) -> bytes:
    """The back, spine and front as one page, with a puzzle on it."""
    job = _job(sheet, front, jacket, style)
    with typefaces(style.font) as faces:
        require_glyphs(job, faces)
        compiler = _compiler(job, faces, sheet.folder, jacket.picture)
        try:
            ppi = _PREVIEW_HEIGHT * INCH / job["page"]["height"]
            made, warnings = compiler.compile_with_warnings(format=form, ppi=ppi, pdf_tags=False)
        except typst.TypstError as error:
            if found := re.search(r"too long: (\w+)", error.message):
                raise InputError(_TOO_LONG[found[1]], option=found[1]) from None
            raise InputError(f"The cover could not be typeset: {error.message.splitlines()[0]}.") from None
    facts = dict(re.findall(r"fact (\S+) ([\w.]+)", "\n".join(it.message for it in warnings)))
    if "bare-spine" in facts:
        notify(_BARE_SPINE[facts["bare-spine"]].format(pages=jacket.pages, least=LEAST_TYPE))
    if jacket.picture and (dpi := int(jacket.picture.width * INCH / float(facts["picture-width"]))) < _LEAST_DPI:
        enough = int(float(facts["picture-width"]) / INCH * _LEAST_DPI) + 1
        notify(
            f"{jacket.picture.name} will print at {dpi} dpi, and may look blurred. "
            f"For {_LEAST_DPI} dpi it needs to be {enough:,} pixels wide."
        )
    return made[0] if isinstance(made, list) else made or b""


def _job(sheet: Sheet, front: FrontMatter, jacket: Jacket, style: Style) -> Content:
    """What the template is told."""
    require_choice(jacket.stock, list(_INCHES_A_PAGE), "stock")
    texts = {"title": front.title, "subtitle": front.subtitle, "author": front.author, "back_text": jacket.back_text}
    lines = {name: "\n".join(map(prose, text.strip().splitlines())) for name, text in texts.items()}
    language = jacket.language
    return job_for([], Style(upward=style.upward), numbered=False, language=language) | {
        "capitals": {lines["title"]: in_capitals(lines["title"], language)},
        "page": book_page(jacket.trim)._asdict(),
        "spine": jacket.pages * _INCHES_A_PAGE[jacket.stock] * INCH,
        "spine-text": jacket.pages >= _LEAST_PAGES_FOR_SPINE_TEXT,
        "style": jacket.style,
        "texts": {name: {"words": lines[name], "rtl": is_right_to_left(text)} for name, text in texts.items()},
        "features": jacket.features,
        "flash": in_capitals(language.say("Large print"), language) if style.large_print else None,
        "puzzle": sheet.content(None),
        "picture": jacket.picture and jacket.picture.width / jacket.picture.height,
    }


def _compiler(job: Content, faces: Typefaces, folder: Path, picture: Picture | None) -> typst.Compiler:
    """A typesetter that can read our templates, those of the puzzle's kind, the picture, and no other file."""
    files: Any = {
        "main.typ": b'#include "render/templates/cover.typ"',
        "picture.svg": picture.svg if picture else b"",
        **{f"render/templates/{path.name}": path for path in _TEMPLATES.glob("*.typ")},
        **{f"kinds/{folder.name}/{path.name}": path for path in folder.glob("*.typ")},
    }
    inputs = {"job": json.dumps(job | {"fonts": faces.families}, ensure_ascii=False)}
    return typst.Compiler(files, font_paths=faces.fonts, sys_inputs=inputs)
