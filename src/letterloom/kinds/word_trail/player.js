// A word trail on a page.

import { Board } from "../../render/player/board.js";

/** The grid. @param {{puzzle: {grid: string[][]}}} game */
export function play(game) {
  return new Board(game.puzzle.grid, "table").element;
}
