"""What a clue ladder is made from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from letterloom.files.entries import Entries
from letterloom.files.source import File
from letterloom.kinds.ladders import LadderOptions
from letterloom.options import Option

Definitions = File | Mapping[str, str | Sequence[str]]

_OWN = "Use your own words and clues"


@dataclass(frozen=True, kw_only=True)
class ClueOptions(LadderOptions):
    """The options of a clue ladder."""

    words: Annotated[
        Entries | None,
        Option(
            "Spelling list",
            "Start each ladder from a word of this list.",
            "Words",
            note="Each ladder starts from one of these words.",
            purpose="entries",
            fold=_OWN,
        ),
    ] = None
    clues: Annotated[
        Mapping[str, str] | None,
        Option(
            "Your clues",
            "A clue of your own. May be repeated.",
            "Words",
            flag="--clue",
            value='"WORD: CLUE"',
            example="tarn: A mountain pool",
            fold=_OWN,
        ),
    ] = None
    dictionary: Annotated[
        Definitions | None,
        Option(
            "Dictionary",
            "Words and clues in place of the built-in ones.",
            "Words",
            note="A word and its clue on each line, with a comma or tab between.",
            purpose="dictionary",
            fold=_OWN,
            in_books="Dictionary for ladders",
        ),
    ] = None
