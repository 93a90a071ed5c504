"""The doublet's entry in the table of kinds."""

from itertools import islice
from pathlib import Path

from letterloom.kinds.doublet import text
from letterloom.kinds.doublet.daily import daily_options
from letterloom.kinds.doublet.game import display
from letterloom.kinds.doublet.make import book_series, doublet_series
from letterloom.kinds.doublet.options import DailyOptions, DoubletOptions
from letterloom.kinds.doublet.puzzle import Doublet, findings
from letterloom.kinds.kind import InBooks, Kind, Recipe
from letterloom.languages import message

KIND = Kind(
    puzzle=Doublet,
    title=message("Doublet"),
    plural=message("Doublets"),
    recipe=Recipe(DoubletOptions, doublet_series),
    presets={"daily": Recipe(DailyOptions, lambda options: islice(doublet_series(daily_options(options.date)), 1))},
    check=findings,
    words=lambda puzzle: puzzle.solution,
    instructions=text.instructions,
    text=text.plain,
    key=text.key,
    figure=text.figure,
    sheet=text.sheet,
    styles=["lower_case", "mark_changes", "upward"],
    display=display,
    needs_words=lambda puzzle: puzzle.custom_words,
    licence=lambda lists: "" if lists.accepted else Path(__file__).with_name("scowl.txt").read_text("utf-8"),
    in_books=InBooks(message("Doublets"), text.book_rules, counted_by="doublets", series=book_series),
)
