"""The doublet of the day. The written pairs take turns, so none comes back until all the others have had theirs."""

from dataclasses import replace
from datetime import date
from functools import cache
from random import Random

from letterloom.files.graphs import Words, graph_of
from letterloom.files.related import Pair, written_pairs
from letterloom.kinds.doublet.options import DoubletOptions
from letterloom.kinds.doublet.related import familiar_graph
from letterloom.ladder.doublets import Ways
from letterloom.languages import ENGLISH, Language
from letterloom.levels import LEVELS

_PARS = range(3, 9)


def daily_options(day: date, words: Words | None = None, language: Language = ENGLISH) -> DoubletOptions:
    """What makes the doublet that everyone gets on a date. A list of one's own has no written pairs."""
    title, seed = language.say("Doublet for {date}", date=day.isoformat()), int(day.strftime("%Y%m%d"))
    # It has no maker to notify: the game itself tells the player if the word list is short.
    options = DoubletOptions(words=words, title=title, seed=seed, language=language.saved_as, notify=lambda it: None)
    if words is not None:
        return options
    if not (rota := _rota(language)):
        return replace(options, avoid=grim_words(language))
    pair = rota[day.toordinal() % len(rota)]
    title = language.say("Doublet for {date}: {title}", date=day.isoformat(), title=pair.title)
    return replace(options, start=pair.start, end=pair.end, avoid=grim_words(language), title=title)


def grim_words(language: Language) -> frozenset[str]:
    """The words that nobody should meet unasked."""
    return frozenset(" ".join(language.lines("grim.txt")).split())


@cache
def _rota(language: Language) -> list[Pair]:
    """The pairs whose par can be made without a grim word, in the order of their turns."""
    ways, pairs = Ways(familiar_graph(LEVELS["medium"], language), grim_words(language)), list(written_pairs(language))
    if language is not ENGLISH:  # a short list is quick to search, so its pars need not be written or trusted
        freely = Ways(graph_of(None, language=language))
        pairs = [it._replace(par=freely.steps(it.start, it.end) or 0) for it in pairs]
    pairs = [it for it in pairs if it.par in _PARS and ways.steps(it.start, it.end) == it.par]
    Random("daily").shuffle(pairs)
    return pairs
