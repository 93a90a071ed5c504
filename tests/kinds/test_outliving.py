"""A saved puzzle outlives our word lists and tastes. Only a broken one is refused."""

import json

import pytest

HEAD = {"format": "letterloom", "version": 1, "title": "Old"}
CAT = {"text": "cat", "start": [0, 0], "end": [0, 2], "direction": "E"}


def doublet(words, **more):
    words = words.split()
    return {"kind": "doublet", "start": words[0], "end": words[-1], "par": len(words) - 1, "solution": words, **more}


def ladder(words):
    return {"kind": "clue-ladder", "rungs": [{"word": word, "clue": "A clue"} for word in words.split()]}


def search(*rows, **more):
    return {"kind": "word-search", "directions": ["E"], "grid": [list(row) for row in rows], "words": [CAT], **more}


# Each with its game, the moves that win it, what is said of it, and the status of `check`.
PLAYABLE = {
    "par now beaten": (doublet("cat hat hot dot dog"), "ladder climb", "cot dot dog", "done in 3 steps", 1),
    "a word now gone": (doublet("cat cqt cqx"), "ladder climb", "cqt cqx", "not in the word list", 1),
    "its list not given": (doublet("cat cqt", custom_words=True), "ladder climb", "cqt", "Not verified", 0),
    "a fairness rule": (ladder("cat cot cut"), "ladder play", "cat cot cut", "both change letter 2", 1),
    "a word now blocked": (search("CATQ", "SHIT"), "search play", "cat", "blocked word", 1),
    "a word there twice": (search("CAT", "QQQ", "CAT"), "search play", "3,1,3,3", "can also be read", 1),
    "its block list not given": (search("CAT", custom_block=True), "search play", "cat", "Not verified", 0),
}
BROKEN = {
    "a step that is no step": (doublet("cat dog"), "ladder climb"),
    "a rung that is no step": (ladder("cat dog"), "ladder play"),
    "a word not in its grid": (search("COT"), "search play"),
}


@pytest.mark.parametrize("case", PLAYABLE)
def test_what_is_not_broken_is_used_with_a_notice(run, write, case):
    document, game, moves, notice, status = PLAYABLE[case]
    path = write("old.json", json.dumps(HEAD | document))
    played = run(*game.split(), path, stdin=moves.replace(" ", "\n") + "\n")
    assert any(won in played.stdout for won in ("You made it", "You completed", "You found every"))
    assert ("1 under par" in played.stdout) == (case == "par now beaten")
    for result in (played, run("export", path, "-o", "a.html"), run("book", path, "-o", "a.pdf")):
        assert (result.returncode, notice in result.stderr) == (0, True)
    assert run("check", path).returncode == status


@pytest.mark.parametrize("case", BROKEN)
def test_what_is_broken_is_refused(run, write, case):
    document, game = BROKEN[case]
    path = write("old.json", json.dumps(HEAD | document))
    for command in ([*game.split(), path], ["export", path], ["book", path, "-o", "a.pdf"]):
        assert run(*command).returncode == 1
