"""Guessing which rows of a list are not entries: its header, title, headings and comments."""

import re
from itertools import pairwise

from letterloom.files.column_names import plain_name, role_named
from letterloom.files.tables import Purpose, Row

NUMBER = re.compile(r"[(#]?\d[\d,. ]*[.)%]?|\(?[A-Za-z][.)]|[\W_]+")
"""A cell that only counts, letters or bullets its row."""

_TITLE_WORD = re.compile(
    r"(?i)\b(words|list|spellings?|vocab\w*|week|unit|lesson|chapter|grade|puzzle|search|palabras|lista|semana|unidad"
    r"|mots|liste|semaine|\w*wörter|woche|lektion|vokabeln)\b"
)
_INSTRUCTION = re.compile(
    r"(?i)(find|circle|look|write|practi[cs]e|learn|here|directions|instructions)\b.* |.* .* .*[.!]$"
)


def marks_of(rows: list[Row], purpose: Purpose, header: bool | None, is_table: bool) -> dict[int, str]:
    """The rows that hold no entry, by their place: each a "header", "title", "heading" or "comment"."""
    marks = {n: "comment" for n, row in enumerate(rows) if row.cells[0][:1] == "#" and len(row.cells) == 1}
    body = [n for n in range(len(rows)) if n not in marks] if marks else range(len(rows))
    top, above = [rows[n] for n in body[:200]], 0
    if header is not False and top:
        named = _header_place(top, purpose, is_table)
        above = _title_count(top) if named is None else named
        if named is not None or header:
            names = top[above].cells  # it may come again, where two sheets were joined
            marks |= {n: "header" for n in (body if len(names) > 1 else [body[above]]) if rows[n].cells == names}

    headings = _headings(rows, [n for n in body if n not in marks] if marks else list(body), purpose)
    if purpose == "book" and not headings[1:]:  # as in Markdown
        headings = [n for n in marks if marks[n] == "comment" and n + 1 not in marks and n + 1 < len(rows)]
        headings = headings if headings[1:] else []
    titles = [n for n in headings if _can_be_title(rows[n].text)]
    first_entry = next((n for n in body[above:] if n not in marks and n not in headings), len(rows))
    marks |= dict.fromkeys([*body[:above], *headings], "heading")
    if len(titles) > 1 and titles[0] < first_entry < titles[-1]:  # several lists
        return marks | dict.fromkeys(titles if purpose == "book" else set(body[:above]) - set(titles), "title")
    leading = [n for n in sorted(marks) if n < first_entry and marks[n] == "heading" and _can_be_title(rows[n].text)]
    return marks | dict.fromkeys(leading[:1], "title")


def _header_place(rows: list[Row], purpose: Purpose, is_table: bool) -> int | None:
    """Which of the first rows names the columns. Only narrower rows stand above it."""
    for place, row in enumerate(rows[:10]):
        if row.is_lone:  # in plain text a lone "word" is just a word
            is_below_title = all(" " in it.text for it in rows[:place]) and place < 3
            are_more = any(not it.is_lone and _is_header(it, [], purpose) for it in rows[place : place + 3])
            is_name = role_named(row.text) == "word" and not (" " in row.text and _can_be_title(row.text))
            if is_table and is_below_title and is_name and not are_more:
                return place
        elif _is_header(row, rows[place + 1 :], purpose):
            return place if len(rows) > 1 or len(row.cells) == 2 else None
        elif place or len(rows) < 2 or len(rows[1].cells) <= len(row.cells) - row.cells.count(""):
            break
    return None


def _is_header(row: Row, below: list[Row], purpose: Purpose) -> bool:
    """Whether every cell reads as a name. One over numbers does, as does any short one beside a word and a clue."""
    roles = list(map(role_named, row.cells))
    unknown = [
        column
        for column, cell in enumerate(row.cells)
        if cell and not roles[column] and not (below and all(NUMBER.fullmatch(it.cell(column) or "0") for it in below))
    ]
    if not unknown:
        return bool({"word", "clue", "language"} & set(roles)) or roles.count("title") == len(roles)
    if purpose == "book" and unknown == [0] and "word" in roles and set(roles[1:]) <= {"word", "clue"}:
        return True
    return {"word", "clue"} <= set(roles) and all(row.cells[column].count(" ") < 3 for column in unknown)


def _title_count(rows: list[Row]) -> int:
    """How many rows at the top are a title: lone cells that read like one, or that stand apart from the rest."""
    for count in (3, 2, 1):
        top, body = rows[:count], rows[count:]
        if not body or not all(row.is_lone for row in top):
            continue
        are_phrases = all(" " in row.text for row in top)
        is_apart = body[0].line > top[-1].line + 1 and len(_blocks(body)) < len(body) / 2 + 0.5 and len(body) > 1
        is_longer = top[0].text.count(" ") > max(row.cells[0].count(" ") for row in body)
        are_alone = len(body) > 1 and not any(row.is_lone for row in body)
        if are_phrases and (are_alone or all(_TITLE_WORD.search(it.text) or _INSTRUCTION.match(it.text) for it in top)):
            return count
        if (is_apart and (is_longer or all(_stands_out(row, body) for row in top))) or (
            count == len(body) == 1 < len(body[0].cells) - 1
        ):
            return count
    return 0


def _headings(rows: list[Row], body: list[int], purpose: Purpose) -> list[int]:
    """The rows that end in a colon, the sentences among short entries, and the heads of blocks if each has one."""
    found = [n for n in body if rows[n].cells[-1][-1] in ":.!" and rows[n].is_lone]
    is_wordy = 2 * sum(rows[n].cells[0].count(" ") > 1 for n in body[:200]) >= len(body[:200])
    found = [n for n in found if rows[n].text[-1] == ":" or (rows[n].text.count(" ") > 3 and not is_wordy)]
    place = {id(rows[n]): n for n in body[:50_000]}
    blocks = _blocks([rows[n] for n in body[:50_000]])
    lone = [block[0] for block in blocks if len(block) == 1 and block[0].is_lone]
    lists = [block for block in blocks if len(block) > 1 or not block[0].is_lone]
    if len(lists) < 2 or len(lone) > len(lists) + 1:
        return found
    if len(lone) >= len(lists) and blocks[0][0] in lone and blocks[-1] is lists[-1]:
        return sorted({*found, *(place[id(row)] for row in lone)})
    are_headed = all(
        sum(len(row.cells) for row in rest) > 1
        and head.is_lone
        and (_stands_out(head, rest) or (purpose == "book" and head.text[0].isupper()))
        for head, *rest in lists
    )
    return sorted({*found, *(place[id(block[0])] for block in lists)}) if are_headed else found


def _blocks(rows: list[Row]) -> list[list[Row]]:
    """The rows, cut wherever a blank line stood."""
    starts = [n for n, (above, row) in enumerate(pairwise(rows), 1) if row.line > above.line + 1]
    return [rows[start:end] for start, end in pairwise([0, *starts, len(rows)]) if rows]


def _stands_out(head: Row, rest: list[Row]) -> bool:
    """Whether a row differs from those under it as a heading would: in its words, its capitals or its one cell."""
    firsts = [next(filter(None, row.cells)) for row in rest]
    return (
        bool(" " in head.text and _TITLE_WORD.search(head.text))
        or not any(row.is_lone for row in rest)
        or (head.text[0].isupper() and 2 * sum(it[0].isupper() for it in firsts) < len(firsts))
        or (head.text.isupper() and not any(it.isupper() for it in firsts))
    )


def _can_be_title(text: str) -> bool:
    """Whether a heading would do for a puzzle's title, as "Word list" and "Find these:" would not."""
    return not _INSTRUCTION.match(text) and not set(plain_name(text)) <= {"word", "words", "list", "bank", "to", "find"}
