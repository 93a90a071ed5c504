// The page that makes a book.

/** @import { Choices } from "./api.js" */
import { fill, h } from "../../render/player/dom.js";
import { tiles } from "../../render/player/tiles.js";
import { download } from "./api.js";
import { laidOut, submit } from "./fields.js";
import { Form } from "./form.js";
import { bench, tabs } from "./frame.js";
import { makeTabs } from "./make.js";

const CONTENTS = [
  "Title and copyright pages, how to play, and contents",
  "One puzzle on each page, every one checked",
  "Solutions at the back, with page numbers both ways",
  "Margins and embedded fonts for print on demand",
];

/** The page. @param {Choices} offered */
export function bookPage(offered) {
  const fields = [...laidOut(offered.forms.book), submit("Download the book")];
  const form = new Form("make.book", fields, (values) => download("book", values));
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
    tabs(makeTabs(offered), "make/book"),
    "Make a book",
    lead,
    form.element,
    h("div", { class: "shelf" }, cover, inside),
  );
}
