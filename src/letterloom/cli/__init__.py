"""The terminal front end: ask, call, show."""
