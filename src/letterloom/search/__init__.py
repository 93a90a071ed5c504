"""The rules of word searches. Nothing here reads, writes or draws on global randomness."""
