// A doublet in print.

#import "../../render/templates/ladder.typ": answer, body, little-ladder, notes

#let example = little-ladder.with((0, 3), ("TEA", "SEA", "SET", "SIT"))
