// The doublet on a page.

/** @import { Climb, Doublet } from "./game.js" */
import { button, copier, fill, fold, h, letters, spoken } from "../../render/player/dom.js";
import { Session } from "../../render/player/session.js";
import { blanks, tiles, Typer } from "../../render/player/tiles.js";
import { rules, score, slipIn } from "./game.js";

/** A result to share: how each step went, and no word of the way. @param {Doublet} game @param {Session<Climb>} session */
function result(game, { state: climb, whichAttempt }) {
  const { puzzle: { title }, display: { toGo } } = game, { path } = climb, verdict = score(game, climb) + whichAttempt;
  const gains = path.slice(1).map((word, i) => Math.sign(toGo[path[i]] - toGo[word]));
  const text = `Letterloom: ${title}\n${verdict}\n${gains.map((gain) => ["🟥", "🟨", "🟩"][gain + 1]).join("")}`.trim();
  const marks = gains.map((gain) => {
    const meaning = ["farther", "no nearer", "nearer"][gain + 1];
    const mark = h("span", { "aria-hidden": "true" }, "↑=↓"[gain + 1]);
    return h("li", { "data-gain": gain, title: meaning }, mark, spoken(meaning));
  });
  const copy = copier("Copy result", text, { class: "small" });
  return h("div", { class: "result" }, h("ol", { "aria-label": "How each step went" }, ...marks), copy);
}

/** Tick those of a row's letters that stand where they do in the goal. @param {HTMLElement} row @param {string} word @param {string} goal */
function ticked(row, word, goal) {
  const wanted = letters(goal), places = letters(word).flatMap((letter, i) => letter === wanted[i] ? [i] : []);
  for (const at of places) row.children[at].classList.add("matches");
  if (places.length) row.append(spoken(`, matching the goal at letter ${places.map((at) => at + 1).join(", ")}`));
  return row;
}

/** A doublet to play. @param {Doublet} game @param {Node[]} onward */
export function play(game, onward = []) {
  const { par, solution, moves = [] } = game.puzzle, end = fold(game.puzzle.end);
  const { dir, longest = letters(end).length } = game.display;
  const session = new Session(game, rules(game));
  const typer = new Typer(longest, (word) => move(word) || slipIn(game, word) || typer.refuse());
  const climbed = h("ol", { "aria-label": "Your ladder" }), ahead = h("div"), tally = h("p", { class: "score" });
  const undo = button("Undo", () => move("<"));
  const actions = h(
    "div",
    { class: "actions" },
    button("Step", () => typer.submit(), { class: "primary" }),
    undo,
    button("Hint", () => move("?")),
    ...session.askingFirst("Give up", "Give up and see the answer?", () => move("!")),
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
      const row = tiles(word, path[i - 1], kind);
      return h("li", { "--row": i }, word === end ? row : ticked(row, word, end));
    });
    const spare = solution.slice(session.isOver ? par : steps + 2, par).map((it) =>
      blanks(letters(it).length, "spare")
    );
    fill(climbed, ...rungs);
    fill(ahead, ...spare, here !== end && spoken("The goal:"), here !== end && tiles(end, end, "end"));
    fill(tally, h("span", {}, "Steps ", h("b", {}, `${steps}`)), h("span", {}, "Par ", h("b", {}, `${par}`)));
    const { length } = letters(here);
    typer.resize(length - Number(moves.includes("drop")), Math.min(longest, length + Number(moves.includes("add"))));
    typer.hinted = letters(hint ?? "");
    typer.input.setAttribute("aria-label", `Next word after ${here}`);
    typer.draw();
    typer.element.hidden = actions.hidden = session.isOver;
    undo.disabled = !steps;
  }

  const ladder = h("div", { class: "climb", dir, "--widest": longest }, climbed, typer.element, ahead);
  const card = h("div", { class: "card" }, tally, ladder, session.status, actions);
  return session.show([card], draw, onward, () => [result(game, session)]);
}
