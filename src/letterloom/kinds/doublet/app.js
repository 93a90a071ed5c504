// The doublet in the app: its card, its preview, and what a player may choose.

/** @import { Field } from "../../render/player/types.js" */
/** @import { Doublet } from "./game.js" */
import { h, letters } from "../../render/player/dom.js";
import { blanks, tiles } from "../../render/player/tiles.js";

export { play } from "./player.js";

export const blurb = "Lewis Carroll’s game. Turn one word into another, a letter at a time, and try to make par.";
export const links = { daily: "Daily", doublet: "Practice" };

/** Lead on its way to gold. */
export function picture() {
  return [tiles("lead", "lead", "end"), tiles("load", "lead"), blanks(4), tiles("gold", "gold", "end")];
}

/** The two words, and the rungs between. @param {Doublet} game @param {boolean} isSolved */
export function preview({ puzzle: { solution, par }, display: { dir } }, isSolved) {
  const rows = solution.map((word, i) => {
    const boxes = isSolved ? tiles(word, solution[i - 1], "solved") : blanks(letters(word).length);
    return h("li", {}, i % par ? boxes : tiles(word, word, "end"));
  });
  return [h("ol", { class: "climb", dir }, ...rows)];
}

/** What a player may choose about the next puzzle. @param {Field[]} fields @returns {Field[]} */
export function settings(fields) {
  return [
    { name: "letters", label: "Letters", takes: "number", menu: [["3"], ["4"], ["5"]], value: 4 },
    ...fields.filter(({ name }) => name === "theme" || name === "moves"),
  ];
}
