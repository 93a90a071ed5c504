"""Grids of letters, with any title and word list that come with them."""

import re

from letterloom.files.column_names import role_named
from letterloom.files.decoding import text_of
from letterloom.files.grid_lines import HOLE_MARKS, Line, find_grid, lines_of
from letterloom.files.source import Source
from letterloom.files.workbooks import is_workbook, workbook_table
from letterloom.search.grid import Grid, GridFile
from letterloom.search.solve import Finder


def read_grid(source: Source) -> GridFile:
    """The grid in a file of text or a spreadsheet."""
    text = "\n".join(map("\t".join, _sheet_lines(source))) if is_workbook(source) else text_of(source)
    lines = lines_of(source, text)
    block, grid = find_grid(source, lines)
    above = [line for line in lines if line.number < block[0].number]
    return GridFile(grid, _listed_words(source, grid, above, lines[len(above) + len(block) :]))


def _sheet_lines(source: Source) -> list[list[str]]:
    """A sheet's rows with its blank ones put back, since they set the grid apart from what is around it."""
    lines: list[list[str]] = []
    for row in workbook_table(source).rows:
        lines += [[]] * min(2, row.line - 1 - len(lines)) + [row.cells]
    return lines


def _listed_words(source: Source, grid: Grid, above: list[Line], below: list[Line]) -> list[str]:
    """The words listed around the grid. Headings, sentences and a title are reported, not sought."""
    words, skipped = [], []
    for line in [*above, *below]:
        heading, _, listed = line.text.rpartition(":")
        items = [re.sub(r"^(\d+[.)]|[-*•])\s*", "", it.strip(' "')) for it in re.split(r"[,;\t|]| {2,}", listed)]
        items = [item for item in items if item.strip(HOLE_MARKS)]
        if len(items) == 1 and " " in items[0] and not Finder(items).find(grid):
            pieces = items[0].split()  # words with only spaces between them, if most are there; all, for a top line
            there = len({find.word for find in Finder(it for it in pieces if len(it) > 2).find(grid)})
            if there == len(pieces) or (2 * there > len(pieces) and line not in above[:1]):
                items = pieces
        is_prose = listed.rstrip().endswith((".", "!")) and listed.count(" ") > 3
        could_be_title = line in above[:1] or (line in above and " " in listed.strip())
        is_title = len(items) == 1 and (role_named(items[0]) == "word" or (could_be_title and not heading))
        if is_prose or (is_title and not Finder(items).find(grid)):
            skipped.append((line.number, line.text.strip()))
        else:
            words += items
    source.report_skipped(skipped, "taken for a title or instructions")
    return words
