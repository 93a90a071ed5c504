// A page that is all one puzzle, or all one answer.

#import "common.typ": *

// A kind's own template, which gives its `body`, `answer`, `notes` and `example`.
#let sheet-of(kind) = {
  import "../../kinds/" + kind + "/sheet.typ" as module
  module
}

#let message(puzzle) = if puzzle.message != none [Message: #strong(puzzle.message)]

// `above` goes over the head. The body gets the height that is left.
#let puzzle-page(puzzle, solved, above: none) = {
  let top = above + if solved { head(puzzle, "Answers", message(puzzle)) } else {
    head(puzzle, puzzle.level, puzzle.instructions)
  }
  top
  sheet-of(puzzle.kind).body(puzzle, area.height - height-of(block(top)) - 1pt, solved)
}
