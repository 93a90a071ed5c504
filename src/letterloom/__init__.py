"""Play, solve and make word ladders and word searches."""

__version__ = "1.0.0"
