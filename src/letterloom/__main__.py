"""Run the command as `python -m letterloom`."""

from letterloom.cli.main import main

if __name__ == "__main__":
    main()
