// The front page.

/** @import { Choices, Kind } from "./api.js" */
import { h } from "../../render/player/dom.js";
import { ask, upload } from "./api.js";
import { Form } from "./form.js";

/** A game's card. @param {Kind} kind */
function gameCard({ name, title, blurb, links, picture }) {
  const art = h("div", { class: "art", "aria-hidden": "true", inert: true }, ...picture());
  const ways = Object.entries(links).map(([address, label], i) =>
    h("a", { href: `#/play/${address}`, class: i ? "button" : "button primary" }, label)
  );
  const words = h("div", {}, h("h2", {}, title), h("p", {}, blurb), h("div", { class: "actions" }, ...ways));
  return h("section", { class: `card poster ${name}` }, art, words);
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

/** The games, and the ways to everything else. @param {Choices} offered */
export function homePage({ kinds }) {
  const today = new Date().toLocaleDateString("en", { dateStyle: "full" });
  const games = kinds.toReversed().map(gameCard);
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
