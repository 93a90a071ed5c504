// A word search: its grid, its list, and how the two share a page.

#import "common.typ": *

#let rim = 0.2 // between the letters and the frame, in cells
#let widest-pitch = 54pt

// The distance between letters at which a grid just fills a space.
#let pitch-in(puzzle, width, height) = calc.min(
  widest-pitch,
  (width - 2pt) / (puzzle.width + 2 * rim),
  (height - 2pt) / (puzzle.rows.len() + 2 * rim),
)

// A capsule round each word. All tints go down before any outline, so that crossing words hide nothing.
#let capsules(rings, pitch) = {
  let (radius, edge) = (0.41 * pitch, calc.max(hair, pitch / 28))
  for look in ((fill: tint), (stroke: edge)) {
    for (row, column, last-row, last-column) in rings {
      let (down, across) = (last-row - row, last-column - column)
      let length = calc.sqrt(down * down + across * across) * pitch + 2 * radius
      place(
        dx: ((column + last-column + 1) / 2 + rim) * pitch - length / 2,
        dy: ((row + last-row + 1) / 2 + rim) * pitch - radius,
        rotate(calc.atan2(across, down), rect(width: length, height: 2 * radius, radius: radius, ..look)),
      )
    }
  }
}

// The letters. Rows that come as strings are monospaced, so that spacing alone lines them up.
#let letters(rows, pitch, size) = if type(rows.first()) == str {
  set text(size, font: "Fira Mono", tracking: pitch - 0.6 * size, ligatures: false, kerning: false)
  set text(top-edge: 0.69 * size, bottom-edge: "baseline")
  set par(leading: pitch - 0.69 * size, linebreaks: "simple")
  let corner = (rim + 0.5) * pitch
  place(dx: corner - 0.3 * size, dy: corner - 0.345 * size, block(width: 200%, rows.join("\n")))
} else {
  set text(size)
  place(dx: rim * pitch, dy: rim * pitch, grid(
    columns: (pitch,) * rows.first().len(),
    rows: pitch,
    align: center + horizon,
    ..rows.flatten(),
  ))
}

// The grid. As an artifact it has no tag for each cell, which would make a book ten times as large.
#let board(puzzle, pitch, solved, floor: least) = pdf.artifact(block(
  width: (puzzle.width + 2 * rim) * pitch,
  height: (puzzle.rows.len() + 2 * rim) * pitch,
  stroke: if puzzle.framed { calc.clamp(pitch.pt() / 20, 0.8, 1.4) * 1pt },
  radius: calc.min(8pt, 0.35 * pitch),
  breakable: false,
  {
    set align(top + left)
    if solved { capsules(puzzle.rings, pitch) }
    letters(puzzle.rows, pitch, calc.max(floor, pitch / (cell-ratio(puzzle) + if solved { 0.3 } else { 0.2 })))
  },
))

// Items running down as many columns as fit a width, each with a number or a box to tick.
#let listing(puzzle, items, size, width, are-clues) = {
  set text(size, dir: direction(puzzle.rtl))
  let mark-width = if puzzle.numbered { 0.56 * str(items.len()).len() + 0.3 } else { 0.7 } * size
  let widest = measure(text(size, items.join("\n"))).width + 0.5pt
  let column = mark-width + 0.5 * size + if are-clues { calc.min(widest, 17 * size) } else { widest }
  let most = calc.clamp(calc.floor((width + size) / (column + size)), 1, calc.max(4, calc.ceil(items.len() / 8)))
  let depth = calc.ceil(items.len() / calc.min(most, calc.ceil(items.len() / 2)))
  let mark(number) = if puzzle.numbered { strong(str(number + 1) + ".") } else {
    square(size: 0.69 * size, radius: 0.12 * size, stroke: hair)
  }
  let parts = items.enumerate().chunks(depth).map(part => grid(
    columns: (mark-width, auto),
    column-gutter: 0.5 * size,
    row-gutter: if are-clues { 0.85 } else { 0.72 } * size,
    align: (end, start),
    ..part.map(((number, item)) => (mark(number), item)).flatten().map(grid.cell.with(breakable: false)),
  ))
  // Words stand in the middle, with the spare room between their columns. Clues take all the room there is.
  let spare = (width - parts.len() * column) / (parts.len() + 0.5)
  let gutter = if are-clues { size } else { calc.clamp(spare.pt(), size.pt(), 5 * size.pt()) * 1pt }
  let each = if are-clues { 1fr } else { calc.min(width, column) }
  block(width: width, inset: (bottom: 0.3 * size), align(center, grid(
    columns: (each,) * parts.len(),
    column-gutter: gutter,
    align: start,
    ..parts,
  )))
}

// The grid as large as leaves room for a legible list: below it, beside it, or failing those on the next page.
#let search-body(puzzle, height, solved) = {
  let items = if solved { puzzle.answers } else { puzzle.labels }
  let list-at(size, width) = listing(puzzle, items, size, width, puzzle.numbered and not solved)
  let tightest = least * cell-ratio(puzzle)
  let alone = pitch-in(puzzle, area.width, height)
  if alone < tightest {
    too-large(puzzle, (area.width - 2pt) / tightest - 2 * rim, (height - 2pt) / tightest - 2 * rim)
  }
  let choices = sizes(if job.large { 18pt } else { body-size + 1pt }, calc.max(least, 8pt))
  for size in choices {
    let below = list-at(size, area.width)
    let pitch = pitch-in(puzzle, area.width, height - height-of(below) - gap)
    let enough = if size == choices.last() { tightest } else { calc.max(tightest, calc.min(alone, 1.6 * size)) }
    if pitch < 0.85 * alone and not puzzle.numbered {
      let width = measure(text(size, items.join("\n"))).width + 1.3 * size
      let (beside, wider) = (list-at(size, width), pitch-in(puzzle, area.width - width - gap, height))
      if wider >= calc.max(enough, 1.05 * pitch) and height-of(beside, width: width) <= height {
        return grid(columns: (1fr, width), align: horizon, board(puzzle, wider, solved), beside)
      }
    }
    if pitch >= enough {
      let spare = height - height-of(below) - gap - (puzzle.rows.len() + 2 * rim) * pitch
      return align(center, board(puzzle, pitch, solved)) + v(gap + calc.min(gap, spare / 2)) + below
    }
  }
  align(center, board(puzzle, alone, solved))
  pagebreak()
  list-at(body-size, area.width)
}
