"""Jumbled ladders have one order, by brute force, and can be played and printed."""

import json
from itertools import product
from random import Random

import pdfplumber
import pytest

import letterloom
from letterloom import InputError, JumbledLadder, Rung, make_jumbled_ladder
from letterloom.kinds.jumbled_ladder.puzzle import count_orders, findings
from letterloom.ladder.moves import MOVES

import oracles

CLUES = {"cold": "Like ice", "cord": "Thin rope", "card": "Ace, say", "ward": "Hospital room", "warm": "Not quite hot"}


def jumbled(words=CLUES, shown=(0, 3, 1, 2, 4)):
    return JumbledLadder(rungs=tuple(Rung(word, CLUES.get(word, "?")) for word in words), shown=shown)


@pytest.mark.parametrize("moves", [None, MOVES])
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_only_one_order_works_and_no_rung_starts_in_its_place(level, moves):
    for seed in range(40):
        puzzle = make_jumbled_ladder(level=level, moves=moves, seed=seed)
        words, middle = [rung.word for rung in puzzle.rungs], list(puzzle.shown[1:-1])
        assert oracles.orders(words, moves or ["change"]) == [words]
        assert (puzzle.shown[0], sorted(middle), puzzle.shown[-1]) == (0, [1, 2, 3, 4, 5], 6)
        assert all(row != rung for row, rung in enumerate(middle, 1))


@pytest.mark.parametrize("moves", [("change",), ("change", "add"), ("drop", "anagram", "change"), MOVES])
def test_orders_are_counted_as_brute_force_counts_them(moves):
    pool, rng, counts = ["".join(it) for size in (2, 3) for it in product("ab", repeat=size)], Random(1), set()
    for _ in range(250):
        words = rng.sample(pool if len(moves) > 1 else pool[4:], rng.randint(5, 8))
        counts.add(count := count_orders(jumbled(words).rungs, moves))
        assert count == len(oracles.orders(words, moves))
    assert {0, 1} < counts


@pytest.mark.parametrize(
    ("puzzle", "fault"),
    [
        (jumbled(["cat", "hat", "mat", "rat", "sat"]), "in 6 orders"),
        (jumbled(shown=(0, 1, 2, 3, 4)), "shown in order"),
        (jumbled(shown=(0, 3, 2, 1, 4)), "its reverse"),
        (jumbled(shown=(3, 0, 1, 2, 4)), "0 first"),
        (jumbled(shown=(0, 1, 1, 9, 4)), "once each"),
        (jumbled(shown=()), "once each"),
        (jumbled(["cold", "card", "cord", "ward", "warm"]), "is not a change"),
        (jumbled([]), "not 0"),
        (jumbled([f"{letter}at" for letter in "abcdefghijklmno"]), "not 15"),
    ],
)
def test_the_checker_names_each_fault(puzzle, fault):
    assert list(findings(jumbled())) == []
    assert fault in " ".join(finding.text for finding in findings(puzzle))


def test_sizes_and_ends():
    with pytest.raises(InputError, match="from 5 to 14, not 4"):
        make_jumbled_ladder(rungs=4)
    near = make_jumbled_ladder(start="cat", end="dog", seed=1)
    assert (near.rungs[0].word, near.rungs[-1].word, len(near.rungs) >= 5) == ("cat", "dog", True)
    assert near == make_jumbled_ladder(start="cat", end="dog", seed=1)


def test_a_saved_one_is_played_in_the_terminal(run, tmp_path):
    letterloom.save(jumbled(), tmp_path / "p.json")
    assert json.loads((tmp_path / "p.json").read_text())["version"] == 2
    shown = run("ladder", "sort", "p.json", stdin="zzzz\nWARD\n?\n?\ncard\n9 1\n1 3\n").stdout
    for line in ["ZZZZ is not", " 2   C???  Thin rope", "Now put", "1 to 3", " 1 + CORD", "in order!", "2 hints"]:
        assert line in shown
    assert "That was the ladder." in run("ladder", "play", "p.json", stdin="zzzz\n").stdout
    assert "in order!" in run("ladder", "sort", "--seed", 1, stdin="?\n" * 15).stdout


def test_the_sheet_keeps_the_jumble_and_only_the_key_has_answers(tmp_path):
    letterloom.save(jumbled(), tmp_path / "p.pdf")
    with pdfplumber.open(tmp_path / "p.pdf") as pdf:
        sheet, key = ("".join(char["text"] for char in page.chars) for page in pdf.pages)
    assert sheet.index("Hospital room") < sheet.index("Thin rope") < sheet.index("Ace, say")
    assert ("COLDWARM" in sheet, "CORD" in sheet, "COLDCORDCARDWARDWARM" in key) == (True, False, True)


def test_a_book_mixes_them_in():
    book = letterloom.make_book(theme="pets", jumbled=2, seed=1, notify=lambda notice: None)
    assert [type(puzzle) for puzzle in book.puzzles].count(JumbledLadder) == 2
