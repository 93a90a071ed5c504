"""The doublet of the day. The written pairs take turns, so none comes back until all the others have had theirs."""

from datetime import date
from functools import cache
from random import Random

from letterloom.files.graphs import Words
from letterloom.files.related import Pair, written_pairs
from letterloom.kinds.doublet.options import DoubletOptions
from letterloom.kinds.doublet.related import familiar_graph
from letterloom.ladder.doublets import Ways
from letterloom.levels import LEVELS

_GRIM = """
    bomb bombs bury coffin corpse dead death die died dies doom drown drug drugs drunk dying fatal gore gory grave
    gun guns hang hate hated hates hell hung kill kills maim noose rifle shoot shot slain slave slay slew stab stabs
    tomb war wars whip wound
"""
GRIM = frozenset(_GRIM.split())
_PARS = range(3, 9)


def daily_options(day: date, words: Words | None = None) -> DoubletOptions:
    """What makes the doublet that everyone gets on a date. A list of one's own has no written pairs."""
    title, seed = f"Doublet for {day.isoformat()}", int(day.strftime("%Y%m%d"))
    if words is not None:
        return DoubletOptions(words=words, title=title, seed=seed)
    pair = _rota()[day.toordinal() % len(_rota())]
    return DoubletOptions(start=pair.start, end=pair.end, avoid=GRIM, title=f"{title}: {pair.title}", seed=seed)


@cache
def _rota() -> list[Pair]:
    """The pairs whose par can be made without a grim word, in the order of their turns."""
    ways = Ways(familiar_graph(LEVELS["medium"]), GRIM)
    pairs = [it for it in written_pairs() if it.par in _PARS and ways.steps(it.start, it.end) == it.par]
    Random("daily").shuffle(pairs)
    return pairs
