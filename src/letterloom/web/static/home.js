// The front page.

/** @import { Child } from "../../render/player/dom.js" */
import { Board, ring } from "../../render/player/board.js";
import { h } from "../../render/player/dom.js";
import { blanks, tiles } from "../../render/player/tiles.js";
import { ask, upload } from "./api.js";
import { Form } from "./form.js";

/**
 * A game's card.
 * @param {string} kind @param {Child[]} picture @param {string} name @param {string} blurb @param {Child[]} links
 */
function gameCard(kind, picture, name, blurb, ...links) {
  const art = h("div", { class: "art", "aria-hidden": "true", inert: true }, ...picture);
  const words = h("div", {}, h("h2", {}, name), h("p", {}, blurb), h("div", { class: "actions" }, ...links));
  return h("section", { class: `card poster ${kind}` }, art, words);
}

/** A link to a game. @param {string} address @param {string} label */
function playLink(address, label, kind = "primary") {
  return h("a", { href: `#/play/${address}`, class: `button ${kind}` }, label);
}

/** A small solved grid. */
function gridPicture() {
  const board = new Board(["LOOMA", "EWTRF", "PSOEI", "YKARN", "HUGED"].map((row) => [...row]), "table");
  board.rings.append(ring([0, 0], [0, 3], 0), ring([1, 1], [4, 4], 1), ring([1, 4], [4, 4], 2));
  return board.element;
}

/** The button that opens a saved puzzle. */
function opener() {
  const picker = h("input", { type: "file", class: "spoken" });
  const form = new Form("open", [h("label", { class: "button" }, "Open a saved puzzle", picker)], async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const contents = await upload(file, "file").finally(() => picker.value = "");
    location.hash = `#/puzzle/${(await ask("open", { file: contents })).link}`;
  });
  picker.addEventListener("change", () => form.run());
  return form.element;
}

/** The games, and the ways to everything else. */
export function homePage() {
  const today = new Date().toLocaleDateString("en", { dateStyle: "full" });
  const games = [
    gameCard(
      "doublet",
      [tiles("lead", "lead", "end"), tiles("load", "lead"), blanks(4), tiles("gold", "gold", "end")],
      "Doublet",
      "Lewis Carroll’s game. Turn one word into another, a letter at a time, and try to make par.",
      playLink("daily", "Daily"),
      playLink("doublet", "Practice", ""),
    ),
    gameCard(
      "clue-ladder",
      [tiles("play"), tiles("clay", "play"), tiles("clap", "clay"), blanks(4)],
      "Clue ladder",
      "Solve the clues. Each answer is one letter away from the next, so every rung helps.",
      playLink("clue-ladder", "Climb the ladder"),
    ),
    gameCard(
      "word-search",
      [gridPicture()],
      "Word search",
      "Ring the hidden words, on themes from dinosaurs to C++ keywords.",
      playLink("word-search", "Start searching"),
    ),
  ];
  const tools = [
    ["solve/ladder", "Solve a ladder", "See every shortest way between two words."],
    ["solve/word-search", "Solve a grid", "Paste a word search and see its words ringed."],
    ["make/word-search", "Make a worksheet", "Your own words, for one child or a whole class."],
    ["make/book", "Make a book", "Puzzles and solutions, ready to print."],
  ].map(([address, name, blurb]) => h("a", { href: `#/${address}` }, h("h2", {}, name), h("p", {}, blurb)));
  return h(
    "div",
    { class: "home" },
    h("header", {}, h("p", {}, today), h("h1", {}, "Today’s puzzles")),
    h("div", { class: "posters" }, ...games),
    h("nav", { class: "columns", "aria-label": "Solve and make" }, ...tools),
    opener(),
  );
}
