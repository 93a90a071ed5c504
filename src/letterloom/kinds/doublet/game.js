// The rules of the doublet, as in game.py. A move is the next word, "?" for a hint, "<" to undo or "!" to give up.

/** @import { Ending, Game, Rules, Verdict } from "../../render/player/types.js" */
import { counted, fold, letters, upper, withHints } from "../../render/player/dom.js";
import { moveBetween, slip } from "../../render/player/tiles.js";

/**
 * @typedef {{start: string, end: string, par: number, solution: string[], moves?: string[]}} DoubletPuzzle
 * @typedef {Game<DoubletPuzzle, {toGo: Record<string, number>, aStep?: string, longest?: number}>} Doublet
 */
/** @typedef {{path: string[], hints: number, hint?: string, gaveUp?: boolean}} Climb */

/** Whether the doublet's moves turn one word into another. @param {Doublet} game @param {string} here @param {string} word */
function isStep({ puzzle: { moves = ["change"] } }, here, word) {
  return moves.includes(moveBetween(here, word) ?? "");
}

/** What to say of a text that could only be a slip, if it is one. @param {Doublet} game @param {string} word */
export function slipIn({ puzzle: { end, moves = [] }, display: { longest = 0 } }, word) {
  if (!moves.includes("add") && !moves.includes("drop")) return slip(word, letters(fold(end)).length)?.say;
  const { length } = letters(word);
  return length > longest || slip(word, length || 1) ? `Please enter a word of at most ${longest} letters.` : undefined;
}

/**
 * Judge a move.
 * @param {Doublet} game @param {Climb} climb @param {string} move @returns {Verdict<Climb>}
 */
function judgeStep(game, climb, move) {
  const { toGo } = game.display, { path, hints } = climb, here = path[path.length - 1];
  if (move === "!") return { state: { ...climb, gaveUp: true }, say: "" };
  if (move === "<") {
    if (path.length === 1) return { say: "There is no step to undo." };
    return { state: { path: path.slice(0, -1), hints }, say: `Back to ${upper(path[path.length - 2])}.` };
  }
  if (move === "?") {
    // Of words equally far from the end, those with the most familiar way on come first.
    const hint = Object.keys(toGo).find((word) => toGo[word] < toGo[here] && isStep(game, here, word)) ?? "";
    const say = `Try ${upper(hint)}. From here it takes ${counted(toGo[here], "step")}.`;
    return { state: climb.hint ? undefined : { path, hint, hints: hints + 1 }, say };
  }
  const fault = slipIn(game, move) ?? stepFault(game, here, move);
  if (fault) return { say: fault, tone: "bad" };
  if (path.includes(move)) {
    return { state: { path: path.slice(0, path.indexOf(move) + 1), hints }, say: `Back to ${upper(move)}.` };
  }
  return { state: { path: [...path, move], hints }, say: `Step ${path.length}: ${upper(move)}.`, tone: "good" };
}

/**
 * Why a word is no step from here, if it is not.
 * @param {Doublet} game @param {string} here @param {string} word
 */
function stepFault(game, here, word) {
  const { puzzle: { end, moves }, display: { toGo, aStep = "change one letter" } } = game;
  if (word === here) return `You are on ${upper(word)} now; ${aStep}.`;
  if (!isStep(game, here, word)) {
    if (moves) return `${upper(word)} is not one step from ${upper(here)}; ${aStep}.`;
    return `${upper(word)} changes more than one letter of ${upper(here)}.`;
  }
  if (Object.hasOwn(toGo, word)) return "";
  // A move that cannot be taken back may lead to a real word from which there is no way on.
  const isOneWay = moves?.includes("add") !== moves?.includes("drop");
  return `${upper(word)} is not ${isOneWay ? `a word that leads to ${upper(end)}` : "in the word list"}.`;
}

/** The result in a few words. @param {Doublet} game @param {Climb} climb */
export function score({ puzzle: { par } }, { path, hints, gaveUp }) {
  const steps = path.length - 1, over = steps - par;
  const against = over ? `${Math.abs(over)} ${over > 0 ? "over" : "under"} par` : "right on par";
  return gaveUp ? `Gave up on par ${par}` : `${counted(steps, "step")}, ${against}, ${withHints(hints)}`;
}

/** How the game ended, if it has. @param {Doublet} game @param {Climb} climb @returns {Ending | null} */
function climbEnding(game, climb) {
  const { puzzle, display: { toGo } } = game, { path, gaveUp } = climb;
  if (!gaveUp && toGo[path[path.length - 1]]) return null;
  const isOver = path.length - 1 > puzzle.par;
  const best = gaveUp || isOver ? [`One shortest ladder: ${puzzle.solution.map(upper).join(", ")}.`] : [];
  const heading = gaveUp ? "That one got away" : isOver ? "You made it!" : "You made it in par!";
  return { heading, details: [`${score(game, climb)}.`, ...best], isWon: !gaveUp };
}

/** The rules for one doublet. @param {Doublet} game @returns {Rules<Climb>} */
export function rules(game) {
  return {
    start: { path: [fold(game.puzzle.start)], hints: 0 },
    judge: (climb, move) => judgeStep(game, climb, move),
    ending: (climb) => climbEnding(game, climb),
  };
}
