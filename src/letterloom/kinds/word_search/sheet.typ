// A word search in print: how its grid and its list share a page.

#import "../../render/templates/board.typ": board, little-board, pitch-in, rim
#import "../../render/templates/common.typ": *
#import "../../render/templates/list.typ": listing, width-per-point

// The grid as large as leaves room for a legible list: below it, beside it, or failing those on the next page.
#let grid-and-list(puzzle, height, solved) = {
  let items = if solved { puzzle.answers } else { puzzle.labels }
  let list-at = listing.with(puzzle, items, width-per-point(items), puzzle.numbered and not solved)
  let tightest = least * cell-ratio(puzzle)
  let alone = pitch-in(puzzle, area.width, height)
  if alone < tightest {
    let (across, down) = (area.width, height).map(room => whole((room - 2pt) / tightest - 2 * rim))
    // A smaller grid is offered only if the words would go into it with room to spare.
    let side = calc.min(int(across), int(down))
    let lengths = puzzle.rings.map(((a, b, c, d)) => calc.max(calc.abs(a - c), calc.abs(b - d)) + 1)
    let (span, share) = if puzzle.framed { (1, 0.8) } else { (0.7, 0.4) }
    let would-fit = lengths.all(it => it <= span * side) and lengths.sum(default: 0) <= share * side * side
    too-large(puzzle, mend: if would-fit { "size=" + str(side) }, if down == "0" { "its title leaves no room on the page for the grid" } else {
      "its grid is " + str(puzzle.width) + "x" + str(puzzle.rows.len()) + ", and at " + str(job.least)
      " pt this page holds " + across + "x" + down + " at most"
      if not would-fit and not job.large { ", so it needs fewer words" }
    })
  }
  let choices = sizes(body-size + 2pt, calc.max(least, 8pt))
  for size in choices {
    // A list is enlarged only into room that is spare. The smaller it gets, the more the grid gives way to it.
    let enough = calc.max(tightest, if size == choices.last() { 0pt } else if size > body-size {
      calc.max(0.95 * alone, 1.7 * size)
    } else { (0.88 - 0.12 * (body-size - size).pt()) * alone })
    let below = list-at(size, area.width)
    let pitch = pitch-in(puzzle, area.width, height - below.height - gap)
    if pitch < 0.85 * alone and not puzzle.numbered {
      let wider = pitch-in(puzzle, area.width - below.column - gap, height)
      let beside = list-at(size, below.column)
      if wider >= calc.max(enough, 1.05 * pitch) and beside.height <= height {
        return grid(columns: (1fr, below.column), align: horizon, board(puzzle, wider, solved), beside.body)
      }
    }
    if pitch >= enough {
      let spare = height - below.height - gap - (puzzle.rows.len() + 2 * rim) * pitch
      return align(center, board(puzzle, pitch, solved)) + v(gap + calc.min(gap, spare / 2)) + below.body
    }
  }
  let by-itself = align(center, board(puzzle, alone, solved))
  if solved and not puzzle.numbered { return by-itself } // the rings say it all
  by-itself + pagebreak()
  let top = head(puzzle, "Continued", none)
  let room = area.height - height-of(block(top))
  let size = choices.find(size => size <= body-size and list-at(size, area.width).height < room)
  top + list-at(if size == none { body-size } else { size }, area.width).body
}

// The page below its head, with any author and copyright at the foot.
#let body(puzzle, height, solved) = if puzzle.credit == "" { grid-and-list(puzzle, height, solved) } else {
  let credit = text(calc.max(least, 8pt), puzzle.credit)
  place(bottom + center, credit)
  grid-and-list(puzzle, height - height-of(credit) - gap, solved)
}

// The solved grid in its share of a page, or none if it would be too small there.
#let answer(puzzle, width, height, floor) = {
  let pitch = pitch-in(puzzle, width, height)
  if pitch >= floor * cell-ratio(puzzle) { board(puzzle, pitch, true, floor: floor) }
}

// What the rings do not tell: the answer to each clue.
#let notes(puzzle, width, size) = if puzzle.numbered {
  let answers = puzzle.answers.enumerate(start: 1).map(((number, word)) => {
    [#strong(str(number))~#fitted(word, size, width - 2 * size)]
  })
  text(dir: direction(puzzle.rtl), answers.join([ #h(0.4em)]))
}

#let example = little-board.with(
  ("SUNRK", "TBLMV", "AHOQD", "ROGJE", "NWCYP"),
  ((0, 0, 0, 2), (0, 0, 3, 0), (1, 3, 4, 0)),
)
