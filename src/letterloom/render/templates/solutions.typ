// The back of a book: four answers to a page, or two or one where the type would be too small.

#import "common.typ": *
#import "page.typ": message, puzzle-page, sheet-of

#let floor = if job.large { 10pt } else { least }
#let caption-size = if not job.large { small-size - 0.5pt } else if area.width < 400pt { floor } else { 12pt }
#let gutter = if area.width < 400pt { 12pt } else { 20pt }
#let banner-height = 34pt

#let anchor(side, puzzle) = [#metadata(none)#label(side + str(puzzle.number))]
#let page-of(side, puzzle) = context locate(label(side + str(puzzle.number))).page()

#let banner = block(width: 100%, height: banner-height, {
  block(width: 100%, stroke: (bottom: 1.2pt), inset: (bottom: 7pt), text(16pt, weight: "bold")[Solutions])
})

// Number and title, and the way back to the puzzle. The page number has a fixed width, so that it can be measured.
#let caption(puzzle, width, page-number) = block(inset: (bottom: 0.6 * caption-size), text(caption-size, grid(
  columns: (auto, 1fr, 4.9 * caption-size),
  align: (horizon, horizon + left, horizon + right),
  pad(right: 0.5em, badge(puzzle.number, caption-size)),
  text(weight: "bold", dir: direction(puzzle.title-rtl), fitted(puzzle.title, caption-size, width - 8 * caption-size)),
  [page #page-number],
)))

// What the picture does not tell: the kind's own notes, and the message.
#let notes(puzzle, width) = {
  let size = calc.max(floor, caption-size - 1.5pt)
  set text(size)
  for note in (sheet-of(puzzle.kind).notes(puzzle, width, size), message(puzzle)) {
    if note != none { block(width: 100%, inset: (top: 0.8em), note) }
  }
}

// An answer in its share of a page, or none if it would be too small there.
#let answer(puzzle, width, height) = {
  let room = height - height-of(caption(puzzle, width, 0) + notes(puzzle, width), width: width) - 3pt
  let picture = sheet-of(puzzle.kind).answer(puzzle, width, room, floor)
  if picture == none { return none }
  block(width: width, height: height, {
    anchor("solution", puzzle)
    caption(puzzle, width, page-of("puzzle", puzzle))
    align(center, picture)
    notes(puzzle, width)
  })
}

// A page for as many of these puzzles as can share one, and how many that is.
#let next-page(puzzles) = {
  let height = (area.height - banner-height - gutter) / 2 - 0.1pt
  for across in (2, 1) {
    let width = (area.width - (across - 1) * gutter) / across
    let answers = puzzles.slice(0, calc.min(2 * across, puzzles.len())).map(it => answer(it, width, height))
    let count = (answers + (none,)).position(it => it == none)
    if count == answers.len() or count > 2 {
      return (banner + grid(columns: across, gutter: gutter, ..answers.slice(0, count)), count)
    }
  }
  let puzzle = puzzles.first()
  let back = place(bottom + center, dy: 24pt, text(small-size)[Puzzle on page #page-of("puzzle", puzzle)])
  (anchor("solution", puzzle) + back + puzzle-page(puzzle, true), 1)
}

#let solutions(puzzles) = context {
  let done = 0
  while done < puzzles.len() {
    let (body, count) = next-page(puzzles.slice(done, calc.min(done + 4, puzzles.len())))
    pagebreak(weak: true)
    body
    done += count
  }
}
