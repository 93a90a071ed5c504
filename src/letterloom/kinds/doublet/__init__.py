"""The doublet, Lewis Carroll's game: join two words by any ladder."""
