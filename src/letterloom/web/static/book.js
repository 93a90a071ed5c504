// The page that makes a book.

import { fill, h } from "../../render/player/dom.js";
import { tiles } from "../../render/player/tiles.js";
import { choices, download } from "./api.js";
import { menu, more, number, pasted, row, submit, text, themeMenu, tick } from "./fields.js";
import { Form } from "./form.js";
import { bench, tabs } from "./frame.js";
import { MAKE_TABS } from "./make.js";

const CONTENTS = [
  "Title and copyright pages, how to play, and contents",
  "One puzzle on each page, every one checked",
  "Solutions at the back, with page numbers both ways",
  "Margins and embedded fonts for print on demand",
];

/** The page. */
export async function bookPage() {
  const offered = await choices();
  const trims = Object.fromEntries(
    offered.trims.map((it) => [it, it === "a4" ? "A4" : `${it.replace("x", " × ")} in`]),
  );
  const groups = Object.fromEntries(offered.themes.map(({ group }) => [group, `All of: ${group}`]).sort());
  const levels = { "": "Easy to hard", easy: "Easy", medium: "Medium", hard: "Hard" };
  const example = "Pets, cat, dog, rabbit\nFruit, apple, pear, plum";
  const form = new Form("make.book", [
    text("Title", "title", { placeholder: "Word Searches" }),
    text("Author", "author"),
    themeMenu(offered, { all: "All themes", "": "None: just my lists", ...groups }, "all", "Themes"),
    row(number("Word searches", "count", { value: 30 }), menu("Level", "level", levels)),
    row(number("Clue ladders", "ladders", { placeholder: 0 }), number("Doublets", "doublets", { placeholder: 0 })),
    row(menu("Page size", "trim", trims, "8.5x11"), text("Grid size", "size", { placeholder: "Auto" })),
    tick("Large print", "large_print"),
    more(
      "Use your own lists",
      pasted("Lists", "lists", "A title and its words on each row.", { placeholder: example }),
    ),
    submit("Download the book"),
  ], (values) => download("book", { ...values, easy_to_hard: !values.level }));
  const cover = h("div", { class: "cover", "aria-hidden": "true" });

  /** Show the title and the author on a page of the chosen shape. */
  function draw() {
    const [title, author, trim] = ["title", "author", "trim"].map((name) => form.control(name)?.value ?? "");
    cover.style.aspectRatio = trim === "a4" ? "210 / 297" : trim.replace("x", " / ");
    fill(cover, h("b", { dir: "auto" }, title || "Word Searches"), tiles("loom", "loom", "solved"), h("i", {}, author));
  }

  form.element.addEventListener("input", draw);
  draw();
  const inside = h(
    "div",
    { class: "stack" },
    h("h2", {}, "Inside"),
    h("ul", {}, ...CONTENTS.map((it) => h("li", {}, it))),
  );
  const lead = "A whole puzzle book as one PDF, from the built-in themes or your own lists.";
  return bench(
    tabs(MAKE_TABS, "make/book"),
    "Make a book",
    lead,
    form.element,
    h("div", { class: "shelf" }, cover, inside),
  );
}
