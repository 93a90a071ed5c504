"""The commands that are not the classic dialogues: their JSON, their exit status, and their manners."""

import json
import os
import resource
import signal
import subprocess
import sys

import click
import pexpect
import pytest

import letterloom
from letterloom.cli.main import letterloom as root


def commands(group=root, path=()):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        yield (*path, name), command
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))


def test_every_command_has_an_example_in_its_help():
    for path, command in commands():
        assert "letterloom " + " ".join(path) in command.help


def test_version_and_bare_help(run):
    assert run("--version").stdout == f"letterloom {letterloom.__version__}\n"
    assert (run().returncode, "Commands:" in run().stdout) == (0, True)


def test_shell_completion(run):
    env = {"_LETTERLOOM_COMPLETE": "bash_complete", "COMP_WORDS": "letterloom ladder s", "COMP_CWORD": "2"}
    assert run(env=env).stdout == "plain,sort\nplain,solve\nplain,stats\n"


def test_solve_as_json(run):
    assert run("ladder", "solve", "ADORE", "scorn", "--json").json == [
        {"start": "adore", "end": "scorn", "steps": 3, "ladder": ["adore", "adorn", "acorn", "scorn"]}
    ]
    result = run("ladder", "solve", "aloof", "white", "--json")
    assert (result.returncode, result.json[0]["steps"], result.json[0]["ladder"]) == (1, None, None)


def test_solve_with_all_avoid_moves_and_long(run, write):
    solve = ["ladder", "solve", "--json", "--words", write("w.txt", "cat\ncot\ncog\ndog\ndot\ncats\nact\n")]
    [answer] = run(*solve, "cat", "dog", "--all", "--limit", 1).json
    assert (answer["count"], answer["ladders"]) == (2, [answer["ladder"]])
    assert run(*solve, "cat", "dog", "--avoid", "COG").json[0]["ladder"] == ["cat", "cot", "dot", "dog"]
    assert run(*solve, "act", "cats", "--moves", "anagram,add").json[0]["ladder"] == ["act", "cat", "cats"]
    for flag in ("--long", "--longest"):
        [answer] = run(*solve, "cat", "cog", flag).json
        assert (answer["steps"], answer["upper_bound"], answer["optimal"]) == (4, 4, True)
    assert "4 steps\nThis is optimal" in run("ladder", "explore", "w.txt", "--long", stdin="cat\ncog\n").stdout


def test_ctrl_c_during_a_proof_prints_the_best_so_far():
    args = ["-m", "letterloom", "ladder", "solve", "black", "white", "--longest", "--moves", "change,add,drop"]
    child = pexpect.spawn(sys.executable, args, env={**os.environ, "TERM": "xterm"}, encoding="utf-8", timeout=90)
    child.expect("steps so far")
    child.sendintr()
    assert "No ladder can have more than" in child.read()
    assert child.wait() == 130


def test_a_bad_pair_gets_its_own_line_and_the_rest_go_on(run):
    result = run(
        "ladder", "solve", "--pairs", "-", "--json", stdin="cat,cot\nlonely\nzzz cat\n\naloof white\nCat\tdog\n"
    )
    assert [(it["steps"], "error" in it) for it in result.json] == [
        (1, False),
        (None, True),
        (None, True),
        (None, False),
        (3, False),
    ]
    assert result.returncode == 2


def test_stats_as_json_and_as_a_table(run, write):
    write("w.txt", "cat\ncot\ncog\nemu\nbird\n")
    three, four = run("ladder", "stats", "--words", "w.txt", "--json").json
    assert list(three.values()) == [3, 4, 2, 2, 1, 3, 2, ["cat", "cog"]]
    assert four["hardest_pair"] is None
    assert "cat cog" in run("ladder", "stats", "--words", "w.txt").stdout


def test_search_solve(run, write):
    write("g.txt", "C A T\nX Q Z\n")
    result = run("search", "solve", "g.txt", "cat", "dog", "--json")
    found = [{"word": "cat", "start": [0, 0], "end": [0, 2], "direction": "E"}]
    assert (result.json, result.returncode) == ([{"found": found, "missing": ["dog"], "leftover": "XQZ"}], 1)
    assert run("search", "solve", "c a t$x q z").stdout == "cat: row 1, column 1, E\nLeftover letters: XQZ\n"


@pytest.mark.parametrize("extra", [[], ["--shape", "heart", "--message", "Hello"], ["--lower", "--shape", "ring"]])
def test_our_own_text_output_can_be_solved(run, extra):
    make = ["search", "make", "--theme", "ocean", "--seed", 1, *extra]
    run(*make, "-o", "p.txt")
    solved = run("search", "solve", "p.txt", "--json")
    assert {it["word"] for it in solved.json[0]["found"]} == {
        it["text"] for it in run(*make, "--json").json[0]["words"]
    }
    assert solved.returncode == 0


def test_a_saved_word_search_is_played_by_place_or_by_name(run):
    [puzzle] = run("search", "make", "tin", "platinum", "--message", "Bravo", "--json", "-o", "p.json").json
    place = " ".join(str(n + 1) for n in puzzle["words"][0]["start"] + puzzle["words"][0]["end"])
    out = run("search", "play", "p.json", stdin=f"gold\n1 1 99 99\n{place}\ntin\nPlatinum\n").stdout
    assert all(
        part in out
        for part in [
            '"GOLD" not found',
            '"TIN" found!',
            "found already",
            "those two ends",
            "Still to find (1)",
            "Bravo",
        ]
    )


def test_saved_ladders_are_played(run):
    [ladder] = run("ladder", "make", "--json", "-o", "l.json").json
    out = run("ladder", "play", "l.json", stdin="\n".join(rung["word"] for rung in ladder["rungs"])).stdout
    assert "You completed the ladder!" in out
    [doublet] = run("ladder", "make", "--kind", "doublet", "--json", "-o", "d.json").json
    assert "right on par!" in run("ladder", "climb", "d.json", stdin="\n".join(doublet["solution"][1:])).stdout


def test_a_climb_with_slips_undo_and_a_hint(run):
    out = run("ladder", "climb", "cat", "dog", stdin="dog\nbat\nundo\ncot\ndot\ndon\n?\ndog\n").stdout
    assert "DOG changes more than one letter of CAT." in out
    assert "Try DOG. From here it takes 1 step." in out
    assert "CAT COT DOT DON DOG\nYou made it in 4 steps, 1 over par, with 1 hint!" in out


def test_the_daily_result_spoils_nothing(run):
    climb = ["ladder", "climb", "--date", "2027-03-01"]
    solution = run(*climb, stdin="!\n").stdout.split("One shortest ladder: ")[1].splitlines()[0].split()
    result = run(*climb, stdin="\n".join(solution[1:])).stdout.split("\n\n")[-1]
    steps = len(solution) - 1
    assert result == f"Letterloom doublet 2027-03-01: {steps} steps, right on par\n{'🟩' * steps}\n"


@pytest.mark.parametrize(
    "args",
    [
        "search make --theme space --shape star --message stars --count 3",
        "search make क्षति भारत पानी ox",
        "ladder make --count 20",
        "ladder make --start cold --end warm --rungs 8",
        "ladder make --kind doublet --count 5",
    ],
)
def test_one_seed_gives_one_result_under_any_hash_seed(run, args):
    first, second = (run(*args.split(), "--json", "--seed", 7, env={"PYTHONHASHSEED": n}).json for n in "12")
    assert first == second != []


def test_check_names_each_fault_and_goes_on_past_a_bad_file(run, write):
    [puzzle] = run("search", "make", "cat", "dog", "--json", "-o", "good.json").json
    puzzle["words"][0]["text"] = "cow"
    write("bad.json", json.dumps(puzzle))
    assert (run("check", "good.json").returncode, run("check", "good.json", "bad.json").returncode) == (0, 1)
    result = run("check", "missing.json", "bad.json", "--json")
    assert (result.returncode, result.json[0]["ok"]) == (2, False)
    assert '"cow" is not at' in result.json[0]["faults"][0]
    assert run("export", "bad.json", "-o", "bad.txt").returncode == 1


@pytest.mark.parametrize(
    ("args", "status", "cause"),
    [
        ("ladder solve a b --words nope.txt", 2, "nope.txt: there is no such file"),
        ("ladder explore .", 2, "a folder"),
        ("ladder explore empty.txt", 2, "empty.txt: there are no"),
        ("ladder play cat.png", 2, "cat.png: this is a picture"),
        ("ladder solve cat", 2, "two words"),
        ("ladder solve cat dog --moves hop", 2, '"hop"'),
        ("ladder solve cat dog --long --seconds nan", 2, "nan"),
        ("ladder make --count 1001", 2, "1,000"),
        ("ladder make --start aloof --end white", 1, "aloof"),
        ("search make cat --size 201", 2, "200"),
        ("search make cat --size big", 2, '"big"'),
        ("search make cat --directions up", 2, '"UP"'),
        ("search make cat --shape blob", 2, "circle"),
        ("search make --theme animls", 2, "try --theme animals"),
        ("search make cat -o out.doc", 2, ".pdf"),
        ("search make cat -o nowhere/out.txt", 2, "no folder nowhere"),
        ("search make elephant --size 5 -o out.txt", 1, "try --size 8"),
        ("search make --words list.txt -o ./list.txt", 2, "also an input"),
        ("search make --words list.txt --encoding klingon", 2, "klingon"),
        ("search frobnicate", 2, "frobnicate"),
    ],
)
def test_a_refusal_is_one_line_and_changes_no_file(run, write, tmp_path, args, status, cause):
    files = {"empty.txt": b"", "cat.png": b"\x89PNG\r\n\x1a\n", "list.txt": b"cat\ndog\n"}
    for name, data in files.items():
        write(name, data)
    result = run(*args.split())
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (status, "", 1)
    assert cause in result.stderr
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == files


def test_escape_codes_stay_text(run, write):
    write("w.txt", "cat: \x1b[2Jpet\ndog: =1+1 \x9b0m\n")
    for extra in ([], ["--json"]):
        out = run("search", "make", "--words", "w.txt", "--title", "\x1b]0;x\x07<b>", *extra).stdout
        assert not set(out) & set("\x1b\x07\x9b")
        assert "[2Jpet" in out


def test_a_full_disk_leaves_the_earlier_file_whole(run, write, tmp_path):
    def tiny_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    earlier = write("p.json", "precious")
    result = run("search", "make", "cat", "-o", "p.json", preexec_fn=tiny_disk)
    assert (result.returncode, "p.json: cannot be saved" in result.stderr) == (2, True)
    assert (earlier.read_text(), list(tmp_path.iterdir())) == ("precious", [earlier])


def test_a_kill_during_a_save_leaves_the_earlier_file_whole(write):
    earlier = write("p.json", "precious")
    script = "import os, sys, letterloom as L; os.fsync = lambda fd: os._exit(9); L.save(L.make_ladder(), sys.argv[1])"
    assert subprocess.run([sys.executable, "-c", script, earlier]).returncode == 9
    assert earlier.read_text() == "precious"


@pytest.mark.parametrize("args", ["search themes --json", "ladder solve cat dog", "--help"])
def test_a_closed_pipe_is_silent(args):
    reading, writing = os.pipe()
    os.close(reading)
    env = {**os.environ, "PYTHONUNBUFFERED": ""}
    done = subprocess.run(
        [sys.executable, "-m", "letterloom", *args.split()], stdout=writing, stderr=subprocess.PIPE, env=env
    )
    os.close(writing)
    assert done.stderr == b""


def test_an_ascii_locale(run):
    env = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert run("search", "make", "кошка", "--json", env=env).json[0]["words"][0]["text"] == "кошка"
    assert run("search", "make", "кошка", "--title", "é", "-o", "é.txt", env=env).returncode == 0
    assert run("ladder", "climb", "--daily", stdin="é\n!\n", env=env).returncode == 0


@pytest.mark.parametrize("args", ["search make --theme space --key", "search themes", "search solve CAT$DOG", "--help"])
def test_a_narrow_terminal(args):
    child = pexpect.spawn(sys.executable, ["-m", "letterloom", *args.split()], dimensions=(5, 8), encoding="utf-8")
    assert "Traceback" not in child.read()
    assert child.wait() == 0


def test_words_as_arguments_may_be_files_lists_or_phrases(run, write):
    write("list.txt", "emu\nfox\n")
    [puzzle] = run("search", "make", "list.txt", "cat,", "dog,gnu", "Washington, D.C.", "--json").json
    assert [word["text"] for word in puzzle["words"]] == ["emu", "fox", "cat", "dog", "gnu", "Washington, D.C."]


def test_a_puzzle_string_can_be_the_argument_of_search_play(run):
    assert '"CAT" found reversed!' in run("search", "play", "T A C$X Y Z", stdin="cat\n").stdout
