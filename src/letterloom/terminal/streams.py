"""The standard streams, made to behave alike on every system."""

import io
import os
import sys


def prepare_streams() -> None:
    """Stand in for closed outputs, and make files and pipes UTF-8. A terminal keeps its own encoding."""
    if sys.stdout is None:
        sys.stdout = _nowhere(os.O_RDONLY)  # writing fails, so that an answer is not lost in silence
    if sys.stderr is None:
        sys.stderr = _nowhere(os.O_WRONLY)
    _recode(sys.stdin, "utf-8-sig", "replace")  # PowerShell may begin a pipe with a byte order mark
    _recode(sys.stdout, "utf-8", "backslashreplace")
    _recode(sys.stderr, "utf-8", "backslashreplace")


def _nowhere(access: int) -> io.TextIOWrapper:
    """A stream to the null device, which takes what is written only if opened for writing."""
    return open(os.open(os.devnull, access), "w", encoding="utf-8", closefd=False)


def _recode(stream: object, encoding: str, errors: str) -> None:
    """Set how a stream treats bad characters and, if it is redirected, its encoding."""
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding=None if stream.isatty() else encoding, errors=errors)
