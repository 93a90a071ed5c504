"""Spreadsheets and delimited text as rows of cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from letterloom import limits
from letterloom.files.decoding import tidy
from letterloom.files.source import Source, too_large

WORD_HEADERS = re.compile(
    r"(head ?|key|(spelling|vocab|vocabulary|sight) )?words?|word list|entry|entries|terms?|answers?|vocab(ulary)?"
)
CLUE_HEADERS = re.compile(r"(clue|def|definition|hint|meaning|description)s?")

_CELL_LINES = 8  # a quoted cell that runs over more lines than this is taken for a stray quote
_SHEET_CELLS = 5_000_000  # room for the largest grid; the library that reads sheets holds every cell at once


class Row(NamedTuple):
    """The trimmed cells of one row, less any empty ones at its end, and its line in the file."""

    line: int
    cells: list[str]

    @property
    def text(self) -> str:
        """The row as a notice shows it."""
        return " ".join(filter(None, self.cells))

    def cell(self, column: int | None) -> str:
        """One cell, which is empty if the row stops short of it."""
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def column(self, headers: re.Pattern[str]) -> int | None:
        """Which cell is one of these headers, if any is."""
        return next((i for i, cell in enumerate(self.cells) if headers.fullmatch(cell.lower().strip(" :*"))), None)


def is_spreadsheet(source: Source) -> bool:
    """Whether the file is a workbook, by its content."""
    if source.data.startswith(b"\xd0\xcf\x11\xe0"):
        return source.suffix == ".xls"
    return source.data.startswith(b"PK\x03\x04") and (b"xl/workbook" in source.data or b".spreadsheet" in source.data)


def sheet_rows(source: Source) -> list[Row]:
    """The rows of a workbook's first sheet that has any."""
    from python_calamine import CalamineWorkbook

    _require_modest(source)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(source.data))
        sheets = [sheet for sheet in map(book.get_sheet_by_name, book.sheet_names) if sheet.start is not None]
        sheets.sort(key=lambda sheet: sheet.height * sheet.width < 3)  # a cell or two is a cover note
        values = sheets[0].to_python() if sheets else []
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # a panic in the library's Rust is not an Exception
        raise source.error("this spreadsheet is damaged, or locked with a password.") from None
    if len(sheets) > 1:
        others = ", ".join(sheet.name for sheet in sheets[1:])
        source.notify(f"{source.name}: read the sheet {sheets[0].name}, and not {others}; put the one you want first.")
    first = sheets[0].start[0] + 1 if sheets and sheets[0].start else 1
    return list(_rows((number, map(_as_typed, row)) for number, row in enumerate(values, first)))


def _require_modest(source: Source) -> None:
    """Refuse a workbook that unpacks past the limit, or whose few cells span a vast sheet."""
    import zipfile

    if not source.data.startswith(b"PK"):
        return
    try:
        with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
            names = [name for name in archive.namelist() if "worksheets/" in name and unpacked <= limits.FILE_BYTES]
            spans = [_span(archive.read(name)) for name in names]
    except Exception:  # zipfile lets through whatever its decompressors raise
        raise source.error("this spreadsheet is damaged, or locked with a password.") from None
    if unpacked > limits.FILE_BYTES:
        raise too_large(source.name)
    if sum(spans) > _SHEET_CELLS:
        raise source.error(f"its sheets span over {_SHEET_CELLS:,} cells, which is the limit.")


def _span(sheet: bytes) -> int:
    """How many cells lie from A1 to the last row and column that hold a value."""
    rows, columns = 0, 0
    for found in re.finditer(rb"""<(?:\w+:)?c\s[^>]*?\br=["']([A-Za-z]+)(\d+)["'][^>]*(?<!/)>""", sheet):
        column = sum(((letter & 31) * 26**place for place, letter in enumerate(reversed(found[1][:9]))))
        rows, columns = max(rows, int(found[2][:12])), max(columns, column)
    return rows * columns


def _as_typed(value: object) -> str:
    """A cell as it was typed: 1984 and not 1984.0."""
    if isinstance(value, bool):
        return str(value).lower()
    return " ".join(tidy(str(int(value) if isinstance(value, float) and value.is_integer() else value)).split())


def delimiter_of(text: str) -> str | None:
    """Tab, semicolon, comma or bar: the one that the text declares, or that ends the most first cells."""
    if declared := re.match(r'"?sep=(.)"?\n', text):
        return declared[1]
    lines = [line for line in text[:20_000].split("\n") if line.strip() and not is_comment(line)]
    if lines and 2 * sum("\t" in line.strip() for line in lines) >= len(lines):
        return "\t"
    firsts = (re.match(r'\s*(?:"(?:[^"]|"")*"\s*|[^\t;,|]*)([\t;,|])', line) for line in lines)
    counts = Counter(found[1] for found in firsts if found)
    return max(counts, key=counts.__getitem__, default=None)


def is_comment(line: str) -> bool:
    """Whether a line is a `#` comment, or the fence around a list pasted from a chat."""
    return line.lstrip().startswith(("#", "```"))


def delimited_rows(text: str, delimiter: str) -> Iterator[Row]:
    """The rows of delimited text, less blank lines and comments, with spreadsheet quoting undone."""
    lines = text.splitlines(keepends=True)
    if lines and re.fullmatch(r'"?sep=."?\n', lines[0]):
        lines[0] = ""
    for number in [number for number, line in enumerate(lines) if "#" in line or "`" in line]:
        if is_comment(lines[number]) and not lines[number].startswith("#" + delimiter):  # a column may be headed "#"
            lines[number] = ""
    return _rows(_records(lines, delimiter))


def _records(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each record with its line number. A stray quote is kept as text, and never swallows later lines."""
    mark = re.escape(delimiter)
    loose_cell = re.compile(rf'(?:^|{mark})(?: *"((?:[^"]|"")*)" *(?={mark}|$)|([^{mark}]*))')
    at = 0
    while at < len(lines):
        first, rest = at, map(lines.__getitem__, range(at, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, strict=True, skipinitialspace=True)
        with suppress(csv.Error):
            for cells in reader:
                length = first + reader.line_num - at
                if length > _CELL_LINES:
                    break
                yield at + 1, cells if length == 1 else [" ".join(cell.split()) for cell in cells]
                at += length
        if at < len(lines):
            yield at + 1, [inside.replace('""', '"') or bare for inside, bare in loose_cell.findall(lines[at])]
            at += 1


def _rows(records: Iterable[tuple[int, Iterable[str]]]) -> Iterator[Row]:
    """The records that have anything in them, trimmed."""
    for line, record in records:
        cells = [*map(str.strip, record)]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield tuple.__new__(Row, (line, cells))  # Row(...) runs Python code, and this is the readers' hot loop
