"""Which lines of a file are its grid, and what their cells are.

A grid is the largest block of lines that look alike: letters set apart, or else run together at one width.
"""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from letterloom import limits
from letterloom.errors import InputError
from letterloom.files.source import Source
from letterloom.letters import is_word, letters
from letterloom.phrases import counted, quoted
from letterloom.search.grid import HOLE, ROW_END, Grid
from letterloom.search.solve import Finder

HOLE_MARKS = ".-_*#·"
_SEPARATORS = re.compile(r'[\s,;|"]+')


class Line(NamedTuple):
    """A line of the file, and its cells were it a row of the grid."""

    number: int
    text: str
    cells: Sequence[str]
    is_spaced: bool
    is_run: bool


def find_grid(source: Source, lines: list[Line]) -> tuple[list[Line], Grid]:
    """The lines that are the grid, and the grid that they make."""
    block = _spaced_block(lines) or _run_block(source, lines)
    if not block:
        raise source.error("there is no grid of letters in it.")
    return block, checked_grid(source, _rows(source, block))


def checked_grid(source: Source, rows: Sequence[Sequence[str | None]]) -> Grid:
    """The rows as a grid, with the file named in any refusal."""
    try:
        return Grid.from_rows(rows)
    except InputError as error:
        raise source.error(str(error)) from None


def lines_of(source: Source, text: str) -> list[Line]:
    """The lines that have anything on them."""
    if sized := re.fullmatch(r"\s*(\d{1,4})\s+(\d{1,4})\s+([^\W\d]+)\s*", text):  # rows, columns, all the letters
        height, width, run = int(sized[1]), int(sized[2]), sized[3]
        if height * width == len(run):
            text = "\n".join(run[i : i + width] for i in range(0, len(run), width))
    texts = re.sub(r"\$[ \t]*\n", "\n", text).replace(ROW_END, "\n").split("\n")
    if len(texts) > 100 * limits.SOLVE_SIDE or len(text) > 10 * limits.SOLVE_SIDE**2:
        raise source.error(f"this is larger than a grid of {limits.SOLVE_SIDE:,} x {limits.SOLVE_SIDE:,}, the limit.")
    lines = []
    for number, line in enumerate(_unnumbered(texts), 1):
        tokens = [token for token in _SEPARATORS.split(line[: 20 * limits.SOLVE_SIDE]) if token]
        if tokens and not re.fullmatch(r"sep=.|```\w*|#+ .*\w\w.*|[-+=| ]*[+=][-+=| ]*", line.strip()):
            cells = letters("".join(tokens))
            is_spaced = len(tokens) > 1 and 4 * len(tokens) >= 3 * len(cells)  # allowing for a missed space
            is_run = len(tokens) == 1 and is_word(re.sub(f"[{re.escape(HOLE_MARKS)}]", "a", tokens[0]))
            lines.append(Line(number, line, cells, is_spaced, is_run))
    return lines


def _unnumbered(texts: list[str]) -> list[str]:
    """The lines less the numbers 1, 2, 3 down the side of a grid and along its top."""
    starts = (re.fullmatch(r"\s*(\d{1,4})[.:|]?[\s,;]+(\D[\s,;]+\D[\s,;]+\D*)", text + " ") for text in texts)
    numbered = {i: found for i, found in enumerate(starts) if found}
    if len(numbered) < 2 or [int(found[1]) for found in numbered.values()] != list(range(1, len(numbered) + 1)):
        return texts
    is_ruler = re.compile(r"[\s,;]*1[\s,;]+2[\s,;\d]*").fullmatch
    return [numbered[i][2] if i in numbered else "" if is_ruler(text) else text for i, text in enumerate(texts)]


def _paragraphs(lines: list[Line]) -> list[list[Line]]:
    """The lines cut where blank ones stood, unless one stood after every line, which is double spacing."""
    parts = [[line for _, line in part] for _, part in groupby(enumerate(lines), lambda it: it[1].number - it[0])]
    is_double_spaced = sum(len(part) == 1 for part in parts) > 2 * sum(len(part) > 1 for part in parts)
    return [lines] if is_double_spaced else parts


def _spaced_block(lines: list[Line]) -> list[Line]:
    """The largest block of lines with their letters set apart. A shape may narrow to one letter."""
    groups = [list(group) for fits, group in groupby(lines, lambda it: it.is_spaced or len(it.cells) == 1) if fits]
    groups = [paragraph for group in groups for paragraph in _paragraphs(group)]
    spaced = [line for group in groups if len(group) > 1 or len(groups) > 1 for line in group]
    block = max(groups, key=_area, default=[])
    if spaced and len(groups) > 1:  # a badly spaced row must not cut a grid in two
        span = [line for line in lines if spaced[0].number <= line.number <= spaced[-1].number]
        if span[-1].number - span[0].number < len(span):
            block = span
    if not any(line.is_spaced for line in block) or (2 * _area(block) < _area(_best_run(lines)) > 0 and len(block) < 2):
        return []
    # Nor may a badly spaced first or last row be taken for a title or a word.
    edges = {block[0].number - 1, block[-1].number + 1}
    width = len(block[0].cells)
    strays = [it for it in lines if it.number in edges and len(it.cells) == width and _looks_like_a_row(it, block)]
    return sorted([*block, *strays])


def _looks_like_a_row(line: Line, block: list[Line]) -> bool:
    """Whether a line has letters standing alone, in the case of the block's."""
    alone = sum(len(token) == 1 for token in _SEPARATORS.split(line.text))
    return alone >= 2 and line.text.isupper() == block[0].text.isupper()


def _best_run(lines: list[Line]) -> list[Line]:
    """The largest block of neighbouring, equally long lines of letters run together."""
    runs = [list(group) for (is_run, _), group in groupby(lines, lambda it: (it.is_run, len(it.cells))) if is_run]
    blocks = [paragraph for run in runs for paragraph in _paragraphs(run)]
    best, *others = sorted(blocks, key=lambda block: (len(block) < 2, -_area(block))) or [[]]
    if others and len(others[0]) > 1 and len(best) < limits.MAKE_SIDE:
        # Words of one length look like a grid too, but they can be found in the real one.
        found = {
            find.word for find in Finder(it.text for it in best).find(Grid.from_rows([it.cells for it in others[0]]))
        }
        best = others[0] if 2 * len(found) > len(best) else best
    return best


def _run_block(source: Source, lines: list[Line]) -> list[Line]:
    """The best run, with any lines that touch it and are neither a title nor words in it: rows gone wrong."""
    block = _best_run(lines)
    if not block:
        return []
    grid, width = checked_grid(source, _rows(source, block)), len(block[0].cells)
    by_number = {line.number: line for line in lines}
    for step in (-1, 1):
        touching, number = [], (block[0] if step < 0 else block[-1]).number + step
        while (line := by_number.get(number)) and " " not in line.text.strip() and not line.text.endswith(":"):
            touching.append(line)
            number += step
        found = {find.word for find in Finder(line.text for line in touching).find(grid)}
        unexplained = [line for line in touching if line.text not in found]
        like_rows = [
            line
            for line in unexplained
            if line.text.isupper() == block[0].text.isupper() and not line.text.istitle()
            if step > 0 or abs(len(line.cells) - width) <= max(1, width // 4)  # above, it may be a title
        ]
        if like_rows and 2 * len(found) < len(touching):
            block = sorted([*block, *touching[: touching.index(like_rows[-1]) + 1]])
    return block


def _area(block: list[Line]) -> int:
    """How many cells a block has."""
    return sum(len(line.cells) for line in block)


def _rows(source: Source, block: list[Line]) -> list[Sequence[str | None]]:
    """The block's cells, refusing a row of the wrong length unless the layout shows it to be a shape."""
    rows = [line.cells for line in block]
    if len(set(map(len, rows))) > 1:
        rows = _shaped(block) or rows
    widths = list(map(len, rows))
    usual = max(dict.fromkeys(widths), key=widths.count)
    cleaned: list[Sequence[str | None]] = []
    for number, (line, row) in enumerate(zip(block, rows, strict=True), 1):
        if len(row) != usual:
            has = f"row {number} has {counted(len(row), 'letter')}, but row {widths.index(usual) + 1} has {usual}."
            raise source.error(has, line.number)
        if isinstance(row, str) and row.isalnum():
            cleaned.append(row)
        elif stray := next((cell for cell in row if cell not in HOLE_MARKS and not is_word(cell)), None):
            raise source.error(f"row {number} holds {quoted(stray)}, which is not a letter.", line.number)
        else:
            cleaned.append([None if cell in HOLE_MARKS else cell for cell in row])
    return cleaned


def _shaped(block: list[Line]) -> list[Sequence[str]] | None:
    """The rows with holes where the layout leaves gaps, if several rows are indented as a shape's are."""
    delimiter = next((mark for mark in "\t,;" if mark in block[len(block) // 2].text.strip()), None)
    if delimiter:
        rows = [[cell.strip('" ') for cell in line.text.split(delimiter)] for line in block]
    else:
        spread = [letters(line.text.rstrip()) for line in block]
        margin = min(len(line.text) - len(line.text.lstrip(" ")) for line in block)
        pitch = 1 if all(line.is_run for line in block) else 2
        if pitch == 2 and any("".join(row[margin + 1 :: 2]).strip() for row in spread):
            return None
        rows = [[cell.strip() for cell in row[margin::pitch]] for row in spread]
    first = min(next(i for i, cell in enumerate(row) if cell) for row in rows)
    last = max(i for row in rows for i, cell in enumerate(row) if cell)
    if sum(not row[first] for row in rows) < 2 or any(len(letters(cell)) > 1 for row in rows for cell in row):
        return None
    return [[cell or HOLE for cell in (row + [""] * last)[first : last + 1]] for row in rows]
