// A grid of letters, with rings round its words.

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
  let edge = calc.max(hair, pitch / 28)
  for look in ((fill: tint), (stroke: edge)) {
    for (row, column, last-row, last-column) in rings {
      let (down, across) = (last-row - row, last-column - column)
      let radius = if down * across == 0 { 0.41 } else { 0.35 } * pitch // diagonals lie closer together
      let length = calc.sqrt(down * down + across * across) * pitch + 2 * radius
      let capsule = move(dx: -radius, dy: -radius, rect(width: length, height: 2 * radius, radius: radius, ..look))
      // Turned about its first letter: typst misjudges the centre of a diagonal that is longer than the grid is wide.
      let turned = rotate(calc.atan2(across, down), origin: top + left, capsule)
      place(dx: (column + 0.5 + rim) * pitch, dy: (row + 0.5 + rim) * pitch, turned)
    }
  }
}

// The letters. Rows that come as strings are monospaced, so that spacing alone lines them up.
#let letters(rows, pitch, size) = if type(rows.first()) == str {
  set text(size, font: "Fira Mono", tracking: pitch - 0.6 * size, ligatures: false, kerning: false)
  set text(top-edge: 0.69 * size, features: (calt: 0)) // which would drop accents from Greek capitals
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

// A row with just a dot in each hole. Set in white, these keep a shape's letters in place when its text is copied.
#let holes(row) = if type(row) == str {
  row.clusters().map(cell => if cell == "\u{a0}" { "." } else { "\u{a0}" }).join()
} else { row.map(cell => if cell == none { "." }) }

// The grid. As an artifact it has no tag for each cell, which would make a file ten times as large.
#let board(puzzle, pitch, solved, floor: least) = pdf.artifact(block(
  width: (puzzle.width + 2 * rim) * pitch,
  height: (puzzle.rows.len() + 2 * rim) * pitch,
  stroke: if puzzle.framed { calc.clamp(pitch.pt() / 20, 0.8, 1.4) * 1pt },
  radius: calc.min(8pt, 0.35 * pitch),
  breakable: false,
  {
    set align(top + left)
    let size = calc.max(floor, pitch / (cell-ratio(puzzle) + if solved { 0.3 } else { 0.2 }))
    if not puzzle.framed { text(fill: white, letters(puzzle.rows.map(holes), pitch, size)) }
    if solved { capsules(puzzle.rings, pitch) }
    letters(puzzle.rows, pitch, size)
  },
))

// A small solved grid, for an emblem or the rules.
#let little-board(rows, rings, pitch, floor: least) = {
  board((rows: rows, width: rows.first().len(), rings: rings, framed: true, alphabet: ()), pitch, true, floor: floor)
}
