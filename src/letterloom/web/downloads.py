"""Requests for files: a puzzle or a class set in any format, and a book."""

import io
import re
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from msgspec.structs import asdict

from letterloom.api.books import make_book
from letterloom.api.checking import require_sound
from letterloom.api.exporting import FORMATS, exported
from letterloom.api.series import take
from letterloom.document import from_document
from letterloom.errors import InputError, Notify, require_choice
from letterloom.render.paper import Style
from letterloom.web.making import Recipe
from letterloom.web.replies import Reply
from letterloom.web.uploads import Form, Upload, read

# Anything else is sent as plain bytes. No download is a page of this site.
_MEDIA_TYPES = {"pdf": "application/pdf", "png": "image/png", "zip": "application/zip"}


class Export(Form, frozen=True):
    """A finished puzzle, or a recipe for several, and how they are to look."""

    puzzle: dict[str, Any] | None = None
    recipe: Recipe | None = None
    count: int = 1
    format: str = "pdf"
    key: bool | None = None
    paper: str = "letter"
    large_print: bool = False
    first_word: bool = False
    mark_changes: bool = False


class BookOrder(Form, frozen=True):
    """The options of `book`."""

    lists: Upload | None = None
    theme: str | None = None
    count: int | None = None
    ladders: int = 0
    doublets: int = 0
    level: str | None = None
    easy_to_hard: bool = False
    size: int | str | None = None
    title: str | None = None
    author: str = ""
    trim: str = "8.5x11"
    large_print: bool = False
    seed: int | None = None


def export(order: Export, notify: Notify) -> Reply:
    """One file, which is a zip archive if the format takes several."""
    require_choice(order.format, [suffix[1:] for suffix in FORMATS], "format")
    if (order.puzzle is None) == (order.recipe is None) or (order.recipe is None and order.count != 1):
        raise InputError("Give either a puzzle, or a recipe with a count.")
    if order.recipe is None:
        require_sound(puzzles := [from_document(order.puzzle)])
    else:
        puzzles = list(take(order.recipe.series(notify), order.count))
    style = Style(
        paper=order.paper, large_print=order.large_print, first_word=order.first_word, mark_changes=order.mark_changes
    )
    title = puzzles[0].title + f" set of {len(puzzles)}" * (len(puzzles) > 1)
    files = exported(puzzles, Path(_file_name(title, order.format)), key=order.key, style=style)
    if len(files) == 1:
        return _download(title, order.format, *files.values())
    with ZipFile(archive := io.BytesIO(), "w", ZIP_DEFLATED) as folder:
        for path, data in files.items():
            folder.writestr(path.name, data)
    return _download(title, "zip", archive.getvalue())


def book(order: BookOrder, notify: Notify) -> Reply:
    """A book as a PDF."""
    options = asdict(order)
    lists, theme = options.pop("lists"), options.pop("theme")
    sources = [read(lists, lambda source: source, "lists", notify)] if lists else []
    return _download(order.title or "book", "pdf", make_book(sources, theme=theme or (), notify=notify, **options).pdf)


def _file_name(title: str, extension: str) -> str:
    """A name that any system takes, made from a title."""
    stem = "-".join(re.findall(r"\w+", title.lower()))
    return f"{stem[:60] or 'puzzle'}.{extension}"


def _download(title: str, extension: str, data: bytes) -> Reply:
    """A file for the browser to save."""
    return Reply(data, 200, _MEDIA_TYPES.get(extension, "application/octet-stream"), _file_name(title, extension))
