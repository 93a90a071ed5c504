from letterloom.terminal import ask, say


def play(puzzle):
    say("Right!" if ask(f"{puzzle.letters}? ", str.lower) == puzzle.answer else "Wrong.")
