"""Puzzles to files, in the format that the extension names."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from letterloom.api.checking import require_accepted, require_sound
from letterloom.api.graph import Words, graph_of
from letterloom.document import Puzzle, to_editable_json, to_json
from letterloom.errors import InputError
from letterloom.files import builtin
from letterloom.files.saving import require_not_input, write_files
from letterloom.files.source import File, PathLike
from letterloom.ladder.graph import Graph, distances
from letterloom.ladder.puzzle import Doublet
from letterloom.letters import fold, letters
from letterloom.render.paper import Format, Style
from letterloom.render.text import as_text

FORMATS = (".json", ".txt", ".pdf", ".svg", ".png", ".html", ".ipuz")

_PRINTED: dict[str, Format] = {".pdf": "pdf", ".svg": "svg", ".png": "png"}


def save(
    puzzles: Puzzle | Iterable[Puzzle],
    path: PathLike,
    *,
    key: bool | None = None,
    separate_key: bool = False,
    paper: str = "letter",
    large_print: bool = False,
    font: File | None = None,
    first_word: bool = False,
    mark_changes: bool = False,
    name_line: bool = True,
    words: Words | None = None,
) -> list[Path]:
    """Check a puzzle, or several, and save in the format that the extension names. Returns the files written.

    A PDF ends with the answers unless `key` is false; `separate_key` puts them in NAME-key.pdf. `paper` is
    "letter" or "a4", and `font` is a file or an installed family. On a ladder, `first_word` fills in the top
    rung and `mark_changes` shades each box that changes. `words` is the list that a doublet was made with.
    """
    several = [puzzles] if isinstance(puzzles, Puzzle) else list(puzzles)
    accepted = None if words is None else graph_of(words)
    require_sound(several, accepted)
    style = Style(
        paper=paper,
        large_print=large_print,
        font=font,
        first_word=first_word,
        mark_changes=mark_changes,
        name_line=name_line,
    )
    files = exported(several, Path(path), key=key, separate_key=separate_key, style=style, accepted=accepted)
    require_not_input(files, [file for file in (font, words) if isinstance(file, str | os.PathLike)])
    write_files(files)
    return list(files)


def require_format(path: Path) -> str:
    """The format that a file name asks for."""
    if path.suffix.lower() not in FORMATS:
        raise InputError(f"{path}: the name must end in one of {', '.join(FORMATS)}.", option="output")
    return path.suffix.lower()


def exported(
    puzzles: Sequence[Puzzle],
    path: Path,
    *,
    key: bool | None = None,
    separate_key: bool = False,
    style: Style | None = None,
    accepted: Graph | None = None,
) -> dict[Path, bytes]:
    """The files that hold these puzzles. A format that takes one puzzle a file gets numbered files."""
    if separate_key and require_format(path) not in _PRINTED:
        raise InputError(f"{path}: a separate key is for {', '.join(_PRINTED)}.", option="output")
    match require_format(path):
        case ".json":
            text = to_editable_json(puzzles[0]) if len(puzzles) == 1 else "\n".join(map(to_json, puzzles))
            return {path: (text + "\n").encode()}
        case ".txt":
            return {path: (as_text(puzzles, key=bool(key)) + "\n").encode()}
        case ".html":
            from letterloom.render.page import playable_page

            return _numbered(path, [playable_page(it, steps_to_go(it, accepted)).encode() for it in puzzles])
        case ".ipuz":
            from letterloom.files.ipuz import to_ipuz

            return _numbered(path, [to_ipuz(puzzle).encode() for puzzle in puzzles])
        case suffix:
            return _printed(puzzles, path, _PRINTED[suffix], key, separate_key, style or Style())


def _printed(
    puzzles: Sequence[Puzzle], path: Path, form: Format, key: bool | None, separate_key: bool, style: Style
) -> dict[Path, bytes]:
    """Worksheets. A picture holds one page, so its key is always a file of its own."""
    from letterloom.render.typeset import worksheets

    has_key = (form == "pdf" or separate_key) if key is None else key
    is_apart = has_key and (separate_key or form != "pdf")
    files = _numbered(path, worksheets(puzzles, form, style, sheets=True, keys=has_key and not is_apart))
    if is_apart:
        files |= _numbered(
            path.with_stem(f"{path.stem}-key"), worksheets(puzzles, form, style, sheets=False, keys=True)
        )
    return files


def steps_to_go(puzzle: Puzzle, accepted: Graph | None = None) -> dict[str, int] | None:
    """For a doublet, how far each word that can reach the end is from it, the most familiar words first."""
    if not isinstance(puzzle, Doublet):
        return None
    end = fold(puzzle.end)
    to_go = distances(require_accepted(puzzle, accepted).changes(len(letters(end))), end)
    return {word: to_go[word] for word in sorted(sorted(to_go), key=builtin.strangeness)}


def _numbered(path: Path, contents: Sequence[bytes]) -> dict[Path, bytes]:
    """One file under the name given, or several as name-01, name-02 and so on."""
    if len(contents) == 1:
        return {path: contents[0]}
    digits = len(str(len(contents)))
    return {path.with_stem(f"{path.stem}-{number:0{digits}}"): data for number, data in enumerate(contents, 1)}
