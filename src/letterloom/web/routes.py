"""The JSON routes: what each takes, what answers it, and how long it may work."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec

from letterloom.errors import LetterloomError, NoAnswerError, Notify
from letterloom.files.themes import themes
from letterloom.render.paper import TRIMS
from letterloom.search.shapes import SHAPES
from letterloom.web import downloads, making, solving
from letterloom.web.replies import Reply, refusal


class Route(NamedTuple):
    """A route that takes JSON and gives JSON or a file."""

    form: Any
    job: Callable[[Any, Notify], dict[str, Any] | Reply]
    seconds: float = 5


ROUTES = {
    "/api/make": Route(making.Recipe, making.make),
    "/api/open": Route(making.Shared, making.open_shared),
    "/api/ladder/solve": Route(solving.LadderQuestion, solving.solve_ladder),
    "/api/search/solve": Route(solving.GridQuestion, solving.solve_search),
    "/api/export": Route(downloads.Export, downloads.export, seconds=10),
    "/api/book": Route(downloads.BookOrder, downloads.book, seconds=10),
}


def answer(path: str, body: bytes) -> Reply:
    """Do a request's work. This runs in a worker."""
    route, notices = ROUTES[path], list[str]()
    try:
        form = msgspec.json.decode(body, type=route.form)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        field = re.search(r"`\$\.(?:recipe\.)?(\w+)", str(error))
        return refusal(400, f"The request cannot be read: {error}.", field[1] if field else None)
    try:
        result = route.job(form, notices.append)
    except LetterloomError as error:
        message = "\n".join([str(error), *getattr(error, "__notes__", [])[:20]])
        if error.option == "font":
            message += " The letterloom command takes other fonts; the playable page needs none."
        return refusal(422 if isinstance(error, NoAnswerError) else 400, message, error.option, error.suggestion)
    if isinstance(result, Reply):
        return result._replace(notices=tuple(notices))
    return Reply(msgspec.json.encode({**result, "notices": notices}))


def choices() -> Reply:
    """The values that the app's menus offer."""
    listed = [{"name": theme.name, "title": theme.title, "group": theme.group} for theme in themes()]
    return Reply(msgspec.json.encode({"themes": listed, "shapes": list(SHAPES), "trims": list(TRIMS)}))


def warm_up() -> None:
    """Load the built-in words, so that a worker's first request is not charged for it."""
    answer("/api/make", b'{"kind": "doublet"}')
