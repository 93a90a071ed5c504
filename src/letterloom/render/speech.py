"""What a page needs in order to speak a language: see render/player/language.js."""

from typing import Any

from letterloom.languages import Language


def speech(language: Language) -> dict[str, Any]:
    """Its code, its rules for typed letters, and any messages that it has. English needs none of them."""
    if not language.saved_as:
        return {}
    rules, messages = language.lettering, language.catalog.for_files(".js")
    lettering = {"capitals": dict(rules.capitals), "spelledOut": dict(rules.spelled_out)}
    return {"language": language.code, "lettering": lettering} | ({"messages": messages} if messages["forms"] else {})
