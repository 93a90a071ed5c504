#let body(puzzle, height, solved) = text(20pt, puzzle.rows.join(linebreak()))
#let answer(puzzle, width, height, floor) = text(floor, puzzle.words.join(", "))
#let notes(puzzle, width, size) = none
#let example(cell) = none
