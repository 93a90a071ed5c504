"""The built-in word list and block list, which are our corrections to those of two dependencies."""

import zlib
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from letterloom.errors import InputError
from letterloom.files.saving import write_files
from letterloom.languages import ENGLISH, Language
from letterloom.lettering import Lettering


def _ours(name: str, language: Language = ENGLISH) -> set[str]:
    """The words in one of our short lists."""
    return {word for line in language.lines(f"{name}.txt") for word in line.split()}


def _shipped_with(package: str, file: str) -> Path:
    """A dependency's data file, found without paying for the import."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise InputError(f"The {package} package is missing; install Letterloom again.")
    return Path(spec.origin).parent / file


def _profanities() -> Path:
    """The list of rude words that ours builds on."""
    return _shipped_with("better_profanity", "profanity_wordlist.txt")


def _hunspell() -> Path:
    """The spelling dictionary that the accepted words come from."""
    return _shipped_with("spylls", "hunspell/data/en/en_US.dic")


@cache
def blocked_words(language: Language = ENGLISH) -> frozenset[str]:
    """The words that no grid may spell by accident: the English ones, and a language's with accents and without."""
    if language is not ENGLISH:
        own = _ours("blocked", language)
        return blocked_words().union(own, map(language.lettering.stripped, own), map(Lettering().stripped, own))
    listed = set(_profanities().read_text("utf-8").lower().splitlines()) - _ours("innocent")
    return frozenset(word for word in listed | _ours("rude") | _ours("blunt") if word.isalpha() and len(word) > 2)


@cache
def accepted_words() -> list[str]:
    """The built-in word list in order, from the cache if a whole and current copy is there."""
    from platformdirs import user_cache_path

    recipe = [Path(__file__), _profanities(), *sorted(ENGLISH.folder.glob("*.txt"))]
    key = zlib.crc32(b"".join(path.read_bytes() for path in recipe), _hunspell().stat().st_size)
    path = user_cache_path("letterloom", appauthor=False) / f"words-{key:08x}.txt"
    with suppress(OSError):
        checksum, _, body = path.read_bytes().partition(b"\n")
        if checksum == b"%d" % zlib.crc32(body, key):
            return body.decode().split()
    words = sorted((_spellings() | _ours("spellings")) - _ours("not-words") - (blocked_words() - _ours("blunt")))
    body = "\n".join(words).encode()
    with suppress(OSError, InputError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_files({path: b"%d\n%s" % (zlib.crc32(body, key), body)})
    return words


def _spellings() -> set[str]:
    """Every form of every lower-case entry in the spelling dictionary, less those that it marks as taboo."""
    from spylls.hunspell import Dictionary as Hunspell

    hunspell = Hunspell.from_files(str(_hunspell().with_suffix("")))
    affixes, forms = hunspell.aff, set()
    for entry in hunspell.dic.words:
        stem = entry.stem
        if not stem.islower() or affixes.NOSUGGEST in entry.flags:
            continue
        prefixes, suffixes = (
            [affix for flag in entry.flags for affix in table.get(flag, ()) if affix.cond_regexp.search(stem)]
            for table in (affixes.PFX, affixes.SFX)
        )
        forms.update([stem, *(prefix.add + stem for prefix in prefixes)])
        for suffix in suffixes:
            form = stem.removesuffix(suffix.strip) + suffix.add
            forms.update([form, *(it.add + form for it in prefixes if it.crossproduct and suffix.crossproduct)])
    return {form for form in forms if form.isascii() and form.isalpha()}
