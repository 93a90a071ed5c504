"""Seeded word-search recipes over mixed lists, sizes, shapes and scripts, for the tests and the benchmark."""

from random import Random

import letterloom
from letterloom.search.shapes import SHAPES

LISTS = [
    "tin platinum Kansas Arkansas dog god kayak ox to do or for noon",
    "niño Straße café über señor garçon crème piñata",
    "кошка собака ёж лиса волк медведь заяц кот",
    "ελιά γάτα σκύλος ήλιος θάλασσα νερό ψωμί",
    "שלום חתול כלב בית מים שמש ספר",
    "ねこ いぬ うさぎ さかな とり きつね たぬき",
    "क्षति भारत पानी किताब हाथी सूरज नमस्ते",
]


def recipe(seed):
    rng = Random(seed)
    if rng.random() < 0.4:
        words = rng.choice(LISTS).split()
    else:
        words = rng.sample(rng.choice(letterloom.themes()).entries, rng.randint(3, 20))
    options = {
        "level": rng.choice(["easy", "medium", "hard"]),
        "size": rng.choice([None, None, 18, 22, (24, 16), (15, 25)]),
        "shape": rng.choice([None, None, rng.choice(list(SHAPES))]),
        "lower_case": rng.random() < 0.2,
        "seed": seed,
    }
    if options["shape"]:
        options["size"] = options["size"] and 28
    if words[0].isascii() and rng.random() < 0.1:
        options["message"] = rng.choice(["Well done!", "You are a class act"])
    return words, options
