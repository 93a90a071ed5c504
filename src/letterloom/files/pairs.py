"""Files of word pairs, two words a line."""

import re

from letterloom.files.decoding import text_of
from letterloom.files.source import Source
from letterloom.files.tables import Row, delimited_rows
from letterloom.files.workbooks import is_workbook, workbook_table

_HEADERS = (["start", "end"], ["start", "word", "end", "word"], ["from", "to"])


def read_pairs(source: Source) -> list[Row]:
    """The words on each line. A line that has not two is kept, for the caller to answer in its place."""
    rows = workbook_table(source).rows if is_workbook(source) else delimited_rows(text_of(source).split("\n"), "\t")
    rows = [row for row in rows if not row.text.startswith(("#", "```"))]
    pairs = [Row(row.line, re.findall(r'[^\s,;"|]+', re.sub("-+>|→", " ", row.text))) for row in rows]
    if pairs and [word.lower() for word in pairs[0].cells] in _HEADERS:
        header = pairs.pop(0)
        source.report_skipped([(header.line, header.text)], "taken for a header")
    if not (pairs := [pair for pair in pairs if pair.cells]):
        raise source.error("there are no pairs of words in it.")
    return pairs
