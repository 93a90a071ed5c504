"""One puzzle as a page of a book, for a preview."""

from letterloom.render.content import Sheet
from letterloom.render.fonts import typefaces
from letterloom.render.paper import Style, book_page
from letterloom.render.typeset import compiled, job_for


def sample_page(sheet: Sheet, trim: str, look: str, style: Style) -> bytes:
    """A PNG of the puzzle's page, at this trim and in this one of the books' styles."""
    job = job_for([sheet], style, numbered=True) | {"style": look}
    with typefaces(style.font) as faces:
        pictures, _ = compiled("sample", job, book_page(trim), faces, "png", [sheet])
    return pictures[0]
