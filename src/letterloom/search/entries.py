"""Which entries can go in one word search."""

from collections.abc import Iterable

from letterloom import limits
from letterloom.errors import InputError, Notify
from letterloom.letters import Cells, cells, fold
from letterloom.phrases import counted, first_few, quoted
from letterloom.words.entry import Entry


def distinct_entries(
    entries: Iterable[Entry], notify: Notify, strip_accents: bool = False, is_pool: bool = False
) -> list[Entry]:
    """The entries less their repeats, refusing by name any that a player could not find or tell apart.

    A pool, from which a few are to be drawn, may be larger than a grid can hold.
    """
    kept: dict[Cells, Entry] = {}
    repeats = []
    for entry in entries:
        spelling = cells(entry.text, strip_accents)
        if not 2 <= len(spelling) <= limits.WORD_LETTERS:
            has = f"{quoted(entry.text)} has {counted(len(spelling), 'letter')}"
            raise InputError(f"{has}; an entry needs from 2 to {limits.WORD_LETTERS}.", option="words")
        first = kept.get(spelling, entry)
        if fold(first.text).split() != fold(entry.text).split():
            both = f"{quoted(first.text)} and {quoted(entry.text)}"
            raise InputError(f"{both} have the same letters in a grid; keep one of them.", option="words")
        if spelling in kept:
            repeats.append(quoted(entry.text))
        kept[spelling] = Entry(first.text, first.clue or entry.clue)
        if len(kept) > limits.ENTRIES and not is_pool:
            raise InputError(f"There are over {limits.ENTRIES:,} entries, the limit for a grid.", option="words")
    if not kept:
        raise InputError("There are no words to hide.", option="words")
    if repeats:
        notify(f"Left out {counted(len(repeats), 'repeat')}: {first_few(repeats)}")
    return list(kept.values())
