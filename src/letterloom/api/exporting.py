"""Puzzles to files, in the format that the extension names."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from letterloom import limits
from letterloom.api.checking import accepted_for, report_on
from letterloom.api.graph import Words, graph_of
from letterloom.document import Puzzle, to_editable_json, to_json
from letterloom.errors import InputError, NoAnswerError, quoted
from letterloom.files import builtin
from letterloom.files.saving import write_files
from letterloom.files.source import PathLike
from letterloom.ladder.graph import Graph, distances
from letterloom.ladder.puzzle import Doublet
from letterloom.letters import fold, letters
from letterloom.render.text import as_text

FORMATS = (".json", ".txt", ".pdf", ".svg", ".png", ".html", ".ipuz")


def save(
    puzzles: Puzzle | Iterable[Puzzle], path: PathLike, *, key: bool | None = None, words: Words | None = None
) -> list[Path]:
    """Check a puzzle, or several, and save in the format that the extension names. Returns the files written."""
    several = [puzzles] if isinstance(puzzles, Puzzle) else list(puzzles)
    accepted = None if words is None else graph_of(words)
    require_sound(several, accepted)
    files = exported(several, Path(path), key=key, accepted=accepted)
    write_files(files)
    return list(files)


def require_format(path: Path) -> str:
    """The format that a file name asks for."""
    if path.suffix.lower() not in FORMATS:
        raise InputError(f"{path}: the name must end in one of {', '.join(FORMATS)}.", option="output")
    return path.suffix.lower()


def require_sound(puzzles: Sequence[Puzzle], accepted: Graph | None = None) -> None:
    """Refuse to pass on a puzzle that has a fault."""
    limits.require_range(len(puzzles), 1, limits.PUZZLES, "The number of puzzles")
    for puzzle in puzzles:
        if faults := report_on(puzzle, accepted).faults:
            more = f" (and {len(faults) - 1} more)" * (len(faults) > 1)
            raise NoAnswerError(f"The puzzle {quoted(puzzle.title)} has a fault{more}: {faults[0]}")


def exported(
    puzzles: Sequence[Puzzle], path: Path, *, key: bool | None = None, accepted: Graph | None = None
) -> dict[Path, bytes]:
    """The files that hold these puzzles. A format that takes one puzzle a file gets numbered files."""
    match require_format(path):
        case ".json":
            text = to_editable_json(puzzles[0]) if len(puzzles) == 1 else "\n".join(map(to_json, puzzles))
            return {path: (text + "\n").encode()}
        case ".txt":
            return {path: (as_text(puzzles, key=bool(key)) + "\n").encode()}
        case ".html":
            from letterloom.render.page import playable_page

            return _numbered(path, [playable_page(it, steps_to_go(it, accepted)).encode() for it in puzzles])
    raise NotImplementedError


def steps_to_go(puzzle: Puzzle, accepted: Graph | None = None) -> dict[str, int] | None:
    """For a doublet, how far each word that can reach the end is from it, the most familiar words first."""
    if not isinstance(puzzle, Doublet):
        return None
    end = fold(puzzle.end)
    to_go = distances(require_accepted(puzzle, accepted).changes(len(letters(end))), end)
    return {word: to_go[word] for word in sorted(sorted(to_go), key=builtin.strangeness)}


def require_accepted(puzzle: Doublet, accepted: Graph | None) -> Graph:
    """The words that a doublet is played with."""
    if graph := accepted or accepted_for(puzzle):
        return graph
    fault = f"The doublet {quoted(puzzle.title)} needs the word list that it was made with."
    raise InputError(fault, option="words", suggestion="FILE")


def _numbered(path: Path, contents: Sequence[bytes]) -> dict[Path, bytes]:
    """One file under the name given, or several as name-01, name-02 and so on."""
    if len(contents) == 1:
        return {path: contents[0]}
    digits = len(str(len(contents)))
    return {path.with_stem(f"{path.stem}-{number:0{digits}}"): data for number, data in enumerate(contents, 1)}
