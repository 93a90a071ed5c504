"""The rules of word ladders. Nothing here reads, writes or draws on global randomness."""
