// A book: title, copyright, how to play, contents, a puzzle a page, and the solutions.

#import "board.typ": little-board
#import "common.typ": *
#import "page.typ": puzzle-page, sheet-of
#import "solutions.typ": anchor, page-of, solutions

#let front = job.front.pairs().map(((name, lines)) => (name, lines.join("\n", default: ""))).to-dict()
#show: setup.with(front.title, author: job.front.author)

#let folio = context block(width: 100%, height: 24pt, align(
  bottom + if calc.odd(here().page()) { right } else { left },
  text(small-size, weight: "bold")[#here().page()],
))

#let chapter(name) = block(width: 100%, stroke: (bottom: 1.2pt), inset: (bottom: 0.6 * gap), below: 1.4 * gap, {
  text(calc.min(26pt, 2 * body-size), weight: "bold", name)
})

#let emblem = little-board.with(("WKTEBHN", "YOMVCQA", "PGRLFJX", "HBKDTYV", "PUZZLES"), ((0, 0, 3, 3), (4, 0, 4, 6)))

#context {
  set align(center)
  let part(words, most, lines) = headline(words, job.rtl, area.width, sizes(most, body-size), lines: lines)
  v(2fr)
  part(front.title, calc.round(area.width.pt() / 11) * 1pt, 3)
  v(2 * gap)
  line(length: 18%, stroke: 2pt)
  v(2 * gap)
  text(calc.max(least, 1.3 * body-size), front.subtitle)
  v(1.5fr)
  emblem(area.width / 15, floor: 7pt)
  v(2fr)
  part(front.author, 1.5 * body-size, 2)
  v(1fr)
}

#page(align(bottom, {
  set text(if job.large { 12pt } else { 9pt })
  set par(spacing: 1.5em)
  par(strong(front.title))
  if front.copyright != "" { par(front.copyright) }
  par[Made with Letterloom, which checked every puzzle against its solution.]
}))

#{
  set page(footer: folio, footer-descent: 0pt)
  chapter[How to play]
  let cell = calc.max(1.35 * least, 1.7 * body-size)
  for (kind, name, rules) in job.rules {
    context block(breakable: false, below: 2 * gap, {
      let words = text(1.25em, weight: "bold", name) + v(0.8 * gap) + par(leading: 0.7em, rules)
      grid(columns: (1fr, 5.5 * cell), column-gutter: gap, align: (left, center), words, sheet-of(kind).example(cell))
    })
  }

  pagebreak()
  chapter[Contents]
  set text(small-size)
  let entry(number, title, page-number) = block(below: 0.85em, breakable: false, grid(
    columns: (0.58em * str(job.puzzles.len()).len(), 1fr, 2.3em),
    column-gutter: (0.7em, 0pt),
    align: (right, left, right + bottom),
    strong(number),
    [#title #box(width: 1fr, line(length: 100%, stroke: (thickness: hair, dash: "loosely-dotted")))],
    page-number,
  ))
  let across = if job.puzzles.len() > 30 and area.width > 30 * small-size { 2 } else { 1 }
  let room = area.width / across - 6.5 * small-size
  context columns(across, gutter: 2em, {
    for it in job.puzzles { entry(str(it.number), fitted(it.title, small-size, room), page-of("puzzle", it)) }
    entry(none, strong[Solutions], page-of("solution", job.puzzles.first()))
  })
}

// The first puzzle is on a right-hand page, and a blank page before it has no number.
#pagebreak(to: "odd", weak: true)
#set page(footer: folio, footer-descent: 0pt)
#for puzzle in job.puzzles {
  pagebreak(weak: true)
  anchor("puzzle", puzzle)
  place(bottom + center, dy: 24pt, text(small-size)[Solution on page #page-of("solution", puzzle)])
  context puzzle-page(puzzle, false)
}
#solutions(job.puzzles)
