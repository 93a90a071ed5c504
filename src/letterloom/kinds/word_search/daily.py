"""The word search of the day."""

from datetime import date

from letterloom.kinds.days import level_on, seed_on, theme_on
from letterloom.kinds.word_search.make import search_series
from letterloom.kinds.word_search.options import SearchOptions
from letterloom.kinds.word_search.puzzle import WordSearch
from letterloom.languages import Language

# Width and height, from Monday. More than 11 columns would be too small to touch on a phone.
_SIZES = ((8, 8), (9, 9), (9, 10), (10, 10), (10, 11), (11, 12), (11, 13))


def daily(day: date, language: Language) -> WordSearch:
    """The word search that everyone gets on a date."""
    options = SearchOptions(
        size=_SIZES[day.weekday()],
        level=level_on(day),
        seed=seed_on(day),
        language=language.saved_as,
        notify=lambda it: None,
    )
    return next(search_series(options, theme_on(day, language, 0)))
