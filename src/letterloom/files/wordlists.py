"""Word lists, as people type and save them."""

import re
from collections.abc import Iterator

from letterloom import limits
from letterloom.errors import quoted
from letterloom.files.decoding import text_of
from letterloom.files.source import Source
from letterloom.files.tables import (
    CLUE_HEADERS,
    WORD_HEADERS,
    Row,
    delimited_rows,
    delimiter_of,
    is_comment,
    is_spreadsheet,
    sheet_rows,
)
from letterloom.letters import cells, fold, is_word
from letterloom.words.entry import Entry

_MARKER = re.compile(r"(?:\(?\d{1,5}[.)](?!\d)|[•◦▪●·‣☐])\s*(?=\S)|(?:[-*+–—]|[a-z][.)]|\d{1,5} -)\s+")
_NUMBER = re.compile(r"[(#]?\d[\d,. ]*[.)%]?|[-*•]")
_CLUE_MARK = re.compile(r"\s*:\s*|\s+[-–—=]\s+")
_TITLE_WORD = re.compile(r"(?i)\b(words|list|spellings?|vocabulary|week|unit|lesson|grade|puzzle|search)\b")
_TABLE_SUFFIXES = (".csv", ".tsv")

# Letters to "a", line ends to themselves, and all else to "?": the outline of a list, in one quick pass.
_OUTLINE = bytes(97 if bytes([byte]).isalpha() else byte if byte in b"\r\n" else 63 for byte in range(256))


def read_single_words(source: Source) -> list[str]:
    """The single words of a list, folded, for ladders. Repeats may remain."""
    outline = source.data.translate(_OUTLINE)
    is_clean = b"?" not in outline and b"a" * (limits.WORD_LETTERS + 1) not in outline and b"a" in outline
    if is_clean and source.suffix not in _TABLE_SUFFIXES and not source.encoding:
        return source.data.decode().lower().split()
    words, skipped = [], []
    for line, entry in _numbered_entries(source, phrases=False):
        if is_word(word := fold(entry.text)):
            words.append(word)
        else:
            skipped.append((line, entry.text))
    if not words:
        raise source.error("there are no single words in it.")
    source.report_skipped(skipped, "with more than a single word")
    return words


def read_entries(source: Source) -> list[Entry]:
    """The entries of a list as they were written, with their clues."""
    entries = [entry for _, entry in _numbered_entries(source, phrases=True)]
    if not entries:
        raise source.error("there are no words in it.")
    return entries


def require_word_length(source: Source, text: str, line: int) -> None:
    """Refuse a word past the limit."""
    if len(text) > limits.WORD_LETTERS and len(cells(text[:10_000])) > limits.WORD_LETTERS:
        raise source.error(f"{quoted(text)} has over {limits.WORD_LETTERS} letters, which is the limit.", line)


def _numbered_entries(source: Source, phrases: bool) -> Iterator[tuple[int, Entry]]:
    """Each entry with its line. Without `phrases`, a lone line is also split at its spaces."""
    if is_spreadsheet(source):
        rows, is_table = sheet_rows(source), True
    else:
        text, is_table = text_of(source), source.suffix in _TABLE_SUFFIXES
        if re.match(r'\s*(\[\s*)?\{\s*"', text):
            raise source.error("this is JSON, not a word list.")
        rows = _text_rows(text, is_table)
    if len(rows) == len(rows[0].cells if rows else []) == 1 and rows[0].text.count(" ") >= (3 if phrases else 1):
        rows = [Row(rows[0].line, [word]) for word in rows[0].text.split()]
        if phrases:
            source.notify(f"{source.name}: took each word of its one line as an entry; put commas between phrases.")
    for line, text, clue in _table_entries(source, rows, is_table):
        if marker := _MARKER.match(text):
            text = text[marker.end() :]
        require_word_length(source, text, line)
        yield line, Entry(text, clue or None)


def _text_rows(text: str, is_table: bool) -> list[Row]:
    """Text as rows: a table if most lines are delimited, and otherwise an entry a line."""
    delimiter = delimiter_of(text)
    sample = [line for line in text[:20_000].split("\n") if line.strip() and not is_comment(line)]
    # In `cat: small, furry` the comma is the clue's own.
    firsts = [line.split(delimiter)[0] for line in sample if delimiter and delimiter in line]
    delimited = sum(not _CLUE_MARK.search(_MARKER.sub("", first, 1).rstrip(" :")) for first in firsts)
    if delimiter and (2 * delimited >= len(sample) or (is_table and delimited) or text.startswith("sep=")):
        return list(delimited_rows(text, delimiter))
    rows = []
    for number, tabbed in delimited_rows(text, "\t"):
        row = Row(number, [cell for cell in tabbed if cell])
        line = row.cells[0]
        if len(row.cells) == 1 and not line.isalnum():
            marker = _MARKER.match(line)
            line = re.sub(r"\s#(\s.*|\w*)$", "", line[marker.end() if marker else 0 :])
            parts = _CLUE_MARK.split(line, maxsplit=1)
            if len(parts) == 2 and len(sample) == 1 and parts[1].count(",") >= 2:  # "Pets: cat, dog, fish"
                return [
                    Row(row.line, [parts[0] + ":"]),
                    *(Row(row.line, [it.strip()]) for it in parts[1].split(",")),
                ]
            if len(parts) == 1 or not parts[1]:  # "Washington, D.C." is one entry; "dog,barks" is not
                parts = re.split(r"[,;](?=[^\s\d])", line.rstrip(",; "), maxsplit=1)
            row = Row(row.line, parts)
        rows.append(row)
    return _without_counts(rows)


def _without_counts(rows: list[Row]) -> list[Row]:
    """The rows less a number beside each word. "Apollo 11" keeps its number unless all the rest have one."""
    for count in (re.compile(r"\s+\(?\d[\d,.]*\)?$"), re.compile(r"^\d[\d,.]*\s+")):
        if len(rows) > 1 and all(count.search(row.cells[0]) for row in rows[len(rows) > 2 :]):
            bare = [Row(row.line, [count.sub("", row.cells[0]), *row.cells[1:]]) for row in rows]
            if 2 * len({row.cells[0] for row in bare}) > len(bare):  # not Apollo 11, Apollo 12, Apollo 13
                return bare
    return rows


def _table_entries(source: Source, rows: list[Row], is_table: bool) -> list[tuple[int, str, str]]:
    """The line, word and clue of each entry in some rows, reporting the rows that hold none."""
    header = _header(rows, is_table)
    top = _titles(rows) if header is None else header
    skipped = rows[:top]
    body = rows[top + (header is not None) :]
    skipped += [row for row in body if len(row.cells) == 1 and row.text.endswith(":")]
    body = [row for row in body if not (len(row.cells) == 1 and row.text.endswith(":"))]
    source.report_skipped([(row.line, row.text) for row in skipped], "taken for a title")

    width = max((len(row.cells) for row in body), default=0)
    columns = [i for i in range(width) if not _is_filler(body, i)] or list(range(width))[-1:]
    if header is not None:
        named, clue = rows[header].column(WORD_HEADERS), rows[header].column(CLUE_HEADERS)
        word = next((i for i in columns if i != clue), 0) if named is None else named
        if clue is None and len(rows[header].cells) == 1:
            clue = next((i for i in columns if i != word), None)
        unused = [rows[header].cell(i) or str(i + 1) for i in columns if i not in (word, clue)]
        if unused:
            source.notify(f"{source.name}: did not use the column {', '.join(unused)}; head one Clue to use it.")
        if len(rows[header].cells) == 1:
            source.report_skipped([(rows[header].line, rows[header].text)], "taken for a header")
        entries = [(row.line, row.cell(word), row.cell(clue)) for row in body]
    elif _is_all_words(body, columns):
        return [(row.line, cell, "") for row in body for cell in row.cells if cell]
    else:
        word, *rest = columns or [0]
        if len(rest) == 2 and all(len(row.cell(rest[0])) <= 2 or row.cell(rest[0]).endswith(".") for row in body):
            rest = rest[1:]  # a dictionary, whose middle column is the part of speech
        entries = [(row.line, row.cell(word), ", ".join(filter(None, map(row.cell, rest)))) for row in body]
        if rest and all(" " not in clue for _, _, clue in entries):
            source.notify(f"{source.name}: took the second column for clues; if they are words, put one on each line.")
    wordless = [(row.line, row.text) for row, (_, text, _) in zip(body, entries, strict=True) if not text]
    source.report_skipped(wordless, "with no word")
    return [entry for entry in entries if entry[1]]


def _header(rows: list[Row], is_table: bool) -> int | None:
    """Which of the first rows names the columns. In plain text a lone "word" is just a word."""
    for number, row in enumerate(rows[:10]):
        word, clue = row.column(WORD_HEADERS), row.column(CLUE_HEADERS)
        is_top = all(len(list(filter(None, above.cells))) == 1 for above in rows[:number])
        if word is not None and clue is not None and (len(rows) > 1 or len(row.cells) == 2):
            return number
        if len(row.cells) > 1 and len(rows) > 1 and is_top and (word is not None or clue is not None):
            is_entry = word == 0 and len(row.cell(1).split()) > 3  # "answer, What a question asks for"
            if not is_entry and not _is_all_words(rows, list(range(len(row.cells)))[: 3 * (not is_table)]):
                return number
    lone = next((n for n, row in enumerate(rows[:3]) if row.column(WORD_HEADERS) is not None), None)
    if lone is not None and is_table and len(rows[lone].cells) == 1 and all(" " in row.text for row in rows[:lone]):
        return lone
    return None


def _titles(rows: list[Row]) -> int:
    """How many rows at the top are a title: lone cells that read like one, or that stand apart from the rest."""
    for count in (3, 2, 1):
        top, body = rows[:count], rows[count:]
        if not body or any(len(list(filter(None, row.cells))) > 1 for row in top):
            continue
        is_set_apart = body[0].line > top[-1].line + 1 and body[-1].line - body[0].line < len(body)
        are_phrases = all(" " in row.text for row in top)
        alone_lack_clues = len(body) > 1 and all(len(row.cells) > 1 for row in body)
        most_words = max(row.cells[0].count(" ") for row in body[:200])
        reads_as_title = all(_TITLE_WORD.search(row.text) for row in top)
        if are_phrases and (reads_as_title or alone_lack_clues):
            return count
        if is_set_apart and len(body) > 1 and (alone_lack_clues or top[0].text.count(" ") > most_words):
            return count
        if count == 1 and len(body) == 1 and len(body[0].cells) > 2:
            return count
    return 0


def _is_filler(rows: list[Row], column: int) -> bool:
    """Whether a column is empty, or holds only numbers or bullets."""
    return all(not cell or _NUMBER.fullmatch(cell) for cell in (row.cell(column) for row in rows))


def _is_all_words(rows: list[Row], columns: list[int]) -> bool:
    """Whether every cell is an entry, as in `cat, dog, fish`, and none is a clue."""
    found = [cell for row in rows[:200] for cell in map(row.cell, columns[1:]) if cell]
    if len(rows) == 1:
        return bool(found) and (len(columns) > 2 or found[0].count(" ") < 2)
    are_short = 3 * sum(" " in cell or cell.endswith(".") for cell in found) < len(found)
    return len(columns) > 2 and are_short and all(cell.count(" ") < 3 for cell in found)
