"""Find every message in the source. Run `python tests/messages.py [CODE]` to bring the PO files up to date.

A message is the string literal, or for a plural the two, that begins one of these calls:

    Python               language.say("...")   language.plural("...", "...", n)   message("...")
    JavaScript           t("...")              tn("...", "...", n)
    typst                t("...")
"""

import ast
import json
import re
import sys
from pathlib import Path

import polib

SOURCE = Path(__file__).parents[1] / "src/letterloom"
STRING = r'"(?:[^"\\]|\\.)*"'


def calls_in(path):
    text = path.read_text("utf-8")
    if path.suffix != ".py":
        for name, one, many in re.findall(rf"(?<![\w.])(tn?)\(\s*({STRING})(?:,\s*({STRING}))?", text):
            yield json.loads(one), json.loads(many) if name == "tn" else ""
        return
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Call):
            is_marked = getattr(node.func, "id", None) == "message"
            count = 1 if is_marked else {"say": 1, "plural": 2}.get(getattr(node.func, "attr", None), 0)
            strings = [it.value for it in node.args[:count] if isinstance(it, ast.Constant)]
            if count and len(strings) == count:
                yield strings[0], strings[1] if count == 2 else ""


def template():
    """Every message, with the files that use it."""
    file, entries = polib.POFile(wrapwidth=0), {}
    for path in sorted(it for it in SOURCE.rglob("*") if it.suffix in (".py", ".js", ".typ")):
        for one, many in dict.fromkeys(calls_in(path)):
            entry = entries.setdefault(one, polib.POEntry(msgid=one, msgid_plural=many))
            entry.occurrences.append((path.relative_to(SOURCE).as_posix(), ""))
    file.extend(entries.values())
    return file


def update(path):
    """Add new messages to a PO file, and drop those that are gone."""
    new, old = template(), polib.pofile(path) if path.exists() else polib.POFile()
    usual = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": "nplurals=2; plural=(n != 1);"}
    new.header, new.metadata = old.header, usual | {"Language": path.parent.name} | old.metadata
    forms = int(re.search(r"nplurals=(\d)", new.metadata["Plural-Forms"])[1])
    for entry in new:
        known = old.find(entry.msgid) or entry
        if entry.msgid_plural:
            entry.msgstr_plural = {form: known.msgstr_plural.get(form, "") for form in range(forms)}
        else:
            entry.msgstr = known.msgstr
    new.save(path)
    print(f"{path}: {len(new.untranslated_entries())} of {len(new)} to translate")


if __name__ == "__main__":
    named = [SOURCE / "languages" / code / "messages.po" for code in sys.argv[1:]]
    for path in named or sorted(SOURCE.glob("languages/*/messages.po")):
        update(path)
