"""A puzzle as one web page that plays offline, with the same player as the app."""

import html
import json
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from typing import Any

from letterloom.document import Puzzle, to_document
from letterloom.ladder.puzzle import ClueLadder, Doublet
from letterloom.letters import cells, is_right_to_left, printable
from letterloom.render.wording import instructions, label, listed
from letterloom.search.grid import Grid
from letterloom.search.puzzle import WordSearch

PLAYER = Path(__file__).parent / "player"

# For each kind: the function that plays it, its style sheet, and its modules, each after those that it imports.
_PARTS = {
    WordSearch: ("playSearch", "search", ["board", "marking", "search"]),
    ClueLadder: ("playClues", "ladder", ["tiles", "clues"]),
    Doublet: ("playDoublet", "ladder", ["tiles", "doublet"]),
}


def playable(puzzle: Puzzle, to_go: dict[str, int] | None) -> dict[str, Any]:
    """What the player takes: the document, and all that it would otherwise need a rule of ours to work out."""
    display: dict[str, Any] = {"instructions": instructions(puzzle)}
    if isinstance(puzzle, WordSearch):
        grid = Grid.from_rows(puzzle.grid)
        length = len(cells(puzzle.message or "", puzzle.strip_accents))
        spare = grid.leftover((word.start, word.end) for word in puzzle.words)[:length]
        display["entries"] = [{"label": label(it), "text": it.text, "cells": it.cells} for it in listed(puzzle)]
        display["messageCells"] = [divmod(index, grid.width + 1) for index in spare]
        sample = "".join(word.text for word in puzzle.words)
    else:
        display["toGo"] = to_go
        sample = puzzle.start if isinstance(puzzle, Doublet) else "".join(rung.word for rung in puzzle.rungs)
    display["dir"] = "rtl" if is_right_to_left(sample) else "ltr"
    return {"puzzle": to_document(puzzle), "display": display}


def playable_page(puzzle: Puzzle, to_go: dict[str, int] | None) -> str:
    """The page. Its policy allows its own script and style, and no request at all."""
    play, sheet, modules = _PARTS[type(puzzle)]
    style = "".join((PLAYER / f"{name}.css").read_text("utf-8") for name in ("base", sheet))
    script = "".join(map(_inlined, ["dom", "storage", "session", *modules]))
    script += f'document.querySelector("main").append({play}(JSON.parse(document.getElementById("game").text)));\n'
    # With no "<" in it, no title or clue can close the element.
    game = json.dumps(playable(puzzle, to_go), ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    policy = f"default-src 'none'; img-src data:; style-src {_digest(style)}; script-src {_digest(script)}"
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{html.escape(printable(puzzle.title.strip()) or "Puzzle")}</title>
<link rel="icon" href="data:,">
<style>{style}</style>
</head>
<body>
<main><noscript>This puzzle needs JavaScript. Open the file in a web browser.</noscript></main>
<footer>Made with Letterloom</footer>
<script type="application/json" id="game">{game}</script>
<script type="module">{script}</script>
</body>
</html>
"""


def _inlined(module: str) -> str:
    """A module without its imports and exports. So the player's top-level names must all differ."""
    source = (PLAYER / f"{module}.js").read_text("utf-8")
    return re.sub(r"^import [^;]*;\n|^export ", "", source, flags=re.MULTILINE)


def _digest(text: str) -> str:
    """How a content security policy names an inline script or style."""
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
