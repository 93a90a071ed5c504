"""Reading a word search from a picture. This needs the `photo` extra, and is imported only when one is given."""
