// A clue ladder in print.

#import "../../render/templates/ladder.typ": answer, body, little-ladder, notes

#let example = little-ladder.with((), ("CAT", "COT", "DOT", "DOG"))
