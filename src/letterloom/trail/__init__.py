"""The engine of word trails: choosing words that fill a grid, laying them in it, and tracing them."""
