"""The word search: find the entries in a grid of letters."""
