// The page that makes a book.

/** @import { Choices } from "./api.js" */
import { counted, fill, h } from "../../render/player/dom.js";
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

/**
 * The user's lists by title and size, and what the number of word searches does to them.
 * @param {{title: string, size: number}[]} lists @param {number} count Or 0, for a puzzle from each list and theme.
 * @param {boolean} hasThemes
 */
function listsView(lists, count, hasThemes) {
  const kept = lists.slice(0, count || undefined), spare = count - lists.length;
  const items = kept.map(({ title, size }) =>
    h("li", {}, h("bdi", {}, title), h("span", {}, ` · ${counted(size, "word")}`))
  );
  const filling = hasThemes ? "Built-in themes come next" : "The lists take turns";
  const note = !count
    ? hasThemes && "Built-in themes come next."
    : spare < 0
    ? `Left out: the last ${counted(-spare, "list")}. Raise the number of word searches to hold them all.`
    : spare > 0 && `${filling}, to make ${count} word searches.`;
  return [
    h("h2", {}, `${counted(kept.length, "list")} of yours`),
    h("ol", { tabindex: 0, "aria-label": "In this book" }, ...items),
    note && h("p", { class: "note" }, note),
  ];
}

/** The page. @param {Choices} offered */
export function bookPage(offered) {
  const held = h("section", { class: "stack held" });
  const fields = [...laidOut(offered.forms.book), held, submit("Download the book")];
  const form = new Form("make.book", fields, (values) => download("book", values));
  const cover = h("div", { class: "cover", "aria-hidden": "true" });

  /** Show the title and the author on a page of the chosen shape, and the lists that the book will hold. */
  function draw() {
    const [title, author, trim] = ["title", "author", "trim"].map((name) => form.control(name)?.value ?? "");
    cover.style.aspectRatio = trim === "a4" ? "210 / 297" : trim.replace("x", " / ");
    fill(cover, h("b", { dir: "auto" }, title || "Word Searches"), tiles("loom", "loom", "solved"), h("i", {}, author));
    const lists = form.lists.get("lists")?.reading?.lists ?? [];
    const count = Math.max(0, Math.floor(Number(form.control("count")?.value)));
    held.hidden = !lists.length;
    fill(held, ...listsView(lists, count, Boolean(form.control("theme")?.value)));
  }

  form.element.addEventListener("input", draw);
  form.element.addEventListener("read", draw);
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
