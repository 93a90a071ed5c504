// The words or clues of a word search, running down as many columns as fit.

#import "common.typ": *

#let ascent = 0.7 // the height of a line, in type sizes
#let leading = 0.75

// The width of the widest item, in type sizes.
#let width-per-point(items) = measure(text(10pt, items.join("\n"))).width / 10pt + 0.05

// The items in so many runs of about the same weight, the first ones the heavier.
#let dealt(items, weights, count) = {
  let (runs, left, taken) = (((),), weights.sum(), 0)
  for (item, weight) in items.zip(weights) {
    if taken >= left / (count - runs.len() + 1) {
      runs.push(())
      (left, taken) = (left - taken, 0)
    }
    runs.last().push(item)
    taken += weight
  }
  runs
}

// A list at one size of type: its body, its height, and the width of a column.
#let listing(puzzle, items, widest, are-clues, size, width) = {
  let mark-width = if puzzle.numbered { 0.56 * str(items.len()).len() + 0.3 } else { ascent } * size
  let mark(number) = if puzzle.numbered { strong(str(number) + ".") } else {
    box(square(size: ascent * size, radius: 0.12 * size, stroke: hair))
  }
  let natural = mark-width + (0.5 + widest) * size
  let column = calc.min(natural, width, if are-clues { mark-width + 17.5 * size } else { width })
  let most = calc.clamp(calc.floor((width + size) / (column + size)), 1, calc.max(5, calc.ceil(items.len() / 8)))
  let depth = calc.max(2, calc.ceil(items.len() / most))
  let count = calc.ceil(items.len() / depth)
  let height = depth * (ascent + leading) * size - (leading - 0.3) * size

  // Items that keep to one line are set a column at a time, and need no measuring, which halves a book's cost.
  let wraps = natural > column
  let is-simple = not wraps and height < area.height
  let gutter = if wraps { size } else { calc.min(5 * size, calc.max(size, (width - count * column) / count)) }
  let each = if wraps { (width - (count - 1) * gutter) / count } else { column }
  let lines(item) = if wraps { calc.ceil(item.clusters().len() * 0.52 * size / (each - mark-width)) + 0.5 } else { 1 }
  let runs = dealt(items.enumerate(start: 1), items.map(lines), count).map(run => {
    let (marks, texts) = (run.map(it => mark(it.first())), run.map(array.last))
    let cells = if is-simple { (marks.join("\n"), texts.join("\n")) } else {
      marks.zip(texts).map(((mark, words)) => (kept(words, mark), kept(words, words))).flatten()
    }
    grid(columns: (mark-width, 1fr), column-gutter: 0.5 * size, row-gutter: 0.9 * size, align: (end, start), ..cells)
  })
  let body = {
    set text(size, dir: direction(puzzle.rtl), top-edge: ascent * size)
    set par(leading: if is-simple { leading } else { 0.55 } * size)
    let table = grid(columns: (each,) * runs.len(), column-gutter: gutter, align: top, ..runs)
    block(width: width, inset: (bottom: 0.3 * size), align(center, table))
  }
  (body: body, height: if is-simple { height } else { height-of(body, width: width) }, column: column)
}
