// The elegant style: a book face, centred heads, fine rules and small ornaments.

#import "base.typ": *

#let body-face = face("Lora")
#let display-face = body-face

// Italics, except in large print, where they are harder to read.
#let slanted(words) = if job.large { words } else { emph(words) }

#let diamond(size, ..look) = polygon((0pt, size / 2), (size / 2, 0pt), (size, size / 2), (size / 2, size), ..look)

// A fine rule with three diamonds at its middle.
#let rule(width) = block(width: width, grid(
  columns: (1fr, auto, auto, auto, 1fr),
  column-gutter: (6pt, 3pt, 3pt, 6pt),
  align: horizon,
  line(length: 100%, stroke: hair),
  diamond(3.5pt, fill: black), diamond(7pt, stroke: hair), diamond(3.5pt, fill: black),
  line(length: 100%, stroke: hair),
))

// A sprig of laurel that grows to the right.
#let sprig(length) = box(width: length, height: 0.36 * length, {
  let leaf(size) = curve(
    fill: black,
    curve.quad((0.45 * size, -0.34 * size), (size, 0pt)),
    curve.quad((0.45 * size, 0.34 * size), (0pt, 0pt)),
  )
  let put(along, angle, size) = place(top + left, dx: along * length, dy: 0.18 * length, {
    rotate(angle, origin: top + left, leaf(size * length))
  })
  place(top + left, dy: 0.18 * length, line(length: 0.8 * length, stroke: hair))
  for step in range(4) {
    for angle in (-38deg, 38deg) { put(0.12 + 0.17 * step, angle, 0.27 - 0.025 * step) }
  }
  put(0.78, 0deg, 0.22)
})

// Something between two sprigs.
#let wreathed(body, length) = grid(
  columns: 3,
  column-gutter: 0.2 * length,
  align: horizon,
  scale(x: -100%, sprig(length)), body, sprig(length),
)

#let badge(number, size) = box(inset: (y: 0.35 * size), text(size, font: display-face, weight: "bold")[#number.])

#let heading(name, size) = align(center, {
  text(size, font: display-face, weight: 500, tracking: 0.02em, name)
  v(0.38 * size)
  rule(100%)
})

// The number stands over the title, except in large print, which has no line to spare.
#let head(puzzle, tag, title) = if job.large {
  let (number, tag) = (pad(right: 0.6em, badge(puzzle.number, least)), pad(left: 0.6em, tag))
  let middle = title(area.width - measure(number).width - measure(tag).width)
  grid(columns: (auto, 1fr, auto), align: center + horizon, number, middle, tag)
  v(5pt)
  rule(100%)
} else {
  set align(center)
  let number = wreathed(text(body-size + 1pt, weight: 500, str(puzzle.number)), 2.6 * body-size)
  let tag = if tag != none { text(small-size - 1pt, tracking: 0.16em, upper(tag)) }
  grid(columns: (1fr, auto, 1fr), align: (left, center, right + horizon), none, number, tag)
  v(0.55 * gap)
  title(area.width)
  v(0.5 * gap)
  rule(100%)
}

#let aside(words) = align(center, slanted(words))

#let fact(words) = block(width: 100%, stroke: (y: hair), inset: (x: 0.5em, y: 0.7em), aside(words))

#let folio(number) = number

#let border = none

// A thick and a thin frame, with a diamond in each corner.
#let title-page(front, part, emblem) = rect(width: 100%, height: 100%, stroke: 2pt, inset: 4pt, {
  rect(width: 100%, height: 100%, stroke: hair, inset: 8pt, {
    for corner in (top + left, top + right, bottom + left, bottom + right) { place(corner, diamond(7pt, fill: black)) }
    block(width: 0.82 * area.width, height: 100%, {
      v(3fr)
      wreathed(diamond(area.width / 36, stroke: hair), area.width / 6)
      v(2.4 * gap)
      part(front.title, area.width / 9, 0.32, width: 0.82 * area.width)
      v(2 * gap)
      rule(60%)
      v(2 * gap)
      slanted(front.subtitle)
      v(4fr)
      part(front.author, area.width / 20, 0.08, width: 0.82 * area.width)
      v(2fr)
    })
  })
})

#let bookplate = none
