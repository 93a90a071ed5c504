"""Words, clues and dictionaries as values."""
