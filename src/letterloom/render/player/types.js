// The shapes of what a player is given: a puzzle document, and what `playable` in page.py adds to it.

/** @typedef {[number, number]} Cell A row and a column, counted from 0. */
/** @typedef {(string | null)[][]} Rows */
/** @typedef {{label: string, text: string, cells: Cell[]}} Entry */
/** @typedef {{instructions: string, dir: "ltr" | "rtl"}} Display */

/**
 * @typedef {object} SearchGame
 * @property {{kind: "word-search", title: string, grid: Rows, message?: string}} puzzle
 * @property {Display & {entries: Entry[], messageCells: Cell[]}} display
 */

/**
 * @typedef {object} ClueGame
 * @property {{kind: "clue-ladder", title: string, rungs: {word: string, clue: string}[]}} puzzle
 * @property {Display} display
 */

/**
 * @typedef {object} DoubletGame
 * @property {{kind: "doublet", title: string, start: string, end: string, par: number, solution: string[]}} puzzle
 * @property {Display & {toGo: Record<string, number>}} display
 */

/** @typedef {SearchGame | ClueGame | DoubletGame} Game */

/**
 * What a move comes to. One that costs nothing has no new state.
 * @template State
 * @typedef {{state?: State, say: string, tone?: "good" | "bad"}} Outcome
 */

/** @typedef {{heading: string, details: (Node | string)[], isWon: boolean}} Ending */

export {};
