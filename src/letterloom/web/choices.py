"""What the app builds its pages from: the kinds, and the fields of each form."""

from typing import Any

import msgspec

from letterloom.api.answers import LadderFinder
from letterloom.api.exporting import formats_for, styles_for
from letterloom.api.grids import GridQuestion
from letterloom.files.themes import themes
from letterloom.kinds import all_kinds
from letterloom.kinds.kind import Kind
from letterloom.options import declared
from letterloom.render.paper import TRIMS
from letterloom.search.shapes import SHAPES
from letterloom.web.allowance import Allowance
from letterloom.web.downloads import BOOK_OPTIONS
from letterloom.web.forms import fields_for
from letterloom.web.replies import Reply
from letterloom.web.routes import ROUTES


def choices(allowance: Allowance) -> Reply:
    """The values that menus offer, and the app's own description of its forms."""
    listed = [{"name": theme.name, "title": theme.title, "group": theme.group} for theme in themes()]
    forms = {"book": BOOK_OPTIONS, "ladder": declared(LadderFinder), "grid": declared(GridQuestion)}
    app: dict[str, Any] = {
        "kinds": list(map(_described, all_kinds())),
        "forms": {name: fields_for(it) for name, it in forms.items()},
    }
    app["limits"] = {"bytes": allowance.file_bytes, "seconds": ROUTES["/api/book"].seconds * allowance.patience}
    return Reply(msgspec.json.encode({"themes": listed, "shapes": list(SHAPES), "trims": list(TRIMS), **app}))


def _described(kind: Kind[Any]) -> dict[str, Any]:
    """A kind, with the forms that make and download one."""
    return {
        "name": kind.name,
        "title": kind.title,
        "folder": kind.folder.name,
        "fields": fields_for(declared(kind.recipe.options)),
        "styles": fields_for(styles_for([kind])),
        "formats": [suffix[1:] for suffix in formats_for([kind])],
    }
