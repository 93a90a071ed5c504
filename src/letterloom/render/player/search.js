// The word search. A move is two cells, as "row,column,row,column", or "?" for a hint.

/** @import { Entry, Outcome, SearchGame } from "./types.js" */
import { Board, hueOf, line, place, ring, spell } from "./board.js";
import { button, counted, fill, fold, h, spoken } from "./dom.js";
import { Marker } from "./marking.js";
import { Session, withHints } from "./session.js";

/** @typedef {{found: Entry[], hinted: Entry[]}} Hunt */

/** Judge a marked line. @param {SearchGame} game @param {Hunt} hunt @param {string} move @returns {Outcome<Hunt>} */
function judgeMark({ puzzle: { grid }, display: { entries } }, hunt, move) {
  const [a, b, c, d] = move.split(",").map(Number);
  const cells = grid[a]?.[b] && grid[c]?.[d] ? line([a, b], [c, d]) : [];
  const readings = [cells, cells.toReversed()];
  const entry = entries.find((it) => readings.some((reading) => String(reading) === String(it.cells)));
  if (entry && hunt.found.includes(entry)) return { say: `You have found ${entry.text} already.` };
  if (entry) {
    const found = [...hunt.found, entry], left = entries.length - found.length;
    return {
      state: { ...hunt, found },
      say: `Found ${entry.text}!${left ? ` Still to find: ${left}.` : ""}`,
      tone: "good",
    };
  }
  const spellings = readings.map((reading) => fold(spell(grid, reading)));
  const copy = entries.find((it) => spellings.includes(fold(spell(grid, it.cells))));
  if (copy) return { say: `${copy.text} is only part of another word there. Look elsewhere!` };
  return { say: cells.length ? `${spell(grid, cells)} is not one of the words.` : "", tone: "bad" };
}

/**
 * Show where a word begins, a new word each time.
 * @param {Entry[]} entries @param {Hunt} hunt @returns {Outcome<Hunt>}
 */
function judgeNudge(entries, hunt) {
  const left = entries.filter((it) => !hunt.found.includes(it));
  const fresh = left.find((it) => !hunt.hinted.includes(it)), { label, cells } = fresh ?? left[0];
  return {
    state: fresh && { ...hunt, hinted: [...hunt.hinted, fresh] },
    say: `${label} starts at ${place(cells[0])}.`,
  };
}

/**
 * The entries, with those found crossed off and their clues answered.
 * @param {SearchGame} game @param {Entry[]} found
 */
export function wordList({ display: { entries, dir } }, found) {
  const items = entries.map((entry, index) => {
    if (!found.includes(entry)) return h("li", {}, h("bdi", {}, entry.label));
    const answer = entry.label !== entry.text && h("b", {}, " ", h("bdi", {}, entry.text));
    const struck = h("s", {}, h("bdi", {}, entry.label));
    return h("li", { class: "found", "--hue": hueOf(index) }, struck, answer, spoken(", found"));
  });
  const hasClues = entries.some((entry) => entry.label !== entry.text);
  const longest = Math.max(...entries.map((entry) => entry.label.length));
  return h(hasClues ? "ol" : "ul", { class: "words", dir, "--longest": longest }, ...items);
}

/** The ring around an entry, in its own colour. @param {SearchGame} game @param {Entry} entry */
export function entryRing(game, entry, kind = "") {
  return ring(entry.cells[0], entry.cells[entry.cells.length - 1], game.display.entries.indexOf(entry), kind);
}

/** A word search to play. @param {SearchGame} game @param {Node[]} onward */
export function playSearch(game, onward = []) {
  const { grid, message } = game.puzzle, { entries, messageCells } = game.display;
  const session = new Session(game, {
    start: /** @type {Hunt} */ ({ found: [], hinted: [] }),
    judge: (hunt, move) => move === "?" ? judgeNudge(entries, hunt) : judgeMark(game, hunt, move),
    ending: ({ found, hinted }) => {
      if (found.length < entries.length) return null;
      const secret = message ? ["The leftover letters say:", h("p", { class: "secret", dir: "auto" }, message)] : [];
      const score = `${counted(entries.length, "word")}, ${withHints(hinted.length)}.`;
      return { heading: "You found every word!", details: [score, ...secret], isWon: true };
    },
  });
  const board = new Board(grid, "grid");
  board.grid.setAttribute("aria-describedby", "how-to-mark");
  new Marker(board, (from, to) => session.play(String([from, to])), (text) => session.say(text));
  const tally = h("h2"), list = h("div");
  const meter = h("progress", { max: entries.length, "aria-label": "Words found" });
  const hint = button("Hint", () => session.play("?"), { class: "small" });
  const how = h(
    "p",
    { id: "how-to-mark", class: "help" },
    "Drag across a word, or tap its first letter and then its last. By keyboard: arrows move, " +
      "Enter marks each end, and Escape lets go.",
  );

  /** Ring the finds and the hinted first letters, and cross off the list. */
  function draw() {
    const { found, hinted } = session.state;
    const nudges = hinted.filter((it) => !found.includes(it)).map(({ cells }) => ring(cells[0], cells[0], 0, "nudge"));
    const latest = session.moves.at(-1) !== "?" && found.at(-1);
    fill(board.rings, ...found.map((it) => entryRing(game, it, it === latest ? "fresh" : "")), ...nudges);
    for (const cell of messageCells) board.at(cell).classList.toggle("told", session.isOver);
    fill(list, wordList(game, found));
    tally.textContent = `${found.length} of ${entries.length} found`;
    meter.value = found.length;
    hint.disabled = session.isOver;
  }

  const side = h("section", { class: "card" }, h("div", { class: "tally" }, tally, hint), meter, list);
  const table = h("div", { class: "hunt" }, h("div", {}, board.element, session.status), h("div", {}, side, how));
  return session.show([table], draw, onward);
}
