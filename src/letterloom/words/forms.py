"""Which English words are forms of one word.

This goes by spelling, so it errs on the safe side: it takes "corner" for a form of "corn", which costs a
maker one ladder in thousands, and never spoils a puzzle.
"""

import re
from functools import lru_cache

_IRREGULAR = """
    arise arose arisen, awake awoke, be am is are was were been being, bear bore born borne, beat beaten,
    become became, begin began begun, bend bent, bind bound, bite bit bitten, bleed bled, blow blew blown,
    break broke broken, breed bred, bring brought, build built, burn burnt, buy bought, calf calves,
    catch caught, child children, choose chose chosen, cling clung, come came, creep crept, deal dealt,
    die died dying dice, dig dug, dive dove, do does did done doing, draw drew drawn, dream dreamt,
    drink drank drunk, drive drove driven, dwell dwelt, eat ate eaten, elf elves, fall fell fallen, feed fed,
    feel felt, fight fought, find found, flee fled, fling flung, fly flew flown, foot feet,
    forget forgot forgotten, freeze froze frozen, get got gotten, give gave given, go goes gone going went,
    goose geese, grind ground, grow grew grown, half halves, hang hung, have has had, hear heard,
    hide hid hidden, hold held, hoof hooves, keep kept, kneel knelt, knife knives, know knew known, lay laid,
    lead led, leaf leaves, leap leapt, leave left, lend lent, lie lay lain lying, life lives, light lit,
    loaf loaves, lose lost, louse lice, make made, man men, mean meant, meet met, mouse mice, mow mown,
    ox oxen, pay paid, ride rode ridden, ring rang rung, rise rose risen, run ran, say said, see saw seen,
    seek sought, sell sold, send sent, sew sewn, shake shook shaken, shelf shelves, shine shone, shoot shot,
    show shown, shrink shrank shrunk, sing sang sung, sink sank sunk, sit sat, slay slew slain, sleep slept,
    slide slid, sling slung, slink slunk, smell smelt, sow sown, speak spoke spoken, speed sped, spell spelt,
    spend spent, spill spilt, spin spun, spit spat, spring sprang sprung, stand stood, steal stole stolen,
    stick stuck, sting stung, stink stank stunk, stride strode, strike struck, string strung, strive strove,
    swear swore sworn, sweep swept, swim swam swum, swing swung, take took taken, teach taught,
    tear tore torn, tell told, thief thieves, think thought, this these, that those, throw threw thrown,
    tie tying, tooth teeth, tread trod, wake woke woken, wear wore worn, weave wove woven, weep wept,
    wife wives, win won, wind wound, wolf wolves, woman women, wring wrung, write wrote written
"""
_BASE = {form: family.split()[0] for family in _IRREGULAR.split(",") for form in family.split()}

# One vowel and then one consonant: such a stem doubles its consonant (hopped), so "hoped" is from "hope".
_SHORT = re.compile("[^aeiou]*[aeiou][^aeiouwxy]")


@lru_cache(maxsize=2**16)
def stems(word: str) -> frozenset[str]:
    """A folded word, with each word that it could be a form of."""
    found = {word, _BASE.get(word, word)}
    for stem in _without_ending(word):
        if len(stem) >= 3:
            found |= stems(stem)
    return frozenset(found)


def _without_ending(word: str) -> list[str]:
    """What may be left of a word when its last ending is taken off."""
    left = []
    if word.endswith("s") and not word.endswith("ss"):
        left.append(word[:-1])
    if match := re.fullmatch("(.+(?:[sxzo]|[cs]h))es", word):
        left.append(match[1])
    if match := re.fullmatch("(.+)i(?:es|ed|er|est|ly)", word):
        left.append(match[1] + "y")
    if match := re.fullmatch("(.*[aeiouy].*?)(?:ed|ing|er|est|ly|(?<![aeiou])y)", word):
        stem = match[1]
        if not word.endswith("ly"):
            left.append(stem + "e")
        if word.endswith("ly") or not _SHORT.fullmatch(stem):
            left.append(stem)
        if stem[-2:] == stem[-1] * 2:
            left.append(stem[:-1])
    return [stem for stem in left if len(stem) < len(word)]


def are_forms(one: str, other: str) -> bool:
    """Whether two folded words are forms of one word."""
    return not stems(one).isdisjoint(stems(other))


class Forms:
    """One language's word forms, from rules `PATTERN -> STEM` and families `base form form ...`, one to a line."""

    def __init__(self, lines: list[str]) -> None:
        """Compile the rules."""
        rules = (line.split(" -> ") for line in lines if " -> " in line)
        self._rules = [(re.compile(pattern), stem) for pattern, stem in rules]
        self._base = {form: line.split()[0] for line in lines if " -> " not in line for form in line.split()}
        self.stems = lru_cache(maxsize=2**16)(self._stems)

    def _stems(self, word: str) -> frozenset[str]:
        """A folded word, with each word that it could be a form of."""
        found = {word, self._base.get(word, word)}
        for pattern, template in self._rules:
            if (match := pattern.fullmatch(word)) and 3 <= len(stem := match.expand(template)) < len(word):
                found |= self.stems(stem)
        return frozenset(found)
