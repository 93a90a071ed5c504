"""What the rows and columns of a word list are: a title, a header, words, clues, or mere numbering."""

import re

from letterloom.files.source import Source
from letterloom.files.tables import CLUE_HEADERS, WORD_HEADERS, Row

_NUMBER = re.compile(r"[(#]?\d[\d,. ]*[.)%]?|[-*•]")
_TITLE_WORD = re.compile(r"(?i)\b(words|list|spellings?|vocabulary|week|unit|lesson|grade|puzzle|search)\b")


def table_entries(source: Source, rows: list[Row], is_table: bool) -> list[tuple[int, str, str]]:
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
        if len(rest) > 1 or (rest and all(" " not in clue for _, _, clue in entries)):
            source.notify(
                f"{source.name}: took what follows each word for its clue; if not, put one word on each line."
            )
    wordless = [(row.line, row.text) for row, (_, text, _) in zip(body, entries, strict=True) if not text]
    source.report_skipped(wordless, "with no word")
    return [entry for entry in entries if entry[1]]


def _header(rows: list[Row], is_table: bool) -> int | None:
    """Which of the first rows names the columns. In plain text a lone "word" is just a word."""
    for number, row in enumerate(rows[:10]):
        word, clue = row.column(WORD_HEADERS), row.column(CLUE_HEADERS)
        is_top = all(len(list(filter(None, above.cells))) == 1 for above in rows[:number])
        is_top = is_top or (number == 1 and len(row.cells) > len(list(filter(None, rows[0].cells))))  # a two-row header
        if is_top and word is not None and clue is not None and (len(rows) > 1 or len(row.cells) == 2):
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
    if found and all(re.match(r"\d+[.)] ", cell) for cell in found):  # a numbered list in columns
        return True
    are_full = all(len(row.cells) > 2 for row in rows) and not any(cell.endswith(".") for cell in found)
    are_short = 3 * sum(" " in cell or cell.endswith(".") for cell in found) < len(found)
    return (
        len(columns) > 2
        and (are_short or (are_full and len(columns) > 3))
        and all(cell.count(" ") < 3 for cell in found)
    )
