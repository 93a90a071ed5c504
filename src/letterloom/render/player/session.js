// What all games share: the frame, the announcements, saved progress and the finish.
//
// A game is a state and a function that judges a move, which is a short string. Only moves are saved, and they
// are judged again on loading, so nothing in storage can put a game in a state that play could not.

/** @import { Game, Rules } from "./types.js" */
/** @import { Child } from "./dom.js" */
import { button, fill, h } from "./dom.js";
import { fingerprint, savedMoves, saveMoves } from "./storage.js";

/** One puzzle in play. @template State */
export class Session {
  /** Take up a game where it was left. @param {Game} game @param {Rules<State>} rules */
  constructor(game, rules) {
    this.game = game;
    this.rules = rules;
    this.id = fingerprint(game.puzzle);
    this.moves = savedMoves(this.id);
    this.state = this.moves.reduce((state, move) => this.#judged(state, move).state ?? state, rules.start);
    this.status = h("p", { class: "status", role: "status" });
    this.finish = h("section", { class: "finish", tabindex: -1, "aria-label": "Result" });
    this.element = h("article", { class: `game ${game.puzzle.kind}` });
    this.draw = () => {};
    /** @type {Node[]} */
    this.onward = [];
    /** @type {() => Child[]} */
    this.prize = () => [];
  }

  /** Whether the game is won or lost. */
  get isOver() {
    return Boolean(this.rules.ending(this.state));
  }

  /**
   * The whole game as an element.
   * @param {Node[]} parts @param {() => void} draw Brings the parts up to date with the state.
   * @param {Node[]} onward What to offer at the finish.
   * @param {() => Child[]} prize What the finish shows besides its words.
   */
  show(parts, draw, onward, prize = () => []) {
    const { puzzle, display } = this.game;
    const title = h("h1", { dir: "auto" }, puzzle.title.trim() || "Puzzle");
    fill(this.element, h("header", {}, title, h("p", {}, display.instructions)), this.finish, ...parts);
    this.draw = draw;
    this.onward = onward;
    this.prize = prize;
    this.#update();
    return this.element;
  }

  /** Make a move, and tell whether it changed anything. @param {string} move */
  play(move) {
    const { state, say, tone } = this.#judged(this.state, move);
    this.say(say, tone);
    if (!state) return false;
    this.state = state;
    this.moves.push(move);
    saveMoves(this.id, this.moves);
    this.#update();
    if (this.isOver) this.finish.focus();
    if (this.rules.ending(state)?.isWon) this.finish.append(confetti());
    return true;
  }

  /** Show and announce a line. A new node is announced even if its words are not new. @param {string} text */
  say(text, tone = "") {
    fill(this.status, text && h("span", { class: tone }, text));
  }

  /** A move's outcome; once the game is over, nothing. @param {State} state @param {string} move */
  #judged(state, move) {
    return this.rules.ending(state) ? { say: "" } : this.rules.judge(state, move);
  }

  /** Forget every move. */
  #restart() {
    saveMoves(this.id, this.moves = []);
    this.state = this.rules.start;
    this.say("");
    this.#update();
    /** @type {HTMLElement | null} */ (this.element.querySelector("[tabindex='0'], .tiles input"))?.focus();
  }

  /** Draw the state, and the finish if it has come. */
  #update() {
    const ending = this.rules.ending(this.state);
    this.element.classList.toggle("over", Boolean(ending));
    this.element.classList.toggle("won", Boolean(ending?.isWon));
    this.finish.hidden = !ending;
    this.draw();
    if (!ending) return;
    fill(
      this.finish,
      ending.isWon && h("span", { class: "medal", "aria-hidden": "true" }, "★"),
      h("h2", {}, ending.heading),
      ...ending.details.map((detail) => h("p", {}, detail)),
      ...this.prize(),
      h("div", { class: "actions" }, ...this.onward, button("Start again", () => this.#restart())),
    );
  }
}

/** Scraps of paper that fall once. The style sheet hides them where motion is unwelcome. */
function confetti() {
  const scraps = Array.from(
    { length: 70 },
    (_, i) => h("i", { "--x": Math.random(), "--luck": Math.random(), "--hue": i * 47 }),
  );
  return h("div", { class: "confetti", "aria-hidden": "true" }, ...scraps);
}
