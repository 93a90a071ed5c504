#let body(puzzle, height, solved) = text(30pt, if solved { puzzle.answer } else { puzzle.letters })
#let answer(puzzle, width, height, floor) = text(floor, puzzle.answer)
#let notes(puzzle, width, size) = none
#let example(cell) = [TAC is CAT]
