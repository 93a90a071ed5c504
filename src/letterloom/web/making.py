"""Requests for a puzzle to play: a new one from a recipe, or one that was shared."""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import Any

from letterloom.api.checking import OwnLists, require_sound
from letterloom.api.reading import read_puzzle
from letterloom.api.showing import playable
from letterloom.errors import InputError, Notify
from letterloom.kinds import all_kinds
from letterloom.kinds.puzzle import Lists, Puzzle
from letterloom.options import declared
from letterloom.web.forms import Form, Upload, blaming, form_for, given, source_of
from letterloom.web.links import from_link, to_link

_RECIPES = {name: it for kind in all_kinds() for name, it in {kind.name: kind.recipe, **kind.presets}.items()}

RECIPE_FORM = reduce(
    or_, [form_for(name, declared(it.options), tag_field="kind", tag=name) for name, it in _RECIPES.items()]
)


class Shared(Form, frozen=True):
    """A puzzle from elsewhere."""

    link: str | None = None
    file: Upload | None = None


SHARED_FORM = form_for("Open", declared(OwnLists), Shared)


def made_from(form: Form, notify: Notify) -> tuple[Iterator[Puzzle], Lists]:
    """The puzzles that a recipe makes, and the lists that they are played with."""
    recipe = _RECIPES[str(form.__struct_config__.tag)]
    options = recipe.options(**given(form, declared(recipe.options), notify), notify=notify)
    return recipe.series(options), options.lists


def own_lists(form: Form, notify: Notify) -> Lists:
    """The maker's own lists, where a request gives them beside a finished puzzle."""
    return OwnLists(**given(form, declared(OwnLists), notify)).read()


def make(form: Form, notify: Notify) -> dict[str, Any]:
    """A new puzzle."""
    series, lists = made_from(form, notify)
    return _game(next(series), lists)


def open_shared(shared: Shared, notify: Notify) -> dict[str, Any]:
    """The puzzle in a link or a file, unless it is broken."""
    if (shared.link is None) == (shared.file is None):
        raise InputError("Give either a link or a file.")
    lists = own_lists(shared, notify)
    with blaming("link" if shared.file is None else "file"):
        file = shared.file
        puzzle = from_link(shared.link or "") if file is None else read_puzzle(source_of(file, "file", notify))
        require_sound([puzzle], lists, notify)
        return _game(puzzle, lists)


def _game(puzzle: Puzzle, lists: Lists) -> dict[str, Any]:
    """A puzzle ready to be played and shared."""
    return {**playable(puzzle, lists), "link": to_link(puzzle)}
