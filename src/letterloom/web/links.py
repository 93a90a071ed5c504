"""A puzzle as the end of a link: `1.`, then its document deflated and in URL-safe Base64."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress

from letterloom.api.reading import read_puzzle
from letterloom.errors import InputError
from letterloom.files.source import Source
from letterloom.kinds.document import to_json
from letterloom.kinds.puzzle import Puzzle

_VERSION = "1"
_UNPACKED_BYTES = 2**20


def to_link(puzzle: Puzzle) -> str:
    """The text that carries a puzzle."""
    return f"{_VERSION}.{urlsafe_b64encode(zlib.compress(to_json(puzzle).encode())).decode().rstrip('=')}"


def from_link(link: str) -> Puzzle:
    """The puzzle that a link carries, not yet checked."""
    version, _, packed = link.partition(".")
    if version.isdecimal() and version != _VERSION:
        raise InputError("This link was made by a later Letterloom: upgrade to play it.", option="link")
    inflater, document = zlib.decompressobj(), b""
    with suppress(ValueError, zlib.error):
        document = inflater.decompress(urlsafe_b64decode(packed + "=="), _UNPACKED_BYTES)
    if len(document) == _UNPACKED_BYTES:
        raise InputError("The puzzle in this link is over 1 MB, which is the limit.", option="link")
    if version != _VERSION or not inflater.eof:
        raise InputError("This link is damaged or cut short. Ask for it again, and copy all of it.", option="link")
    return read_puzzle(Source("The link", document))
