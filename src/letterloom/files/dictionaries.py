"""Dictionaries: a word, perhaps its part of speech, and a definition on each line."""

import re
from collections.abc import Iterator
from itertools import chain, islice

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
from letterloom.files.wordlists import require_word_length
from letterloom.letters import fold, is_word
from letterloom.words.dictionary import Dictionary

_PART_OF_SPEECH = re.compile(
    r"(?i)|[a-z]|(\w{1,6}\.[ &,/]*)+|noun|verb|adj(ective)?|adv(erb)?|pron(oun)?|prep(osition)?|conj(unction)?"
    r"|interj(ection)?|det(erminer)?|article|num(ber|eral)?"
)


def read_dictionary(source: Source) -> Dictionary:
    """Each single word with its definitions."""
    rows, joiner = _rows(source)
    head = list(islice(rows, 200))
    header = next((n for n, row in enumerate(head[:10]) if _is_header(row)), None)
    if header and len(head[header - 1].cells) >= len(head[header].cells):  # entries stand above it, so it is one too
        header = None
    skipped = [(row.line, row.text) for row in head[: header or 0]]
    if header is None:
        word = min((next(i for i, cell in enumerate(row.cells) if cell) for row in head), default=0)
        has_parts = _has_parts_of_speech([row.cells[word + 1 : word + 3] for row in head if len(row.cells) > word + 2])
        first = word + 1 + has_parts
        last = first + 1 if joiner == " " else None  # only a comma or the like can have split a definition
        if last and any(len(row.cells) > last for row in head):
            source.notify(f"{source.name}: took column {last} for the definitions, and did not use those after it.")
    else:
        word, first = head[header].column(WORD_HEADERS) or 0, head[header].column(CLUE_HEADERS) or 0
        last = first + 1 if first + 1 < len(head[header].cells) else None
        head = head[header + 1 :]

    dictionary: dict[str, list[str]] = {}
    for line, cells in chain(head, rows):
        text = fold(cells[word]) if word < len(cells) else ""
        definition = joiner.join(cells[first:last])
        if not definition and header is None and len(cells) == word + 2 and not _PART_OF_SPEECH.fullmatch(cells[-1]):
            definition = cells[-1]  # a line of two columns among those of three
        if not definition or not (text.isalnum() or is_word(text)):
            skipped.append((line, " ".join(cells)))
        elif text in dictionary:
            dictionary[text].append(definition)
        else:
            require_word_length(source, text, line)
            dictionary[text] = [definition]
    if not dictionary:
        raise source.error("it has no line with a word and its definition, separated by a tab or a comma.")
    source.report_skipped(skipped, "without both a single word and a definition")
    return dictionary


def _rows(source: Source) -> tuple[Iterator[Row], str]:
    """The rows, and what rejoins a definition that was split because nobody quoted it."""
    if is_spreadsheet(source):
        return iter(sheet_rows(source)), " "
    text = text_of(source)
    lines = text[:20_000].strip().split("\n")
    has_colons = 2 * sum(bool(re.match(r"\s*\w+ ?:", line)) for line in lines) > len(lines)
    delimiter = ":" if has_colons else delimiter_of(text) or "\t"
    return delimited_rows(text, delimiter), " " if delimiter == "\t" else delimiter + " "


def _has_parts_of_speech(pairs: list[list[str]]) -> bool:
    """Whether the first of these two cells is mostly a part of speech, in English or not, and no definition."""
    return 2 * sum(
        bool(_PART_OF_SPEECH.fullmatch(one)) or (one.isalpha() and one.islower() and " " in other)
        for one, other in pairs
    ) > len(pairs)


def _is_header(row: Row) -> bool:
    """Whether a row names the word and definition columns."""
    return row.column(WORD_HEADERS) is not None and row.column(CLUE_HEADERS) is not None
