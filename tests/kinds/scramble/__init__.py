"""A toy kind from outside the package: unscramble a word. docs/architecture.md goes through it."""
