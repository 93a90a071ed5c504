"""The clue ladder: guess each rung from its clue."""
