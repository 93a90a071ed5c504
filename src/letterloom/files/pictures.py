"""The built-in pictures of words, for children who cannot yet read.

The table has a word in lower case, a tab and a character on each line. It is written out, because the names that
Unicode gives its emoji often mean another sense of the word.
"""

from functools import cache

from letterloom.languages import ENGLISH, Language


@cache
def _pictures(language: Language) -> dict[str, str]:
    """The character for each word that has one."""
    return dict(line.split("\t") for line in language.lines("pictures.tsv"))


def picture_of(text: str, language: Language = ENGLISH) -> str | None:
    """The character that shows this word or phrase when set in the font Noto Emoji, if there is one."""
    return _pictures(language).get(" ".join(text.lower().split()))
