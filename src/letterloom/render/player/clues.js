// The clue ladder. A move is a guessed word, "?" and a row for a hint, or "!classic" or "!relaxed" for the rule.

/** @import { ClueGame, Ending, Outcome } from "./types.js" */
import { button, counted, fill, fold, h, letters, segments, upper } from "./dom.js";
import { Session, withHints } from "./session.js";
import { recall, remember } from "./storage.js";
import { changes, slip, tiles, Typer } from "./tiles.js";

/**
 * @typedef {object} Guessing
 * @property {number[]} revealed
 * @property {Record<number, number>} peeks For a row, the position of the letter that was given.
 * @property {number} hints
 * @property {string[]} misses
 * @property {boolean} isClassic Whether the first miss ends the game.
 */

/** Whether the rule is settled. @param {Guessing} state */
function hasBegun({ revealed, hints, misses }) {
  return revealed.length + hints + misses.length > 0;
}

/** Judge a move. @param {string[]} words @param {Guessing} state @param {string} move @returns {Outcome<Guessing>} */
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
  const missed = { ...state, misses: [...state.misses, move] };
  return slip(move, letters(words[0]).length) ??
    { state: missed, say: `${upper(move)} is not in the ladder.`, tone: "bad" };
}

/**
 * Give a letter of a row, or its word if a letter is already given.
 * @param {string[]} words @param {Guessing} state @param {number} row @returns {Outcome<Guessing>}
 */
function judgePeek(words, state, row) {
  const { revealed, peeks } = state, hints = state.hints + 1;
  if (!words[row] || revealed.includes(row)) return { say: "" };
  const word = upper(words[row]);
  if (row in peeks) {
    return { state: { ...state, hints, revealed: [...revealed, row] }, say: `Rung ${row + 1} is ${word}.` };
  }
  // Beside a revealed row, only the letter that changes would tell the player anything.
  const beside = [row - 1, row + 1].find((other) => revealed.includes(other));
  const position = beside === undefined ? 0 : changes(words[row], words[beside])[0];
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

/** A clue ladder to play. @param {ClueGame} game @param {Node[]} onward */
export function playClues(game, onward = []) {
  const words = game.puzzle.rungs.map((rung) => fold(rung.word)), length = letters(words[0]).length;
  const session = new Session(game, {
    start: /** @type {Guessing} */ ({ revealed: [], peeks: {}, hints: 0, misses: [], isClassic: false }),
    judge: (state, move) => judgeGuess(words, state, move),
    ending: (state) => guessingEnding(words.length, state),
  });
  const rule = segments("Rule", "rule", { relaxed: "Relaxed", classic: "Classic: one miss" }, "relaxed");
  rule.addEventListener("change", ({ target }) => {
    const { value } = /** @type {HTMLInputElement} */ (target);
    remember("rule", value);
    session.play(`!${value}`);
  });

  const rows = game.puzzle.rungs.map(({ clue }, row) => {
    const typer = new Typer(length, (word) => guess(row, word));
    typer.input.setAttribute("aria-describedby", `clue-${row}`);
    typer.input.addEventListener("input", () => {
      // Taking a right word at once would let a classic player try words for nothing.
      if (!session.state.isClassic && typer.word === words[row]) typer.submit();
    });
    const hint = button("Hint", () => session.play(`?${row}`) && focusFrom(row), { class: "small quiet" });
    const tools = h("div", { class: "tools" }, button("Guess", () => typer.submit(), { class: "small guess" }), hint);
    const slot = h("div", { dir: game.display.dir }, typer.element);
    const element = h("li", { "--row": row }, slot, h("p", { id: `clue-${row}`, dir: "auto" }, clue), tools);
    return { typer, hint, tools, slot, element };
  });

  /**
   * Guess a word from a row's boxes. It counts on whichever row it belongs to.
   * @param {number} row @param {string} word
   */
  function guess(row, word) {
    const { typer } = rows[row];
    session.play(word);
    if (words.includes(word)) typer.set("");
    else if (session.state.misses.includes(word)) typer.refuse();
    focusFrom(row);
  }

  /** Go to this row, or the next that is still hidden. @param {number} row */
  function focusFrom(row) {
    [...rows.slice(row), ...rows].find(({ tools }) => !tools.hidden)?.typer.input.focus();
  }

  /** Show each row as boxes to fill, or as its word. */
  function draw() {
    const { revealed, peeks, isClassic } = session.state;
    const isShown = words.map((_, row) => session.isOver || revealed.includes(row));
    rows.forEach(({ typer, hint, tools, slot }, row) => {
      typer.ghosts = letters(upper(words[row])).map((letter, i) => i === peeks[row] ? letter : "");
      const given = row in peeks ? `, letter ${peeks[row] + 1} is ${typer.ghosts[peeks[row]]}` : "";
      typer.input.setAttribute("aria-label", `Rung ${row + 1}, ${counted(length, "letter")}${given}`);
      typer.set(isShown[row] ? "" : typer.input.value);
      hint.textContent = row in peeks ? "Reveal" : "Hint";
      hint.setAttribute("aria-label", `${hint.textContent}: rung ${row + 1}`);
      tools.hidden = isShown[row];
      const kind = !revealed.includes(row) ? "missed" : revealed.at(-1) === row ? "solved fresh" : "solved";
      const shown = isShown[row] ? tiles(words[row], words[isShown[row - 1] ? row - 1 : row], kind) : typer.element;
      if (slot.firstChild !== shown) fill(slot, shown);
    });
    rule.disabled = hasBegun(session.state);
    for (const input of rule.querySelectorAll("input")) input.checked = (input.value === "classic") === isClassic;
  }

  const ladder = h("ol", { class: "rungs card", "--letters": length }, ...rows.map((row) => row.element));
  const element = session.show([rule, session.status, ladder], draw, onward);
  if (!session.moves.length && recall("rule") === "classic") session.play("!classic");
  else session.say(session.state.isClassic ? "One wrong guess ends the game." : "Answer in any order.");
  return element;
}
