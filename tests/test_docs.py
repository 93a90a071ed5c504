"""The examples in the docs run, and say what the docs say they do. `...` stands for any text."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def pages_with(language):
    found = {page.name: re.findall(f"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL) for page in PAGES}
    return [pytest.param("".join(blocks), id=name) for name, blocks in found.items() if blocks]


@pytest.mark.parametrize("session", pages_with("console"))
def test_console_examples(run, session):
    for example in re.split(r"^\$ letterloom", session, flags=re.MULTILINE)[1:]:
        command, _, expected = example.partition("\n")
        result = run(*shlex.split(command))
        shown = result.stderr + result.stdout
        assert doctest.OutputChecker().check_output(expected, shown, FLAGS), f"{command}\n{shown}"


@pytest.mark.parametrize("session", pages_with("pycon"))
def test_python_examples(session, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(session, {}, "docs", None, 0)
    assert doctest.DocTestRunner(optionflags=FLAGS).run(examples).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
