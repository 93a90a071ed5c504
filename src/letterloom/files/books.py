"""The word lists of a book: a table with a list on each row or a word on each row, or a folder of lists."""

import re
from pathlib import Path
from typing import NamedTuple

from letterloom import limits
from letterloom.errors import InputError, Notify
from letterloom.files.decoding import text_of
from letterloom.files.source import Source
from letterloom.files.tables import (
    CLUE_HEADERS,
    WORD_HEADERS,
    Row,
    delimited_rows,
    delimiter_of,
    is_spreadsheet,
    sheet_rows,
)
from letterloom.files.wordlists import read_entries
from letterloom.words.entry import Entry

_TITLE_HEADERS = re.compile(r"(puzzle[ _]?|list[ _]?)?(title|name)s?|puzzle|theme|topic|category|list")
_WORD_HEADERS = re.compile(rf"({WORD_HEADERS.pattern})[ _#]*\d*")
_LEFT_BY_PROGRAMS = re.compile(r"(?i)\..*|~\$.*|thumbs\.db|desktop\.ini")


class WordList(NamedTuple):
    """The entries of one puzzle, with its title and the place to name if they have a fault."""

    title: str
    entries: list[Entry]
    place: str


def files_in(folder: Path, notify: Notify) -> list[Path]:
    """The files of a folder, in the order that a person would put them: 2 before 10."""
    try:
        paths = [path for path in folder.iterdir() if not _LEFT_BY_PROGRAMS.fullmatch(path.name)]
    except OSError as error:
        raise InputError(f"{folder}: cannot be read: {error.strerror}.") from None
    paths.sort(key=lambda path: (re.sub(r"\d+", lambda it: it[0].zfill(20), path.name.casefold()), path.name))
    passed = [path for path in paths if not path.is_file() or path.suffix.lower() == ".pdf"]
    if passed:
        notify(f"{folder}: passed over {', '.join(path.name for path in passed[:5])}{', ...' * (len(passed) > 5)}")
    if len(passed) == len(paths):
        raise InputError(f"{folder}: there are no word lists in this folder.")
    return [path for path in paths if path not in passed]


def read_list(source: Source) -> WordList:
    """A file that is one list. Its name is the title: 03_farm-animals.txt is "Farm animals"."""
    stem = Path(source.name.removesuffix(".gz")).stem.encode(errors="replace").decode()
    title = " ".join(re.sub(r"^\d{1,3}\s*[-_.)]+\s*(?=\D)|^0\d+ ", "", stem).replace("_", " ").split())
    title = title.replace("-", " ") if " " not in title else title
    return WordList(title[:1].upper() + title[1:], read_entries(source), source.name)


def read_lists(source: Source) -> list[WordList]:
    """The lists in a table, or else the one list that the file is."""
    rows = _rows(source)
    at = next((n for n, row in enumerate(rows[:10]) if _is_header(row)), None)
    if at is None:
        top = next((n for n, row in enumerate(rows) if len(row.cells) > 1), len(rows))
        if top > 3 or _is_one_list(rows[top:]):
            return [read_list(source)]
    else:
        top = at
    source.report_skipped([(row.line, row.text) for row in rows[:top]], "taken for the book's title")
    header, body = (Row(0, []), rows[top:]) if at is None else (rows[at], rows[at + 1 :])
    body = [row for row in body if row.cells != header.cells]  # as where two sheets were joined
    if not body:
        raise source.error("there are no words in it.")
    title, clue = header.column(_TITLE_HEADERS) or 0, header.column(CLUE_HEADERS)
    words = [i for i, cell in enumerate(header.cells) if Row(0, [cell]).column(_WORD_HEADERS) is not None]
    if at is None and _is_a_word_a_row(body):
        return _by_title(source, body, 0, 1, 2)
    if len(words) == 1 and (clue is not None or not any(len(_cells(row, header, words)) > 1 for row in body)):
        return _by_title(source, body, title, words[0], clue)
    limits.require_range(len(body), 1, limits.PUZZLES, f"{source.name}: the number of lists")
    return [
        WordList(row.cell(title), list(map(Entry, _cells(row, header, words))), f"{source.name}, line {row.line}")
        for row in body
    ]


def _rows(source: Source) -> list[Row]:
    """The rows of a file, less any columns at the left that are empty or that number the rows."""
    if is_spreadsheet(source):
        rows = sheet_rows(source)
    else:
        text = text_of(source)
        rows = list(delimited_rows(text, delimiter_of(text) or "\t"))
    while wide := [row for row in rows if len(row.cells) > 1]:
        firsts = [row.cells[0].rstrip(".") for row in wide[len(wide) > 1 and _is_header(wide[0]) :]]
        is_count = firsts == [str(n) for n in range(1, len(firsts) + 1)] and not wide[0].column(_TITLE_HEADERS) == 0
        if any(row.cells[0] for row in wide) and not (is_count and len(firsts) > 1):
            break
        rows = [Row(row.line, row.cells[len(row.cells) > 1 :]) for row in rows]
    return [_with_title_apart(row) for row in rows]


def _with_title_apart(row: Row) -> Row:
    """A row typed as `Pets: cat, dog, fish`, with its title in a cell of its own."""
    title, colon, first = row.cells[0].partition(": ")
    is_typed = colon and len(row.cells) > 2 and first.count(" ") < 2 and _are_words(row.cells[1:])
    return Row(row.line, [title, first, *row.cells[1:]]) if is_typed else row


def _is_header(row: Row) -> bool:
    """Whether a row names a column of titles and one of words."""
    return row.column(_TITLE_HEADERS) is not None and row.column(_WORD_HEADERS) is not None


def _is_one_list(rows: list[Row]) -> bool:
    """Whether rows with no column of titles are a plain word list: single words, or words and their clues."""
    if not rows or 2 * sum(len(row.cells) > 1 for row in rows) <= len(rows):
        return True
    if rows[0].column(WORD_HEADERS) is not None and rows[0].column(CLUE_HEADERS) is not None:
        return True
    if _is_a_word_a_row(rows):
        return False
    lists = [_cells(row, Row(0, []), []) for row in rows]
    return 2 * sum(len(words) > 1 and _are_words(words) for words in lists) <= len(rows)


def _are_words(cells: list[str]) -> bool:
    """Whether cells read as entries, and not as the pieces of a clue."""
    return 2 * sum(cell.count(" ") > 1 for cell in cells) < len(cells)


def _is_a_word_a_row(rows: list[Row]) -> bool:
    """Whether rows are `title,word[,clue]`, which shows in titles that repeat or are left blank below the first."""
    are_narrow = all(len(row.cells) <= 3 and not re.search("[,;]", row.cell(1)) for row in rows)
    return are_narrow and 3 * len({row.cells[0] for row in rows} - {""}) <= 2 * len(rows)


def _cells(row: Row, header: Row, named: list[int]) -> list[str]:
    """The words on a row: those in the named columns, and in any unnamed ones after. One cell may hold them all."""
    columns = (i for i in range(min(named, default=1), len(row.cells)) if i in named or not header.cell(i))
    cells = list(filter(None, map(row.cell, columns)))
    return [word for part in re.split("[,;]", cells[0]) if (word := part.strip())] if len(cells) == 1 else cells


def _by_title(source: Source, rows: list[Row], title: int, word: int, clue: int | None) -> list[WordList]:
    """Rows of one word each, gathered under their titles. A blank title is the one above, as in merged cells."""
    lists: dict[str, WordList] = {}
    name = ""
    for row in rows:
        name = row.cell(title) or name
        if name.casefold() not in lists:
            lists[name.casefold()] = WordList(name, [], f"{source.name}, line {row.line}")
        if row.cell(word):
            lists[name.casefold()].entries.append(Entry(row.cell(word), row.cell(clue) or None))
    source.report_skipped(
        [(row.line, row.text) for row in rows if row.cell(clue) and not row.cell(word)], "with no word"
    )
    return list(lists.values())
