"""What Amazon KDP will print, as it is reported."""

STOCKS = ("white", "cream")

_LEAST_PAGES = 24
_MOST_PAGES = {"8.5x11": (590, 550), "8.5x8.5": (590, 550), "a4": (780, 730)}  # on each stock
_MOST_ELSEWHERE = (828, 776)


def page_count_fault(pages: int, trim: str, stock: str) -> str | None:
    """Why a book is too thin or too thick to be printed, if it is."""
    most = _MOST_PAGES.get("".join(trim.lower().replace("×", "x").split()), _MOST_ELSEWHERE)[STOCKS.index(stock)]
    if _LEAST_PAGES <= pages <= most:
        return None
    rule = f"from {_LEAST_PAGES} to {most} at this size on {stock} paper"
    return f"The book has {pages:,} pages; Amazon KDP is reported to print {rule}."
