// The doublet. A move is the next word, "?" for a hint, "<" to undo or "!" to give up.

/** @import { DoubletGame, Ending, Outcome } from "./types.js" */
import { button, copied, counted, fill, fold, h, letters, spoken, upper } from "./dom.js";
import { Session, withHints } from "./session.js";
import { blanks, changes, slip, tiles, Typer } from "./tiles.js";

/** @typedef {{path: string[], hints: number, hint?: string, gaveUp?: boolean}} Climb */

/**
 * Judge a move.
 * @param {Record<string, number>} toGo @param {Climb} climb @param {string} move @returns {Outcome<Climb>}
 */
function judgeStep(toGo, climb, move) {
  const { path, hints } = climb, here = path[path.length - 1];
  if (move === "!") return { state: { ...climb, gaveUp: true }, say: "" };
  if (move === "<") {
    if (path.length === 1) return { say: "There is no step to undo." };
    return { state: { path: path.slice(0, -1), hints }, say: `Back to ${upper(path[path.length - 2])}.` };
  }
  if (move === "?") {
    // The most familiar words come first.
    const hint = Object.keys(toGo).find((word) => toGo[word] < toGo[here] && changes(word, here).length === 1) ?? "";
    const say = `Try ${upper(hint)}. From here it takes ${counted(toGo[here], "step")}.`;
    return { state: climb.hint ? undefined : { path, hint, hints: hints + 1 }, say };
  }
  const fault = slip(move, letters(here).length)?.say ?? stepFault(toGo, here, move);
  if (fault) return { say: fault, tone: "bad" };
  if (path.includes(move)) {
    return { state: { path: path.slice(0, path.indexOf(move) + 1), hints }, say: `Back to ${upper(move)}.` };
  }
  return { state: { path: [...path, move], hints }, say: `Step ${path.length}: ${upper(move)}.`, tone: "good" };
}

/**
 * Why a word is no step from here, if it is not.
 * @param {Record<string, number>} toGo @param {string} here @param {string} word
 */
function stepFault(toGo, here, word) {
  if (word === here) return `You are on ${upper(word)} now; change one letter.`;
  if (changes(word, here).length > 1) return `${upper(word)} changes more than one letter of ${upper(here)}.`;
  return Object.hasOwn(toGo, word) ? "" : `${upper(word)} is not in the word list.`;
}

/** How the game ended, if it has. @param {DoubletGame} game @param {Climb} climb @returns {Ending | null} */
function climbEnding({ puzzle, display: { toGo } }, { path, hints, gaveUp }) {
  if (!gaveUp && toGo[path[path.length - 1]]) return null;
  const steps = path.length - 1, over = steps - puzzle.par;
  const score = `${counted(steps, "step")}, ${over ? `${over} over par` : "right on par"}`;
  const verdict = gaveUp ? `Gave up on par ${puzzle.par}` : `${score}, ${withHints(hints)}`;
  const best = gaveUp || over ? [`One shortest ladder: ${puzzle.solution.map(upper).join(", ")}.`] : [];
  const gains = path.slice(1).map((word, i) => toGo[path[i]] - toGo[word]);
  const heading = gaveUp ? "That one got away" : over ? "You made it!" : "You made it in par!";
  return { heading, details: [`${verdict}.`, ...best, result(puzzle.title, verdict, gains)], isWon: !gaveUp };
}

/**
 * A result to share: how each step went, and no word of the way.
 * @param {string} title @param {string} verdict @param {number[]} gains
 */
function result(title, verdict, gains) {
  const text = `Letterloom: ${title}\n${verdict}\n${gains.map((gain) => ["🟥", "🟨", "🟩"][gain + 1]).join("")}`.trim();
  const marks = gains.map((gain) => {
    const meaning = ["farther", "no nearer", "nearer"][gain + 1];
    const mark = h("span", { "aria-hidden": "true" }, "↑=↓"[gain + 1]);
    return h("li", { "data-gain": gain, title: meaning }, mark, spoken(meaning));
  });
  const note = h("p", { class: "note", role: "status" });
  const copy = button("Copy result", async () => fill(note, await copied(text) ? "Copied." : text), { class: "small" });
  return h("div", { class: "result" }, h("ol", { "aria-label": "How each step went" }, ...marks), copy, note);
}

/** A doublet to play. @param {DoubletGame} game @param {Node[]} onward */
export function playDoublet(game, onward = []) {
  const { toGo, dir } = game.display, { par } = game.puzzle;
  const start = fold(game.puzzle.start), end = fold(game.puzzle.end), length = letters(start).length;
  const session = new Session(game, {
    start: /** @type {Climb} */ ({ path: [start], hints: 0 }),
    judge: (climb, move) => judgeStep(toGo, climb, move),
    ending: (climb) => climbEnding(game, climb),
  });
  const typer = new Typer(length, (word) => move(word) || slip(word, length) || typer.refuse());
  const climbed = h("ol", { "aria-label": "Your ladder" }), ahead = h("div"), tally = h("p", { class: "score" });
  const undo = button("Undo", () => move("<"));
  const actions = h(
    "div",
    { class: "actions" },
    button("Step", () => typer.submit(), { class: "primary" }),
    undo,
    button("Hint", () => move("?")),
    button("Give up", () => move("!"), { class: "quiet" }),
  );

  /** Make a move, and keep the keyboard in the boxes. @param {string} text */
  function move(text) {
    const isMade = session.play(text);
    if (isMade) typer.set("");
    if (!session.isOver) typer.input.focus();
    return isMade;
  }

  /** Show the steps taken, the boxes for the next, and the room left within par. */
  function draw() {
    const { path, hint } = session.state, steps = path.length - 1, here = path[steps];
    const rungs = path.map((word, i) => {
      const kind = !i || word === end ? "end" : word === session.moves.at(-1) ? "solved fresh" : "solved";
      return h("li", { "--row": i }, tiles(word, path[i - 1], kind));
    });
    const spare = Array.from(
      { length: session.isOver ? 0 : Math.max(0, par - steps - 2) },
      () => blanks(length, "spare"),
    );
    fill(climbed, ...rungs);
    fill(ahead, ...spare, here !== end && spoken("The goal:"), here !== end && tiles(end, end, "end"));
    fill(tally, h("span", {}, "Steps ", h("b", {}, `${steps}`)), h("span", {}, "Par ", h("b", {}, `${par}`)));
    typer.ghosts = letters(upper(hint ?? ""));
    typer.input.setAttribute("aria-label", `Next word after ${here}`);
    typer.draw();
    typer.element.hidden = actions.hidden = session.isOver;
    undo.disabled = !steps;
  }

  const ladder = h("div", { class: "climb", dir }, climbed, typer.element, ahead);
  return session.show([h("div", { class: "card" }, tally, ladder, session.status, actions)], draw, onward);
}
