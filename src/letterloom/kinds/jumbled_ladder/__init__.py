"""The jumbled ladder: solve the clues, then put the rungs in order between two given ends."""
