// The job, the type, and the head of a page. The job is JSON, so a user's text is never read as markup.

#let job = json(bytes(sys.inputs.job))
#let sheet = job.page.pairs().map(((name, points)) => (name, points * 1pt)).to-dict()
#let area = (width: sheet.width - sheet.inside - sheet.outside, height: sheet.height - sheet.top - sheet.bottom)

#let least = job.least * 1pt
#let body-size = calc.max(least, if area.width < 400pt { 10pt } else { 12pt })
#let small-size = calc.max(least, body-size - 1.5pt)
#let gap = if job.large { 14pt } else { 1.3 * body-size }
#let hair = 0.8pt // print-on-demand presses may lose a line under 0.75 pt
#let tint = luma(222)

// A typeface of ours, behind the user's font if there is one, and before those that fill its gaps.
#let face(family) = {
  let at = job.fonts.position(it => it == "FiraGO")
  (..job.fonts.slice(0, at), family, ..job.fonts.slice(at))
}

#let direction(is-rtl) = if is-rtl { rtl } else { ltr }
#let height-of(body, width: area.width) = measure(body, width: width).height

// The sizes from one down to another, a point apart.
#let sizes(from, to) = range(calc.floor((from - to).pt()) + 1).map(step => from - step * 1pt)

// The document's settings. It has no date, so that the same job always gives the same bytes.
#let setup(title, author: (), body) = {
  set document(title: title, author: author, date: none)
  set text(font: job.fonts, fallback: false, size: body-size, overhang: false)
  set par(spacing: 0pt, leading: 0.6em)
  set block(spacing: 0pt)
  set page(
    width: sheet.width,
    height: sheet.height,
    margin: (inside: sheet.inside, outside: sheet.outside, top: sheet.top, bottom: sheet.bottom),
  )
  body
}

// A text with leave to break any word that, in bold, would be wider than its column.
#let fitted(words, size, width) = words.split(" ").map(word => {
  let is-wide = word.len() * size > width and measure(text(size, weight: "bold", word)).width > width
  if is-wide { word.clusters().join("\u{200b}") } else { word }
}).join(" ")

// A grid cell that stays on one page, unless the text on its row might be too long for one.
#let kept(words, ..cell) = grid.cell(breakable: words.len() > 200, ..cell)

// Bold text at the first of these sizes that takes few enough lines, or else at the last.
#let headline(words, is-rtl, width, choices, lines: 1) = {
  let at(size) = text(size, weight: "bold", dir: direction(is-rtl), fitted(words, size, width))
  let size = choices.find(size => height-of(at(size), width: width) < 1.3 * size * lines)
  at(if size == none { choices.last() } else { size })
}

// A puzzle's number, white on black.
#let badge(number, size) = box(
  fill: black,
  radius: 0.25 * size,
  inset: (x: 0.4 * size, y: 0.35 * size),
  text(size, white, weight: "bold", str(number)),
)

// Number, title and a tag, above a rule and one line more.
#let head(puzzle, tag, line-below) = {
  let size = calc.min(2 * body-size, if area.width < 400pt { 20pt } else { 26pt })
  let number = if puzzle.number != none { pad(right: 0.45 * size, badge(puzzle.number, calc.max(least, 0.72 * size))) }
  let tag = if tag != none { pad(left: 1em, text(small-size, tracking: 0.06em, upper(tag))) }
  let room = area.width - measure(number).width - measure(tag).width
  let title = headline(puzzle.title, puzzle.title-rtl, room, sizes(size, body-size))
  block(width: 100%, stroke: (bottom: 1.2pt), inset: (bottom: 0.6 * gap), grid(
    columns: (auto, 1fr, auto),
    align: (horizon, horizon + if puzzle.title-rtl { right } else { left }, horizon),
    number, title, tag,
  ))
  if line-below != none { block(inset: (top: 0.7 * gap), text(small-size, line-below)) }
  v(gap)
}

// How many times its type size a cell must be, to hold the widest of a puzzle's letters.
#let cell-ratio(puzzle) = calc.max(1.3, ..puzzle.alphabet.map(it => measure(text(10pt, it)).width / 10pt + 0.25))

// Stop, in the words that typeset.py listens for. The mend is an option and a value for it.
#let too-large(puzzle, why, mend: none) = {
  if mend == none { mend = if job.large { "large_print=false" } else { "size=" } }
  panic("puzzle " + str(if puzzle.number == none { 1 } else { puzzle.number }) + " is too large: " + why + "|" + mend)
}

// How many whole cells there is room for, as text.
#let whole(cells) = str(calc.max(0, calc.floor(cells)))
