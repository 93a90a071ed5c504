// The jumbled ladder in the app: its card, its preview, and what a player may choose.

/** @import { Field } from "../../render/player/types.js" */
/** @import { JumbledGame } from "./game.js" */
import { h, letters } from "../../render/player/dom.js";
import { blanks, tiles } from "../../render/player/tiles.js";

export { play } from "./player.js";

export const blurb = "Solve the clues, then shuffle the rungs until they join. Only one order works.";
export const links = { "jumbled-ladder": "Sort the rungs" };

/** A ladder with two rungs knocked askew. */
export function picture() {
  const askew = ["dot", "cot"].map((word) => tiles(word, word, "askew"));
  return [tiles("cat", "cat", "end"), ...askew, tiles("dog", "dog", "end")];
}

/** The rungs as they are dealt, or in order. @param {JumbledGame} game @param {boolean} isSolved */
export function preview({ puzzle: { rungs, shown }, display: { dir } }, isSolved) {
  const rows = (isSolved ? [...rungs.keys()] : shown).map((rung) => {
    const { word, clue } = rungs[rung];
    if (rung === 0 || rung === rungs.length - 1) return h("li", {}, h("div", { dir }, tiles(word, word, "end")));
    const boxes = isSolved ? tiles(word, rungs[rung - 1].word, "solved") : blanks(letters(word).length);
    return h("li", {}, h("div", { dir }, boxes), h("p", { dir: "auto" }, clue));
  });
  return [h("ol", { class: "jumble", "--widest": Math.max(...rungs.map((it) => letters(it.word).length)) }, ...rows)];
}

/** What a player may choose about the next puzzle. @returns {Field[]} */
export function settings() {
  return [
    { name: "rungs", label: "Rungs", takes: "number", menu: [["5"], ["6"], ["7"], ["8"], ["10"]], value: 7 },
    { name: "letters", label: "Letters", takes: "number", menu: [["3"], ["4"], ["5"]], value: 4, beside: true },
  ];
}
