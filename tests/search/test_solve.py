import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from letterloom import InputError, make_search, solve_search

from oracles import STEPS, readings, spelling

LETTERS = st.sampled_from(["a", "b", "क्ष"])
grids = st.integers(2, 6).flatmap(lambda w: st.lists(st.lists(LETTERS, min_size=w, max_size=w), min_size=1, max_size=6))
word_lists = st.lists(st.lists(LETTERS, min_size=1, max_size=4).map("".join), min_size=1, max_size=6, unique=True)


@given(grids, word_lists, st.sets(st.sampled_from(list(STEPS)), min_size=1))
def test_the_solver_agrees_with_brute_force(grid, words, directions):
    runs = [(letters, path) for letters, path, direction in readings(grid, 4) if direction in directions]
    expected = {(word, frozenset(path)) for word in words for letters, path in runs if letters == spelling(word)}
    found, missing, leftover = solve_search(grid, words, directions=directions)
    paths = [
        [(start[0] + i * STEPS[way][0], start[1] + i * STEPS[way][1]) for i in range(len(spelling(word)))]
        for word, start, _, way in found
    ]
    assert len(found) == len(expected)
    assert {(find.word, frozenset(path)) for find, path in zip(found, paths, strict=True)} == expected
    assert all(find.end == path[-1] and find.direction in directions for find, path in zip(found, paths, strict=True))
    assert missing == [word for word in words if word not in {word for word, _ in expected}]
    used = {cell for path in paths for cell in path}
    assert leftover == "".join(
        it.upper() for r, row in enumerate(grid) for c, it in enumerate(row) if (r, c) not in used
    )


def test_a_word_never_wraps_or_crosses_a_hole():
    assert solve_search("X C A$T X X$D . G", ["cat", "dg"]).missing == ["cat", "dg"]


def test_with_no_words_it_takes_the_puzzles_own_or_else_the_built_in_list():
    puzzle = make_search(["New York", "niño"], strip_accents=True, seed=1)
    assert [find.word for find in solve_search(puzzle).found] == ["New York", "niño"]
    found, missing, _ = solve_search(["CATS", "QQQQ"])
    assert ([find.word for find in found], missing) == (["cat", "cats"], [])


def test_the_exercism_cases(shared):
    for case in json.loads((shared / "grids/exercism.json").read_text())["cases"]:
        solution = solve_search(case["input"]["grid"], case["input"]["wordsToSearchFor"])
        for word, place in case["expected"].items():
            if place is None:
                assert word in solution.missing
            else:
                ends = tuple((place[end]["row"] - 1, place[end]["column"] - 1) for end in ("start", "end"))
                assert (word, *ends) in [find[:3] for find in solution.found]


@pytest.mark.parametrize(
    ("grid", "words", "answers"),
    [("50x50", "words", "50x50.out"), ("300x300", "words2", "300x300.words2.out")],
)
def test_the_uva_grids(shared, grid, words, answers):
    listed = (shared / f"grids/uva-{words}.txt").read_text().split()
    sought = [word for word in listed if re.fullmatch("[a-z]{3,}", word)]  # their answers are case-sensitive
    found = solve_search(shared / f"grids/uva-{grid}.grid.txt", sought).found
    theirs = re.findall(r"(\w+) ?\((\d+), (\d+)\):\s+(\w+)", (shared / f"grids/uva-{answers}.txt").read_text())
    opposite = {way: next(it for it in STEPS if STEPS[it] == (-r, -c)) for way, (r, c) in STEPS.items()}
    ours = {(find.direction, find.start, find.word) for find in found}
    ours |= {(opposite[find.direction], find.end, find.word) for find in found if find.word == find.word[::-1]}
    assert ours == {(way, (int(r), int(c)), word) for way, r, c, word in theirs}


def test_rows_given_as_rows_must_be_even():
    with pytest.raises(InputError, match="Row 3 has 8"):
        solve_search(["CATXYZ", "DOGXYZ", "PIGXYZAB"], ["pig"])


def test_one_word_in_several_cases_is_sought_once():
    assert [find.word for find in solve_search(["CAT"], ["cat", "Cat", "CAT"]).found] == ["cat"]
