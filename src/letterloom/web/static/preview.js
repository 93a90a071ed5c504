// A puzzle to look at, with or without its answers.

/** @import { Game, SearchGame } from "../../render/player/types.js" */
import { Board } from "../../render/player/board.js";
import { h, letters } from "../../render/player/dom.js";
import { entryRing, wordList } from "../../render/player/search.js";
import { blanks, tiles } from "../../render/player/tiles.js";

/** A grid and its list. @param {SearchGame} game @param {boolean} isSolved */
function searchParts(game, isSolved) {
  const board = new Board(game.puzzle.grid, "table"), found = isSolved ? game.display.entries : [];
  board.rings.append(...found.map((entry) => entryRing(game, entry)));
  for (const cell of game.display.messageCells) board.at(cell).classList.toggle("told", isSolved);
  return [board.element, wordList(game, found)];
}

/** What stands under the title. @param {Game} game @param {boolean} isSolved */
function parts(game, isSolved) {
  const { puzzle, display: { dir } } = game;
  if (puzzle.kind === "word-search") return searchParts(/** @type {SearchGame} */ (game), isSolved);
  const words = puzzle.kind === "doublet" ? puzzle.solution : puzzle.rungs.map((rung) => rung.word);
  const rows = words.map((word, i) => {
    const boxes = isSolved ? tiles(word, words[i - 1], "solved") : blanks(letters(word).length);
    if (puzzle.kind === "doublet") return h("li", {}, i % puzzle.par ? boxes : tiles(word, word, "end"));
    return h("li", {}, h("div", { dir }, boxes), h("p", { dir: "auto" }, puzzle.rungs[i].clue));
  });
  return [h("ol", puzzle.kind === "doublet" ? { class: "climb", dir } : { class: "rungs" }, ...rows)];
}

/** The puzzle as a sheet. @param {Game} game @param {boolean} isSolved */
export function preview(game, isSolved) {
  const title = h("h2", { dir: "auto" }, game.puzzle.title.trim() || "Puzzle");
  const header = h("header", {}, title, h("p", {}, game.display.instructions));
  return h("div", { class: `stack sheet ${game.puzzle.kind}` }, header, ...parts(game, isSolved));
}
