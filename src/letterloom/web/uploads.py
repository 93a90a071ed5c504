"""What users paste and upload.

The library takes a plain string for a file's path. So no string from a request is ever passed where a file may
go: it is read here, from memory, by the readers that the terminal uses.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from msgspec import Struct

from letterloom.errors import LetterloomError, Notify
from letterloom.files.source import Source

T = TypeVar("T")


class Form(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The JSON of a request, in which a misspelled key is refused."""


class File(Form, frozen=True):
    """An uploaded file. Its name gives its format and appears in messages."""

    name: str
    data: bytes
    encoding: str | None = None


Upload = str | File
"""Pasted text, or a file."""


@contextmanager
def blaming(option: str) -> Iterator[None]:
    """Lay any refusal at one field. Its mend is dropped unless it was already for that field."""
    try:
        yield
    except LetterloomError as error:
        if error.option != option:
            error.option, error.suggestion = option, None
        raise


def read(upload: Upload, reader: Callable[[Source], T], option: str, notify: Notify) -> T:
    """What a reader makes of the upload in a field."""
    file = upload if isinstance(upload, File) else File(name=f"Your {option}", data=upload.encode())
    with blaming(option):
        return reader(Source.of(file.name, file.data, file.encoding, notify))
