"""Grids of letters, with any title and word list that come with them.

A grid is the largest block of lines that look alike: letters set apart, or else run together at one width.
What stands above and below it is a title or a word list.
"""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from letterloom import limits
from letterloom.errors import InputError, counted, quoted
from letterloom.files.decoding import text_of
from letterloom.files.documents import holds_document, read_puzzle
from letterloom.files.source import Source
from letterloom.files.tables import WORD_HEADERS, is_spreadsheet, sheet_rows
from letterloom.letters import is_word, letters
from letterloom.search.grid import HOLE, ROW_END, Grid
from letterloom.search.puzzle import WordSearch
from letterloom.search.solve import Finder

_HOLES = ".-_*#·"
_SEPARATORS = re.compile(r'[\s,;|"]+')


class GridFile(NamedTuple):
    """A grid, and the words that its file says are in it."""

    grid: Grid
    words: list[str]
    strip_accents: bool = False


class _Line(NamedTuple):
    """A line of the file, and its cells were it a row of the grid."""

    number: int
    text: str
    cells: Sequence[str]
    is_spaced: bool
    is_run: bool


def read_grid(source: Source) -> GridFile:
    """The grid in a file of any form."""
    if holds_document(source):
        puzzle = read_puzzle(source)
        if not isinstance(puzzle, WordSearch):
            raise source.error("this is a ladder, not a word search.")
        return GridFile(_grid(source, puzzle.grid), [word.text for word in puzzle.words], puzzle.strip_accents)
    text = "\n".join(map("\t".join, _sheet_lines(source))) if is_spreadsheet(source) else text_of(source)
    lines = _lines(source, text)
    block = _spaced_block(lines) or _run_block(source, lines)
    if not block:
        raise source.error("there is no grid of letters in it.")
    grid = _grid(source, _rows(source, block))
    above = [line for line in lines if line.number < block[0].number]
    return GridFile(grid, _listed_words(source, grid, above, lines[len(above) + len(block) :]))


def _sheet_lines(source: Source) -> list[list[str]]:
    """A sheet's rows with its blank ones put back, since they set the grid apart from what is around it."""
    lines: list[list[str]] = []
    for row in sheet_rows(source):
        lines += [[]] * min(2, row.line - 1 - len(lines)) + [row.cells]
    return lines


def _grid(source: Source, rows: Sequence[Sequence[str | None]]) -> Grid:
    """The rows as a grid, with the file named in any refusal."""
    try:
        return Grid.from_rows(rows)
    except InputError as error:
        raise source.error(str(error)) from None


def _lines(source: Source, text: str) -> list[_Line]:
    """The lines that have anything on them."""
    if sized := re.fullmatch(r"\s*(\d{1,4})\s+(\d{1,4})\s+([^\W\d]+)\s*", text):  # rows, columns, all the letters
        height, width, run = int(sized[1]), int(sized[2]), sized[3]
        if height * width == len(run):
            text = "\n".join(run[i : i + width] for i in range(0, len(run), width))
    texts = re.sub(r"\$[ \t]*\n", "\n", text).replace(ROW_END, "\n").split("\n")
    if len(texts) > 100 * limits.SOLVE_SIDE or len(text) > 10 * limits.SOLVE_SIDE**2:
        raise source.error(f"this is larger than a grid of {limits.SOLVE_SIDE:,} x {limits.SOLVE_SIDE:,}, the limit.")
    lines = []
    for number, line in enumerate(texts, 1):
        tokens = [token for token in _SEPARATORS.split(line[: 20 * limits.SOLVE_SIDE]) if token]
        if tokens and not re.fullmatch(r"sep=.|```\w*|#+ .*\w\w.*|[-+=| ]*[+=][-+=| ]*", line.strip()):
            cells = letters("".join(tokens))
            is_spaced = len(tokens) > 1 and 4 * len(tokens) >= 3 * len(cells)  # allowing for a missed space
            is_run = len(tokens) == 1 and is_word(re.sub(f"[{re.escape(_HOLES)}]", "a", tokens[0]))
            lines.append(_Line(number, line, cells, is_spaced, is_run))
    return lines


def _spaced_block(lines: list[_Line]) -> list[_Line]:
    """The largest block of lines with their letters set apart. A shape may narrow to one letter."""
    groups = [list(group) for fits, group in groupby(lines, lambda it: it.is_spaced or len(it.cells) == 1) if fits]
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


def _looks_like_a_row(line: _Line, block: list[_Line]) -> bool:
    """Whether a line has letters standing alone, in the case of the block's."""
    alone = sum(len(token) == 1 for token in _SEPARATORS.split(line.text))
    return alone >= 2 and line.text.isupper() == block[0].text.isupper()


def _best_run(lines: list[_Line]) -> list[_Line]:
    """The largest block of neighbouring, equally long lines of letters run together."""
    runs = [list(group) for (is_run, _), group in groupby(lines, lambda it: (it.is_run, len(it.cells))) if is_run]
    paragraphs = []
    for run in runs:
        parts = [[line for _, line in part] for _, part in groupby(enumerate(run), lambda it: it[1].number - it[0])]
        paragraphs += [run] if len(parts) == len(run) else parts  # every line apart is double spacing
    return max(paragraphs, key=lambda block: (len(block) > 1, _area(block)), default=[])


def _run_block(source: Source, lines: list[_Line]) -> list[_Line]:
    """The best run, with any lines that touch it and are neither a title nor words in it: rows gone wrong."""
    block = _best_run(lines)
    if not block:
        return []
    grid, width = _grid(source, _rows(source, block)), len(block[0].cells)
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
            if abs(len(line.cells) - width) <= max(1, width // 4) and line.text.isupper() == block[0].text.isupper()
            if not line.text.istitle()
        ]
        if like_rows and 2 * len(found) < len(touching):
            block = sorted([*block, *touching[: touching.index(like_rows[-1]) + 1]])
    return block


def _area(block: list[_Line]) -> int:
    """How many cells a block has."""
    return sum(len(line.cells) for line in block)


def _rows(source: Source, block: list[_Line]) -> list[Sequence[str | None]]:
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
        elif stray := next((cell for cell in row if cell not in _HOLES and not is_word(cell)), None):
            raise source.error(f"row {number} holds {quoted(stray)}, which is not a letter.", line.number)
        else:
            cleaned.append([None if cell in _HOLES else cell for cell in row])
    return cleaned


def _shaped(block: list[_Line]) -> list[Sequence[str]] | None:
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


def _listed_words(source: Source, grid: Grid, above: list[_Line], below: list[_Line]) -> list[str]:
    """The words listed around the grid. Headings, sentences and a title are reported, not sought."""
    words, skipped = [], []
    for line in [*above, *below]:
        heading, _, listed = line.text.rpartition(":")
        items = [re.sub(r"^(\d+[.)]|[-*•])\s*", "", it.strip(' "')) for it in re.split(r"[,;\t|]| {2,}", listed)]
        items = [item for item in items if item.strip(_HOLES)]
        if len(items) == 1 and " " in items[0] and not Finder(items).find(grid):
            pieces = items[0].split()  # words with only spaces between them, if most are there; all, for a top line
            there = len({find.word for find in Finder(it for it in pieces if len(it) > 2).find(grid)})
            if there == len(pieces) or (2 * there > len(pieces) and line not in above[:1]):
                items = pieces
        is_prose = listed.rstrip().endswith((".", "!")) and listed.count(" ") > 3
        could_be_title = line in above[:1] or (line in above and " " in listed.strip())
        is_title = len(items) == 1 and (WORD_HEADERS.fullmatch(items[0].lower()) or (could_be_title and not heading))
        if is_prose or (is_title and not Finder(items).find(grid)):
            skipped.append((line.number, line.text.strip()))
        else:
            words += items
    source.report_skipped(skipped, "taken for a title or instructions")
    return words
