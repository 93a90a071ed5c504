"""Puzzles to text, print and web pages. Nothing here makes or solves."""
