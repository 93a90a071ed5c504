"""Word lists, as people type and save them."""

import re
from collections.abc import Iterator

from letterloom import limits
from letterloom.files.columns import table_entries
from letterloom.files.decoding import text_of
from letterloom.files.source import Source
from letterloom.files.tables import (
    Row,
    delimited_rows,
    delimiter_of,
    is_comment,
    is_spreadsheet,
    sheet_rows,
)
from letterloom.letters import cells, fold, is_word
from letterloom.phrases import quoted
from letterloom.words.entry import Entry

_MARKER = re.compile(r"(?:\(?\d{1,5}[.)](?!\d)|[•◦▪●·‣☐])\s*(?=\S)|(?:[-*+–—]|\d{1,5} -)\s+")
_LETTERED = re.compile(r"[a-z][.)]\s+")
_CLUE_MARK = re.compile(r"\s*:\s*|\s+[-–—=]\s+")
_TABLE_SUFFIXES = (".csv", ".tsv")

# Letters to "a", line ends to themselves, and all else to "?": the outline of a list, in one quick pass.
_OUTLINE = bytes(97 if bytes([byte]).isalpha() else byte if byte in b"\r\n" else 63 for byte in range(256))


def _is_clean(source: Source) -> bool:
    """Whether a list is just a word of ASCII letters on each line, and so can be read whole, many times faster."""
    outline = source.data.translate(_OUTLINE)
    is_plain = b"?" not in outline and b"a" * (limits.WORD_LETTERS + 1) not in outline and b"a" in outline
    return is_plain and source.suffix not in _TABLE_SUFFIXES and not source.encoding


def read_single_words(source: Source) -> list[str]:
    """The single words of a list, folded, for ladders. Repeats may remain."""
    if _is_clean(source):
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


def read_entries(source: Source, most: int | None = None) -> list[Entry]:
    """The entries of a list as they were written, with their clues. One far past `most` is refused unread."""
    if most and not is_spreadsheet(source) and len(set(source.data[: 2**22].splitlines())) > 5 * most:
        raise source.error(f"it has over {most:,} entries, which is the limit.")
    if _is_clean(source):
        return [Entry(word) for word in source.data.decode().split()]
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
        rows = _without_counts(source, _text_rows(text, is_table))
    if len(rows) == len(rows[0].cells if rows else []) == 1 and rows[0].text.count(" ") >= (3 if phrases else 1):
        rows = [Row(rows[0].line, [word]) for word in rows[0].text.split()]
        if phrases:
            source.notify(f"{source.name}: took each word of its one line as an entry; put commas between phrases.")
    entries = table_entries(source, rows, is_table)
    is_lettered = len(entries) > 1 and all(_LETTERED.match(text) for _, text, _ in entries)  # unlike "e. coli"
    for line, text, clue in entries:
        text = _LETTERED.sub("", text, 1) if is_lettered else _unmarked(text)
        require_word_length(source, text, line)
        yield line, Entry(text, clue or None)


def _text_rows(text: str, is_table: bool) -> list[Row]:
    """Text as rows: a table if most lines are delimited, and otherwise an entry a line."""
    delimiter = delimiter_of(text)
    sample = [line for line in text[:20_000].split("\n") if line.strip() and not is_comment(line)]
    # In `cat: small, furry` the comma is the clue's own.
    firsts = [line.split(delimiter)[0] for line in sample if delimiter and delimiter in line]
    delimited = sum(not _CLUE_MARK.search(_unmarked(first.strip()).rstrip(" :")) for first in firsts)
    if delimiter and (2 * delimited >= len(sample) or (is_table and delimited) or text.startswith("sep=")):
        return list(delimited_rows(text, delimiter))
    rows = []
    for number, tabbed in delimited_rows(text, "\t"):
        row = Row(number, [cell for cell in tabbed if cell])
        line = row.cells[0]
        if len(row.cells) == 1 and not line.isalnum():
            line = re.sub(r"\s#(\s.*|\w*)$", "", _unmarked(line))
            parts = _CLUE_MARK.split(line, maxsplit=1)
            if len(parts) == 2 and len(sample) == 1 and parts[1].count(",") >= 2:  # "Pets: cat, dog, fish"
                return [
                    Row(row.line, [parts[0] + ":"]),
                    *(Row(row.line, [it.strip()]) for it in parts[1].split(",")),
                ]
            if len(parts) == 1 and line.rstrip(",; ").count(",") >= 2:  # several entries, among lines of one
                rows += [Row(row.line, [it.strip()]) for it in line.split(",") if it.strip()]
                continue
            if len(parts) == 1 or not parts[1]:  # "Washington, D.C." is one entry; "dog,barks" is not
                parts = re.split(r"[,;](?=[^\s\d])", line.rstrip(",; "), maxsplit=1)
            row = Row(row.line, parts)
        rows.append(row)
    return rows


def _unmarked(text: str) -> str:
    """A line less its number or bullet."""
    marker = _MARKER.match(text)
    return text[marker.end() :] if marker else text


def _without_counts(source: Source, rows: list[Row]) -> list[Row]:
    """The rows less a number beside each word. "Apollo 11" keeps its number unless every entry has one."""
    for count in (re.compile(r"\s+\(?\d[\d,.]*\)?$"), re.compile(r"^\d[\d,.]*\s+")):
        body = rows[1:] if rows and re.fullmatch(r"(?i)words?\s+(count|freq\w*)", rows[0].text) else rows
        if len(body) > 1 and all(count.search(row.cells[0]) for row in body):
            bare = [Row(row.line, [count.sub("", row.cells[0]), *row.cells[1:]]) for row in body]
            # Not Apollo 11, 12 and 13, which would all be Apollo, nor 2 turtle doves and 3 French hens.
            if 2 * len({row.cells[0] for row in bare if " " not in row.cells[0]}) > len(bare):
                source.notify(f"{source.name}: took the number beside each word for a count, and left it out.")
                return bare
    return rows
