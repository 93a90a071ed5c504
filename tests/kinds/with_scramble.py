"""The letterloom command with one more line in its table of kinds. Workers import this file too."""

from letterloom.cli.main import main
from letterloom.kinds import KINDS, Home

KINDS["scramble"] = Home("scramble", "search play")

if __name__ == "__main__":
    main()
