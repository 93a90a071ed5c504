"""A ladder with every classroom move, written by hand."""

from letterloom import ClueLadder, Rung

CLUES = {
    "cat": "Pet that purrs",
    "cart": "Wagon pulled by a horse",
    "art": "Painting and drawing",
    "rat": "Big cousin of a mouse",
    "rate": "Speed at which something happens",
    "tear": "Drop that falls from your eye when you are very sad",
    "team": "Players on the same side",
    "steam": "It rises from a kettle",
    "stream": "Small river",
    "master": "Expert at a craft",
    "aster": "Purple flower of autumn",
    "after": "Later than",
}
ADD, DROP, CHANGE, MIX = "Add one letter", "Take away one letter", "Change one letter", "Rearrange the letters"
STEPS = [ADD, DROP, MIX, ADD, MIX, CHANGE, ADD, ADD, MIX, DROP, CHANGE]


def classroom_ladder(rungs=12):
    chosen = tuple(Rung(*it) for it in CLUES.items())[:rungs]
    return ClueLadder(rungs=chosen, moves=("change", "add", "drop", "anagram"), waived=("clues", "forms", "positions"))
