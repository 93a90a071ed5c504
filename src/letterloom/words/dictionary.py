"""A dictionary as a value."""

from collections.abc import Mapping, Sequence

Dictionary = Mapping[str, Sequence[str]]
"""Each word, folded, with its definitions in the order of the file."""
