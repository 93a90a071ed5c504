// The page that finds the words in a pasted grid.

/** @import { Cell, Rows } from "../../render/player/types.js" */
/** @import { Choices, Values } from "./api.js" */
import { Board, hueOf, place, ring } from "../../render/player/board.js";
import { button, counted, fill, h } from "../../render/player/dom.js";
import { ask } from "./api.js";
import { laidOut, pasted, submit } from "./fields.js";
import { Form } from "./form.js";
import { bench, placeholder, tabs } from "./frame.js";
import { SOLVE_TABS } from "./solve-ladder.js";

/** @typedef {{word: string, start: Cell, end: Cell, direction: string}} Find */
/** @typedef {{grid: Rows, dir: string, found: Find[], missing: string[], leftover: string, notices: string[]}} Solution */

// More than these would freeze the page, and could not be read.
const MOST_CELLS = 10_000, MOST_FINDS = 1_000;

const EXAMPLE = `S U N A R P
T M O O N L
A E V U K A
R C O M E N
O R B I T E
M A R S W T

sun, moon, star,
orbit, planet, Mars`;

/** The grid with its finds ringed. Choosing a word leaves just its ring. @param {Rows} grid @param {Find[]} found */
function findsView(grid, found) {
  const board = grid.length * grid[0].length <= MOST_CELLS ? new Board(grid, "table") : null;
  const rings = found.map(({ start, end }, i) => ring(start, end, i)),
    where = h("p", { class: "note", role: "status" });
  const chips = found.map(({ word, start, direction }, i) =>
    button(word, () => {
      const isChosen = chips[i].getAttribute("aria-pressed") !== "true";
      chips.forEach((chip, other) => chip.setAttribute("aria-pressed", String(isChosen && other === i)));
      board?.rings.replaceChildren(...isChosen ? [rings[i]] : rings);
      fill(where, isChosen && `${word}: ${place(start)}, going ${direction}.`);
    }, { class: "small chip", "--hue": hueOf(i), "aria-pressed": "false", dir: "auto" })
  );
  board?.rings.append(...rings);
  const picture = board?.element ?? h("p", {}, "The grid is too large to draw. Choose a word to see where it is.");
  return [picture, where, h("div", { class: "actions" }, ...chips)];
}

/** A compass direction as a mirror shows it. @param {string} direction */
function opposite(direction) {
  return direction.replace(/[EW]/, (side) => side === "E" ? "W" : "E");
}

/**
 * The solution as the grid was seen. The server puts a row's first letter on the left, and Hebrew has it on the right.
 * @param {Values} values @returns {Promise<Solution>}
 * @param {import("./job.js").Job} job
 */
async function solved(values, job) {
  /** @type {Solution} */
  let solution = await ask("search/solve", values, job);
  if (solution.dir !== "rtl") return solution;
  if (Array.isArray(values.directions)) {
    solution = await ask("search/solve", { ...values, directions: values.directions.map(opposite) }, job);
  }
  /** A cell's place from the other side. @param {Cell} cell @returns {Cell} */
  const across = ([row, column]) => [row, solution.grid[0].length - 1 - column];
  const found = solution.found.map(({ word, start, end, direction }) => (
    { word, start: across(start), end: across(end), direction: opposite(direction) }
  ));
  return { ...solution, grid: solution.grid.map((row) => [...row].reverse()), found };
}

/** A solution. @param {Solution} solution */
function solutionView({ grid, found, missing, leftover }) {
  const words = new Set(found.map((find) => find.word)).size;
  return h(
    "section",
    { class: "card stack word-search" },
    h("h2", { role: "status" }, words ? `Found ${counted(words, "word")}` : "No words found"),
    missing.length > 0 && h("p", { class: "error" }, `Not in the grid: ${missing.join(", ")}`),
    ...findsView(grid, found.slice(0, MOST_FINDS)),
    found.length > MOST_FINDS && h("p", {}, `These are the first ${MOST_FINDS} of ${counted(found.length, "find")}.`),
    leftover &&
      h("p", { class: "note" }, "Leftover letters: ", h("bdi", {}, leftover.replace(/^(.{2000}).+/u, "$1…"))),
  );
}

/** The page. @param {Choices} offered */
export function gridPage({ forms }) {
  const example = button("Try an example", () => {
    form.set("grid", EXAMPLE);
    form.run();
  });
  const waiting = placeholder("Paste a grid, and its words are ringed here."), result = h("div", {}, waiting);
  const form = new Form("solve.grid", [
    pasted("Grid", "grid", "A row a line, with or without spaces.", { rows: 8, class: "letters", wrap: "off" }),
    ...laidOut(forms.grid),
    h("div", { class: "actions" }, submit("Find the words"), example),
  ], async (values, _, job) => {
    fill(result, waiting);
    const solution = await solved({ grid: "", ...values }, job);
    fill(result, solutionView(solution));
    result.scrollIntoView({ block: "nearest" });
    return solution.notices;
  });
  /** Offer the example only where it would replace nothing. */
  const offer = () => example.hidden = Boolean(form.control("grid")?.value);
  form.element.addEventListener("input", offer);
  offer();
  const lead = "Every word is found wherever it lies, in all eight directions.";
  return bench(tabs(SOLVE_TABS, "solve/word-search"), "Solve a word search", lead, form.element, result);
}
