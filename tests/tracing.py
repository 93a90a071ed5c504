"""Finding words in a trail's grid by brute force, one word at a time."""

from itertools import product


def traceable(puzzle, words):
    """Those of some words in capitals that can be traced, each with one way to do it."""
    grid = [[puzzle._language.lettering.upper(letter) for letter in row] for row in puzzle.grid]
    cells, letters, found = list(product(range(len(grid)), range(len(grid[0])))), set().union(*grid), {}
    for word in filter(letters.issuperset, words):
        paths = [[]]
        for letter in word:
            paths = [
                [*path, (r, c)]
                for path in paths
                for r, c in cells
                if grid[r][c] == letter and (r, c) not in path
                if not path or max(abs(r - path[-1][0]), abs(c - path[-1][1])) == 1
            ]
        if paths:
            found[word] = paths[0]
    return found
