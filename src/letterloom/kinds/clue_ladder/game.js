// The rules of the clue ladder, as in game.py.
// A move is a guessed word, "?" and a row for a hint, or "!classic" or "!relaxed" for the rule.

/** @import { Ending, Game, Rules, Verdict } from "../../render/player/types.js" */
import { counted, fold, letters, upper, withHints } from "../../render/player/dom.js";
import { changes, slip } from "../../render/player/tiles.js";

/** @typedef {Game<{rungs: {word: string, clue: string}[]}, {steps?: string[]}>} ClueGame */

/**
 * @typedef {object} Guessing
 * @property {number[]} revealed
 * @property {Record<number, number>} peeks For a row, the position of the letter that was given.
 * @property {number} hints
 * @property {string[]} misses
 * @property {boolean} isClassic Whether the first miss ends the game.
 */

/** Whether the rule is settled. @param {Guessing} state */
export function hasBegun({ revealed, hints, misses }) {
  return revealed.length + hints + misses.length > 0;
}

/** Judge a move. @param {string[]} words @param {Guessing} state @param {string} move @returns {Verdict<Guessing>} */
function judgeGuess(words, state, move) {
  if (move.startsWith("?")) return judgePeek(words, state, Number(move.slice(1)));
  if (move.startsWith("!")) {
    const isClassic = move === "!classic";
    const say = isClassic ? "One wrong guess ends the game." : "Guess as often as you like.";
    return hasBegun(state) ? { say: "" } : { state: { ...state, isClassic }, say };
  }
  const row = words.indexOf(move), revealed = [...state.revealed, row];
  if (state.revealed.includes(row)) return { say: `You have ${upper(move)} already.` };
  if (row >= 0) return { state: { ...state, revealed }, say: `Yes! ${upper(move)} is rung ${row + 1}.`, tone: "good" };
  if (state.misses.includes(move)) return { say: `You have tried ${upper(move)} already.` };
  const missed = { ...state, misses: [...state.misses, move] };
  return slip(move, ...words.map((word) => letters(word).length)) ??
    { state: missed, say: `${upper(move)} is not in the ladder.`, tone: "bad" };
}

/**
 * Give a letter of a row, or its word if a letter is already given.
 * @param {string[]} words @param {Guessing} state @param {number} row @returns {Verdict<Guessing>}
 */
function judgePeek(words, state, row) {
  const { revealed, peeks } = state, hints = state.hints + 1;
  if (!words[row] || revealed.includes(row)) return { say: "" };
  const word = upper(words[row]);
  if (row in peeks) {
    return { state: { ...state, hints, revealed: [...revealed, row] }, say: `Rung ${row + 1} is ${word}.` };
  }
  // Beside a revealed row, only the place where they part tells anything: the end, if one starts the other.
  const beside = [row - 1, row + 1].find((other) => revealed.includes(other));
  const position = beside === undefined ? 0 : changes(words[row], words[beside])[0] ?? letters(word).length - 1;
  const say = `Letter ${position + 1} of rung ${row + 1} is ${letters(word)[position]}.`;
  return { state: { ...state, hints, peeks: { ...peeks, [row]: position } }, say };
}

/** How the game ended, if it has. @param {number} rungs @param {Guessing} state @returns {Ending | null} */
function guessingEnding(rungs, { revealed, hints, misses, isClassic }) {
  if (isClassic && misses.length) {
    const details = [`${upper(misses[0])} was your one miss. You had ${revealed.length} of ${rungs} rungs.`];
    return { heading: "That's not in the ladder!", details, isWon: false };
  }
  const wrong = misses.length === 1 ? "1 miss" : `${misses.length || "no"} misses`;
  const details = [`${counted(rungs, "rung")} and ${wrong}, ${withHints(hints)}.`];
  return revealed.length === rungs ? { heading: "You completed the ladder!", details, isWon: true } : null;
}

/** The rules for one ladder. @param {ClueGame} game @returns {Rules<Guessing>} */
export function rules(game) {
  const words = game.puzzle.rungs.map((rung) => fold(rung.word));
  return {
    start: { revealed: [], peeks: {}, hints: 0, misses: [], isClassic: false },
    judge: (state, move) => judgeGuess(words, state, move),
    ending: (state) => guessingEnding(words.length, state),
    isSetting: (move) => move.startsWith("!"),
  };
}
