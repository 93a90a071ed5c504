"""What was recorded from release 1.0.0, for the two `test_released.py` files."""

import json
from pathlib import Path

DATA = Path(__file__).parent / "data/released"
DEFAULTS, PUZZLES, SHAPES, STORAGE = (
    json.loads((DATA / f"{name}.json").read_text("utf-8")) for name in ("defaults", "puzzles", "shapes", "storage")
)

TYPES = {dict: "object", list: "array", str: "string", int: "integer", float: "number", bool: "boolean"}


def shape_of(value, path="$"):
    """Every path in a JSON value, each with its type. What `display` holds may change in any release."""
    shape = {f"{path}: {TYPES.get(type(value), 'null')}"}
    if isinstance(value, list):
        return shape.union(*(shape_of(item, f"{path}[]") for item in value))
    if isinstance(value, dict) and path != "$.display":
        return shape.union(*(shape_of(item, f"{path}.{key}") for key, item in value.items()))
    return shape
