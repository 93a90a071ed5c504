"""What 1.0.0 does is kept for good. These tests use only public names and the command, and so outlast any move.

`data/released/` was recorded from that release: never edit or regenerate it. Later releases may add to all of this.
"""

import inspect
import json
from pathlib import Path

import pytest
from released import DATA, DEFAULTS, PUZZLES, SHAPES, shape_of

import letterloom

WORDS = {"otter": "A swimmer", "Éclair": None, "sea horse": None}
FILES = {
    "list.txt": "otter: A swimmer\nÉclair\nsea horse\n",
    "words.txt": "cat\ncot\ncog\ndot\ndog\nhat\nhot\nelk\n",
    "pairs.txt": "cat dog\ncat elk\ncat zzz\ncat\n",
    "faulty.json": json.dumps(PUZZLES["doublet"]["document"] | {"par": 9}),
    **{f"{name}.json": json.dumps(it["document"]) for name, it in PUZZLES.items()},
}
SAVED = "word-search.json clue-ladder.json doublet.json"
JSON_COMMANDS = [
    "ladder solve --pairs pairs.txt --words words.txt",
    "ladder solve --pairs pairs.txt --words words.txt --all",
    "ladder solve --pairs pairs.txt --words words.txt --long",
    "ladder solve cat dog --words words.txt --longest",
    "ladder stats --words words.txt",
    "ladder make --seed 1",
    "ladder make --kind doublet --words words.txt --start cat --end dog --seed 1",
    "search make --words list.txt --shape heart --message Hello --strip-accents --block words.txt --seed 1",
    "search solve CAT$OXE$WEN cat dog",
    "search themes",
    "check doublet.json faulty.json own-words.json",
    f"export {SAVED}",
    "book doublet.json --seed 1 -o book.pdf",
]


@pytest.fixture(autouse=True)
def files(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        write(name, text)


def default_of(name, parameter):
    """A default as JSON. Which function it is, where it is a function, is not public."""
    value = letterloom
    for part in name.split("."):
        value = getattr(value, part)
    default = inspect.signature(value).parameters[parameter].default
    assert default is not inspect.Parameter.empty, f"{name} now requires {parameter}"
    return "(a function)" if callable(default) else json.loads(json.dumps(default))


def as_released(name, *args, **given):
    """Call a function with every released default spelled out."""
    spelled = {key: value for key, value in DEFAULTS[name].items() if value not in (None, "(a function)")}
    return getattr(letterloom, name)(*args, **spelled | given)


def test_the_library_keeps_its_defaults():
    assert {name: {key: default_of(name, key) for key in keys} for name, keys in DEFAULTS.items()} == DEFAULTS


# A switch has no flag for "off", so these commands are held against the library, where off can be named.
@pytest.mark.parametrize(
    ("command", "make"),
    [
        ("search make --words list.txt --seed 1", lambda: as_released("make_search", words=WORDS, seed=1)),
        ("ladder make --seed 1", lambda: as_released("make_ladder", rungs=6, letters=4, seed=1)),
        ("ladder make --kind doublet --seed 1", lambda: as_released("make_doublet", seed=1)),
        (f"export {SAVED}", lambda: [letterloom.load(name) for name in SAVED.split()]),
    ],
    ids=["word-search", "clue-ladder", "doublet", "export"],
)
def test_a_worksheet_command_keeps_its_defaults(run, command, make):
    assert run(*command.split(), "-o", "bare.pdf").returncode == 0
    as_released("save", make(), "named.pdf", key=True)
    assert Path("bare.pdf").read_bytes() == Path("named.pdf").read_bytes()


@pytest.mark.filterwarnings("ignore::letterloom.Notice")
def test_the_book_command_keeps_its_defaults(run):
    assert run("book", "clue-ladder.json", "--theme", "pets", "--seed", 1, "-o", "bare.pdf").returncode == 0
    book = as_released("make_book", sources=["clue-ladder.json"], theme="pets", level="hard", seed=1)
    assert Path("bare.pdf").read_bytes() == book.pdf


@pytest.mark.parametrize(
    ("command", "defaults", "typed"),
    [
        (f"export {SAVED}", "--no-key", ""),
        ("ladder solve cat dog --all", "--moves change", ""),
        ("ladder solve cat dog --long --words words.txt", "--seed 0", ""),
        ("ladder play --rungs 4 --letters 4 --seed 1", "--lives 1 --level medium", "zzzz\nqqqq\n"),
        ("ladder climb --seed 1", "--level medium", "!\n"),
        ("search play --theme pets --seed 1", "--level medium", "!\n"),
        ("search solve CATS$OXEA$WENT$STAR", "--min-length 3 --directions N,NE,E,SE,S,SW,W,NW", ""),
    ],
)
def test_leaving_out_a_flag_is_naming_its_released_default(run, command, defaults, typed):
    bare, named = (run(*line.split(), stdin=typed) for line in (command, f"{command} {defaults}"))
    assert bare.stdout
    assert (bare.returncode, bare.stdout) == (named.returncode, named.stdout)


def test_all_lists_a_hundred_ladders(run, write):
    write("bits.txt", "\n".join(f"{number:05b}".replace("0", "a").replace("1", "b") for number in range(32)))
    [answer] = run("ladder", "solve", "aaaaa", "bbbbb", "--words", "bits.txt", "--all", "--json").json
    assert (answer["count"], len(answer["ladders"])) == (120, 100)


def test_the_port_that_shared_links_name_is_still_offered(run):
    assert "8765" in run("serve", "--help").stdout


@pytest.mark.parametrize("command", JSON_COMMANDS)
def test_json_output_keeps_its_keys_and_types(run, command):
    assert set(SHAPES[command]) - shape_of(run(*command.split(), "--json").json) == set()


def test_a_released_ipuz_file_opens_whole():
    letterloom.save(letterloom.load(DATA / "word-search.ipuz"), "opened.json")
    assert json.loads(Path("opened.json").read_text("utf-8")) == PUZZLES["word-search"]["document"]
