// A page that is all one puzzle, or all one answer.

#import "common.typ": *
#import "ladder.typ": ladder-body
#import "search.typ": search-body

#let message(puzzle) = if puzzle.message != none [Message: #strong(puzzle.message)]

// `above` goes over the head. The body gets the height that is left.
#let puzzle-page(puzzle, solved, above: none) = {
  let top = above + if solved { head(puzzle, "Answers", message(puzzle)) } else {
    head(puzzle, puzzle.level, puzzle.instructions)
  }
  let body = if puzzle.kind == "search" { search-body } else { ladder-body }
  top
  body(puzzle, area.height - height-of(block(top)) - 1pt, solved)
}
