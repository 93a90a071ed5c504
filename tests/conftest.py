import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

SHARED = Path(__file__).parents[2] / "shared" / "data"

# A shell starts background jobs with Ctrl-C ignored, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Keep the tests out of the user's own cache."""
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def shared():
    """The folder of real data, which is not part of the project."""
    if not SHARED.is_dir():
        pytest.skip("needs the outside data in ../shared/data")
    return SHARED


class Result(subprocess.CompletedProcess):
    @property
    def json(self):
        return [json.loads(line) for line in self.stdout.splitlines()]


@pytest.fixture
def run(tmp_path):
    """Run the real command in an empty folder. No run may end in a traceback."""

    def run(*args, stdin="", env=None, program=("-m", "letterloom"), **options):
        done = subprocess.run(
            [sys.executable, *program, *map(str, args)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env={**os.environ, **(env or {})},
            timeout=120,
            **options,
        )
        assert "Traceback" not in done.stderr, done.stderr
        return Result(done.args, done.returncode, done.stdout, done.stderr)

    return run


@pytest.fixture
def write(tmp_path):
    """Put a file in the folder where `run` runs."""

    def write(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def toy():
    """The program that has a toy kind as well as ours."""
    return [str(Path(__file__).parent / "kinds/with_scramble.py")]
