"""Word searches in a book: one from each list or theme, at a size that suits the page."""

from contextlib import suppress
from dataclasses import replace

from letterloom.errors import NoAnswerError
from letterloom.files.themes import Theme
from letterloom.kinds.word_search.make import search_series, shape_of
from letterloom.kinds.word_search.options import SearchOptions
from letterloom.kinds.word_search.puzzle import WordSearch
from letterloom.kinds.word_search.text import level_of
from letterloom.levels import LEVELS
from letterloom.render.paper import LARGE_TYPE, LEAST_TYPE, Page
from letterloom.words.entry import WordList

_TIGHTEST = 0.8  # letters to a cell; up to this, a smaller grid is found at once


def from_list(item: WordList | Theme, options: SearchOptions, page: Page, large_print: bool) -> WordSearch:
    """The puzzle for a list or a theme. Unless a size is given, it shrinks to suit the page, or at least to fit it."""
    is_free = options.is_auto and not shape_of(options.shape).drawn_size
    sides = [_roomy_side(page, large_print), _widest_side(page, large_print)] if is_free else []
    if isinstance(item, WordList):
        pick = options.pick and min(options.pick, len(item.entries))
        options = replace(options, words=item.entries, title=item.title, pick=pick)
    elif is_free and options.pick is None:
        options = replace(options, theme=item.name, size=min(LEVELS[options.level].book_side, sides[0]))
    else:
        options = replace(options, theme=item.name)
    puzzle = next(search_series(options))
    lengths = [len(word.cells) for word in puzzle.words]
    for side in sides:
        if max(lengths) <= side < len(puzzle.grid) and sum(lengths) <= _TIGHTEST * side**2:
            with suppress(NoAnswerError):
                return next(search_series(replace(options, size=side)))
    return puzzle


def difficulty(puzzle: WordSearch) -> tuple[int, ...]:
    """Its level, then its area, and then the number of words."""
    return list(LEVELS).index(level_of(puzzle)), len(puzzle.grid) * len(puzzle.grid[0]), len(puzzle.words)


def _roomy_side(page: Page, large_print: bool) -> int:
    """The side of the largest grid that shares this page easily with as many words as it usually holds."""
    pitch, type_size = (22, LARGE_TYPE) if large_print else (17, 10)
    width, height = page.width - page.inside - page.outside, page.height - page.top - page.bottom
    columns = max(2, width // (9.5 * type_size))
    side = int(width // pitch)
    while side * pitch + (side * side / 12 / columns + 5) * 1.4 * type_size > height:
        side -= 1
    return side


def _widest_side(page: Page, large_print: bool) -> int:
    """The side of the largest grid that this page holds at all, under a title of one line."""
    room = min(page.width - page.inside - page.outside, page.height - page.top - page.bottom - 100)
    return int(room / (1.3 * (LARGE_TYPE if large_print else LEAST_TYPE)) - 0.6)
