"""Show where the working tree and a git revision differ on seeded commands and requests.

    python tests/compare_seeded.py REV

A seed holds only within a release, so this is not a test: it is for changes that should alter no output.
The status is 1 if anything differs.
"""

import argparse
import difflib
import hashlib
import io
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

import httpx
from released import PUZZLES

ROOT = Path(__file__).resolve().parents[1]
LETTERLOOM = [sys.executable, "-m", "letterloom"]
DIFF_LINES = 14

FILES = {
    "list.txt": "otter: A swimmer\nÉclair\nsea horse\nwhale: A giant\nWhale\ncrab\n",
    "words.txt": "cat\ncot\ncog\ndot\ndog\nhat\nhot\nelk\n",
    "clues.csv": "cat,A pet\ncot,A bed\ndot,A spot\ndog,It barks\nhot,Not cold\n",
    "lists.csv": "Pets,cat,dog,rabbit\nFruit,apple,pear,plum\n",
    "pairs.txt": "cat dog\ncat elk\ncat zzz\ncat\n",
    "mask.txt": ".##.##.\n#######\n.#####.\n...#...\n",
    "faulty.json": json.dumps(PUZZLES["doublet"]["document"] | {"par": 9}),
    **{f"{name}.json": json.dumps(it["document"]) for name, it in PUZZLES.items()},
}
SAVED = "word-search.json clue-ladder.json doublet.json"

# What follows " <<< " is typed, with a comma for Enter. Nothing here may end on a time limit.
COMMANDS = f"""
search make --theme ocean --seed 1 --key
search make --theme space --level easy --pick 8 --count 3 --seed 2 --json
search make --words list.txt --shape heart --message 'Well done' --seed 3 --json
search make --words list.txt --no-clues --lower --strip-accents --size 14x10 --block words.txt --seed 4
search make cat dog rabbit --shape mask.txt --size 14 --directions E,S,NW --title Pets --seed 5 --key
search make שלום כלב --level medium --seed 6 --json
search make --theme farm --count 2 --paper a4 --large-print --separate-key --seed 7 -o out.pdf
ladder make --seed 1 --key
ladder make --level easy --rungs 5 --letters 3 --count 3 --seed 2 --json
ladder make --start cold --end warm --level hard --clue 'cold: Brr' --seed 3 --json
ladder make --dictionary clues.csv --rungs 4 --letters 3 --seed 4 --key
ladder make --words words.txt --first-word --mark-changes --no-name-line --seed 5 -o out.pdf
ladder make --kind doublet --level hard --count 3 --seed 6 --json
ladder make --kind doublet --words words.txt --start cat --end dog --seed 7 -o out.html
export {SAVED} -o out.pdf
export {SAVED} --key -o out.txt
export {SAVED} -o out.json
export {SAVED} --key -o out.svg
export word-search.json -o out.png
export word-search.json -o out.ipuz
export word-search.json -o out.html
book --theme pets,space --ladders 2 --doublets 2 --easy-to-hard --seed 1 --save-puzzles out.json --json -o out.pdf
book lists.csv doublet.json --count 4 --trim 6x9 --title Rain --author Zoë --first-word --seed 2 -o out.pdf
ladder play --seed 1 <<< 4,4,?,?,?3,zz,zzzz
ladder play clue-ladder.json --lives 2 <<< zzzz,ward,?,cold,cord,card
ladder climb cat dog <<< cog,czt,hat,hit,<,?,hot,dot,dog
ladder climb --level easy --seed 2 <<< ?,!
ladder climb --date 2030-01-31 <<< ?,!
ladder explore words.txt <<< cat,dog,zzz,cat,elk,
search play --seed 1 <<< ,while,for,int
search play --theme pets --seed 2 <<< 1 1 1 4,cat,!
search play word-search.json <<< otter,zebra,éclair,sea horse
ladder solve black white --all --limit 5
ladder solve cat horse --moves change,add,drop,anagram --avoid cot --json
ladder solve --pairs pairs.txt --words words.txt --long --json
ladder solve cat dog --words words.txt --longest
ladder stats --letters 3
search solve word-search.json --json
search solve CATS$OXEA$WENT$STAR
search themes
check {SAVED} faulty.json own-words.json
search make hippopotamus cat --size 5 --seed 1
search make --theme ocaen
ladder make --start cat --end warm
ladder solve cold zzzz
export faulty.json -o out.pdf
export missing.json -o out.doc
""".strip().splitlines()

PETS = {"kind": "word-search", "words": FILES["list.txt"], "seed": 1}
REQUESTS = [
    ("choices", None),
    ("make", PETS | {"shape": "heart", "message": "Hello", "lower_case": True}),
    ("make", {"kind": "clue-ladder", "level": "easy", "seed": 2}),
    ("make", {"kind": "doublet", "letters": 3, "seed": 3}),
    ("make", {"kind": "daily", "date": "2030-01-31"}),
    ("make", {"kind": "keywords", "seed": 4}),
    ("open", {"link": PUZZLES["hebrew-ladder"]["link"]}),
    ("ladder/solve", {"start": "cold", "end": "warm"}),
    ("search/solve", {"grid": "CAT$OXE$WEN", "words": "cat, cow, dog"}),
    ("export", {"recipe": PETS, "count": 2, "format": "svg"}),
    ("export", {"puzzle": PUZZLES["clue-ladder"]["document"], "paper": "a4", "first_word": True}),
    ("book", {"lists": FILES["lists.csv"], "ladders": 1, "doublets": 1, "seed": 5}),
    ("make", PETS | {"size": 3}),
    ("make", {"kind": "doublet", "rungs": "four"}),
    ("open", {"link": "1.abc"}),
    ("open", {"file": FILES["faulty.json"]}),
]
HEADERS = ["content-type", "content-disposition", "letterloom-notices"]


def lines_of(name, data):
    """Bytes as lines to compare. An archive holds the time, so its files stand for it."""
    if data.startswith(b"PK\x03\x04"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return [line for member in archive.namelist() for line in lines_of(member, archive.read(member))]
    try:
        text = data.decode()
    except UnicodeError:
        return [f"{name}: {len(data)} bytes, SHA-256 {hashlib.sha256(data).hexdigest()}"]
    # JSON and SVG come as one long line, in which a difference would be lost.
    return [f"{name}: {part}" for line in text.split("\n") for part in re.findall(r".{1,100}[,>]|.{1,100}|^$", line)]


def run_command(command, folder, env):
    """The status, the output and the new files of one command."""
    folder.mkdir()
    for name, text in FILES.items():
        (folder / name).write_text(text, "utf-8")
    line, _, typed = command.partition(" <<< ")
    stdin = (typed.replace(",", "\n") + "\n").encode()
    done = subprocess.run([*LETTERLOOM, *shlex.split(line)], input=stdin, capture_output=True, cwd=folder, env=env)
    made = {path.name: path.read_bytes() for path in sorted(folder.iterdir()) if path.name not in FILES}
    parts = {"stdout": done.stdout, "stderr": done.stderr, **made}
    return [f"status: {done.returncode}", *(line for part in parts.items() for line in lines_of(*part))]


def run_requests(folder, env):
    """The status, headers and body of each reply, from a server of its own."""
    serve = [*LETTERLOOM, "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(serve, cwd=folder, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            if not (address := re.search(r"http\S+", server.stdout.readline())):
                sys.exit(f"The server of {env['PYTHONPATH']} did not start.")
            with httpx.Client(base_url=address[0], timeout=120, trust_env=False) as client:
                for route, values in REQUESTS:
                    reply = client.request("POST" if values else "GET", f"/api/{route}", json=values)
                    headers = [f"{name}: {reply.headers.get(name)}" for name in HEADERS]
                    yield [f"status: {reply.status_code}", *headers, *lines_of("body", reply.content)]
        finally:
            server.terminate()


def outcomes(tree, folder):
    """What every case gives with the code of one tree."""
    folder.mkdir()
    env = {**os.environ, "PYTHONPATH": str(tree / "src"), "XDG_CACHE_HOME": str(folder / "cache"), "COLUMNS": "100"}
    where = [sys.executable, "-c", "import letterloom; print(letterloom.__file__)"]
    if not subprocess.check_output(where, cwd=folder, env=env, text=True).startswith(env["PYTHONPATH"]):
        sys.exit(f"Python does not take letterloom from {env['PYTHONPATH']}.")
    commands = [run_command(command, folder / str(number), env) for number, command in enumerate(COMMANDS)]
    return [*commands, *run_requests(folder, env)]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("revision", metavar="REV")
    revision = parser.parse_args().revision
    packed = subprocess.run(["git", "archive", "--format=zip", revision, "src"], cwd=ROOT, stdout=subprocess.PIPE)
    if packed.returncode:
        sys.exit(2)
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(2) as pool:
        folder = Path(name)
        zipfile.ZipFile(io.BytesIO(packed.stdout)).extractall(folder / "tree")
        before, after = pool.map(outcomes, [folder / "tree", ROOT], [folder / "before", folder / "after"])
    cases = [*COMMANDS, *(f"/api/{route} {json.dumps(values):.100}" for route, values in REQUESTS)]
    changed = [(case, old, new) for case, old, new in zip(cases, before, after, strict=True) if old != new]
    for case, old, new in changed:
        diff = difflib.unified_diff(old, new, revision, "working tree", n=1, lineterm="")
        print(case, *islice(diff, DIFF_LINES), sep="\n    ", end="\n\n")
    print(f"{len(changed)} of {len(cases)} differ.")
    sys.exit(bool(changed))


if __name__ == "__main__":
    main()
