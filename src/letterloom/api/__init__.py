"""The rules joined to the built-in content: what the library offers and the front ends call."""
