"""A language's translations, read from a gettext PO file. What it lacks stays English."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

_CYCLE = 100  # every plural rule repeats by hundreds, once past the first


class Catalog:
    """The translations in one file."""

    def __init__(self, path: Path) -> None:
        """Read the file, if there is one."""
        self._forms: dict[str, list[str]] = {}
        self._used_in: dict[str, set[str]] = {}
        self._form_for: Callable[[int], int] = lambda n: int(n != 1)
        if not path.is_file():
            return
        from gettext import c2py

        import polib

        file = polib.pofile(str(path))
        self._form_for = c2py(file.metadata["Plural-Forms"].partition("plural=")[2].rstrip("; "))
        for entry in file.translated_entries():
            self._forms[entry.msgid] = [*entry.msgstr_plural.values()] or [entry.msgstr]
            self._used_in[entry.msgid] = {Path(name).suffix for name, _ in entry.occurrences}

    def translated(self, text: str) -> str:
        """A message in this language."""
        return self._forms.get(text, [text])[0]

    def counted(self, one: str, many: str, n: int) -> str:
        """The form of a message that goes with a number."""
        return self._forms[one][self._form_for(n)] if one in self._forms else one if n == 1 else many

    def for_files(self, suffix: str) -> dict[str, Any]:
        """The messages that templates or scripts use, as JSON, and which form goes with each number under 200."""
        forms = {text: forms for text, forms in self._forms.items() if suffix in self._used_in[text]}
        return {"forms": forms, "plurals": "".join(str(self._form_for(n)) for n in range(2 * _CYCLE)) if forms else ""}
