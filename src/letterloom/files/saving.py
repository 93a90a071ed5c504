"""Saving that never leaves a file half written, and temporary folders that never stay."""

import os
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from letterloom.errors import InputError
from letterloom.files.source import PathLike

if TYPE_CHECKING:
    from tempfile import TemporaryDirectory


class Scratch:
    """Temporary folders. A pool gives its workers a prefix of their own, to find what a killed one leaves."""

    prefix = "letterloom-"

    @classmethod
    def folder(cls) -> "TemporaryDirectory[str]":
        """A new folder, for a `with` statement."""
        from tempfile import TemporaryDirectory

        return TemporaryDirectory(prefix=cls.prefix)

    @staticmethod
    def remove_all(prefix: str) -> None:
        """Remove the folders that were made with a prefix."""
        from tempfile import gettempdir

        with suppress(OSError):  # there may be no temporary directory at all
            for folder in Path(gettempdir()).glob(f"{prefix}*"):
                shutil.rmtree(folder, ignore_errors=True)


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write each file beside its place, and only when all are whole move them in."""
    staged: dict[Path, Path] = {}
    path = Path()
    try:
        for path, data in files.items():
            target = path.resolve()  # through a link, not over it
            if target.exists() and not target.is_file():
                raise InputError(f"{path}: this is a folder or a device, not a file.", option="output")
            if target.exists() and not os.access(target, os.W_OK):
                raise InputError(f"{path}: this file is read-only.", option="output")
            draft = target.with_name(f".letterloom-{os.urandom(6).hex()}.tmp")
            staged[target] = draft  # before it exists, since a signal may come at any moment
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
        for path, draft in staged.items():
            draft.replace(path)
    except FileNotFoundError:
        raise InputError(f"{path}: there is no folder {path.parent}.", option="output") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be saved: {error.strerror}.", option="output") from None
    finally:
        for draft in staged.values():
            with suppress(OSError):
                draft.unlink(missing_ok=True)


def require_not_input(outputs: Iterable[PathLike], inputs: Iterable[PathLike]) -> None:
    """Refuse to save over a file that the job reads."""
    read = [Path(path) for path in inputs]
    for output in outputs:
        for path in read:
            with suppress(OSError):
                if path.samefile(output):
                    raise InputError(f"{output}: this is also an input; choose another name.", option="output")
