"""A puzzle as one web page that plays offline, with the same player as the app."""

import html
import json
import re
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any

from letterloom.letters import printable

PLAYER = Path(__file__).parent / "player"


def style_sheet(folders: Iterable[Path]) -> str:
    """The styles that all players share, and then those of the kinds in these folders."""
    paths = [*sorted(PLAYER.glob("*.css")), *(folder / "style.css" for folder in folders)]
    return "".join(path.read_text("utf-8") for path in paths)


def playable_page(game: dict[str, Any], folder: Path) -> str:
    """The page for a game of the kind in a folder. Its policy allows its own script and style, and no request."""
    style, script = style_sheet([folder]), _inlined(folder / "player.js", set())
    script += 'document.querySelector("main").append(play(JSON.parse(document.getElementById("game").text)));\n'
    # With no "<" in it, no title or clue can close the element.
    data = json.dumps(game, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    policy = f"default-src 'none'; img-src data:; style-src {_digest(style)}; script-src {_digest(script)}"
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{html.escape(printable(game["puzzle"]["title"].strip()) or "Puzzle")}</title>
<link rel="icon" href="data:,">
<style>{style}</style>
</head>
<body>
<main><noscript>This puzzle needs JavaScript. Open the file in a web browser.</noscript></main>
<footer>Made with Letterloom</footer>
<script type="application/json" id="game">{data}</script>
<script type="module">{script}</script>
</body>
</html>
"""


def _inlined(module: Path, done: set[Path]) -> str:
    """A module after those that it imports, less their imports and exports. So top-level names must all differ."""
    if module in done:
        return ""
    done.add(module)
    source = module.read_text("utf-8")
    imports = re.findall(r'^import [^;]*"(\./|\.\./\.\./render/player/)(.+)";$', source, re.MULTILINE)
    before = [_inlined((module.parent if where == "./" else PLAYER) / name, done) for where, name in imports]
    return "".join([*before, re.sub(r"^import [^;]*;\n|^export ", "", source, flags=re.MULTILINE)])


def _digest(text: str) -> str:
    """How a content security policy names an inline script or style."""
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
