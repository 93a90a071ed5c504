"""The word lists of a book: a table with a list on each row or a word on each row, or a folder of lists."""

import re
from dataclasses import replace
from pathlib import Path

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
from letterloom.phrases import first_few
from letterloom.words.entry import Entry, WordList

_TITLE_HEADERS = [re.compile(r"(puzzle[ _]?|list[ _]?)?titles?"), re.compile(r"(puzzle )?name|theme|topic|category")]
_WORD_HEADERS = re.compile(rf"({WORD_HEADERS.pattern})[ _#]*\d*")
_NO_HEADER = Row(0, [])
_LEFT_BY_PROGRAMS = re.compile(r"(?i)\..*|~\$.*|thumbs\.db|desktop\.ini")


def files_in(folder: Path, notify: Notify) -> list[Path]:
    """The files of a folder, in the order that a person would put them: 2 before 10."""
    try:
        paths = [path for path in folder.iterdir() if not _LEFT_BY_PROGRAMS.fullmatch(path.name)]
    except OSError as error:
        raise InputError(f"{folder}: cannot be read: {error.strerror}.") from None
    paths.sort(key=lambda path: (re.sub(r"\d+", lambda it: it[0].zfill(20), path.name.casefold()), path.name))
    passed = [path for path in paths if not path.is_file() or path.suffix.lower() == ".pdf"]
    if passed:
        notify(f"{folder}: passed over {first_few([path.name for path in passed])}")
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
    notices: list[str] = []  # held back, since the reader of one list would give them again
    rows = _rows(replace(source, notify=notices.append))
    at = next((n for n, row in enumerate(rows[:10]) if _is_header(row)), None)
    top = next((n for n, row in enumerate(rows) if len(row.cells) > 1), len(rows)) if at is None else at
    if at is None and (top > 3 or _is_one_list(rows[top:])):
        return [read_list(source)]
    for notice in notices:
        source.notify(notice)
    source.report_skipped([(row.line, row.text) for row in rows[:top]], "taken for the book's title")
    lists = _unheaded(source, rows[top:]) if at is None else _headed(source, rows[at], rows[at + 1 :])
    if not lists:
        raise source.error("there are no words in it.")
    limits.require_range(len(lists), 1, limits.PUZZLES, f"{source.name}: the number of lists")
    return lists


def _headed(source: Source, header: Row, rows: list[Row]) -> list[WordList]:
    """The lists in rows whose columns are named."""
    rows = [row for row in rows if row.cells != header.cells]  # as where two sheets were joined
    title = next((i for names in _TITLE_HEADERS if (i := header.column(names)) is not None), 0)
    words, clue = _named(header, _WORD_HEADERS), header.column(CLUE_HEADERS)
    if unused := [name for i, name in enumerate(header.cells) if name and i not in (title, clue, *words)]:
        source.notify(f"{source.name}: did not use the column {', '.join(unused)}.")
    if len(words) == 1 and (clue is not None or all(len(_cells(row, header)) < 2 for row in rows)):
        return _by_title(source, rows, title, words[0], clue, len(header.cells))
    return [_on_row(source, row, row.cell(title), header) for row in rows]


def _unheaded(source: Source, rows: list[Row]) -> list[WordList]:
    """The lists in rows with no header, with a notice if they could be read the other way."""
    if _is_a_word_a_row(rows):
        if (clues := [row.cell(2) for row in rows if row.cell(2)]) and not any(" " in clue for clue in clues):
            source.notify(f"{source.name}: took the third column for clues; if not, add the header title,words.")
        return _by_title(source, rows, 0, 1, 2, 3)
    if 2 * len({row.cells[0] for row in rows}) <= len(rows):
        source.notify(f"{source.name}: took each row for a puzzle; if not, add the header title,word,clue.")
    elif len(rows) > max(len(row.cells) for row in rows):
        source.notify(
            f"{source.name}: took each row for a puzzle, titled by its first cell; lists cannot run down columns."
        )
    return [_on_row(source, row, row.cells[0], _NO_HEADER) for row in rows]


def _on_row(source: Source, row: Row, title: str, header: Row) -> WordList:
    """The list that is one row."""
    return WordList(title, list(map(Entry, _cells(row, header))), f"{source.name}, line {row.line}")


def _rows(source: Source) -> list[Row]:
    """The rows of a file, less any columns at the left that are empty or that number the rows."""
    if is_spreadsheet(source):
        rows = sheet_rows(source)
    else:
        text = text_of(source)
        rows = list(delimited_rows(text, delimiter_of(text) or "\t"))
    rows = [row for row in rows if not row.text.startswith("```")]  # as when pasted from a chat
    while wide := [row for row in rows if len(row.cells) > 1]:
        firsts = [row.cells[0].rstrip(".") for row in wide[len(wide) > 1 and _is_header(wide[0]) :]]
        is_count = firsts == [str(n) for n in range(1, len(firsts) + 1)] and wide[0].column(_TITLE_HEADERS[0]) != 0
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
    words, clues = _named(row, _WORD_HEADERS), _named(row, CLUE_HEADERS)
    has_title = any(_named(row, names) for names in _TITLE_HEADERS)
    return bool(words) and (has_title or sorted(words + clues) == list(range(1, len(row.cells))))


def _named(row: Row, names: re.Pattern[str]) -> list[int]:
    """Every column that has one of these headers."""
    return [i for i, cell in enumerate(row.cells) if Row(0, [cell]).column(names) is not None]


def _is_one_list(rows: list[Row]) -> bool:
    """Whether rows with no column of titles are a plain word list: single words, or words and their clues."""
    if not rows or 2 * sum(len(row.cells) > 1 for row in rows) <= len(rows):
        return True
    if rows[0].column(WORD_HEADERS) is not None and rows[0].column(CLUE_HEADERS) is not None:
        return True
    if _is_a_word_a_row(rows):
        return False
    lists = [_cells(row, _NO_HEADER) for row in rows]
    return 2 * sum(len(words) > 1 and _are_words(words) for words in lists) <= len(rows)


def _are_words(cells: list[str]) -> bool:
    """Whether cells read as entries, and not as the pieces of a clue."""
    return 2 * sum(cell.count(" ") > 1 for cell in cells) < len(cells) or (
        len(cells) > 2 and all(it[0].isupper() and it[-1] != "." for it in cells)
    )


def _is_a_word_a_row(rows: list[Row]) -> bool:
    """Whether rows are `title,word[,clue]`, which shows in titles that repeat or are left blank below the first."""
    are_narrow = 2 * sum(len(row.cells) <= 3 and not re.search("[,;]", row.cell(1)) for row in rows) > len(rows)
    return are_narrow and 3 * len({row.cells[0] for row in rows} - {""}) <= 2 * len(rows)


def _cells(row: Row, header: Row) -> list[str]:
    """The words on a row: those in the named columns, and in any unnamed ones after. One cell may hold them all."""
    named = _named(header, _WORD_HEADERS)
    columns = (i for i in range(min(named, default=1), len(row.cells)) if i in named or not header.cell(i))
    cells = list(filter(None, map(row.cell, columns)))
    return [word for part in re.split("[,;]", cells[0]) if (word := part.strip())] if len(cells) == 1 else cells


def _by_title(source: Source, rows: list[Row], title: int, word: int, clue: int | None, width: int) -> list[WordList]:
    """Rows of one word each, gathered under their titles. A blank title is the one above, as in merged cells."""
    lists: dict[str, WordList] = {}
    name = ""
    for row in rows:
        name = row.cell(title) or name
        if name.casefold() not in lists:
            lists[name.casefold()] = WordList(name, [], f"{source.name}, line {row.line}")
        if row.cell(word):
            # A clue in the last column may have been split at commas that nobody quoted.
            hint = ", ".join(filter(None, row.cells[clue:])) if clue == width - 1 else row.cell(clue)
            lists[name.casefold()].entries.append(Entry(row.cell(word), hint or None))
    source.report_skipped(
        [(row.line, row.text) for row in rows if row.cell(clue) and not row.cell(word)], "with no word"
    )
    return list(lists.values())
