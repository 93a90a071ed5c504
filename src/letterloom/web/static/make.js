// The pages that make a puzzle: a form, a preview that follows it, and the downloads.

/** @import { Choices, Dealt, Values } from "./api.js" */
/** @import { Kind } from "./play.js" */
import { button, fill, h } from "../../render/player/dom.js";
import { ask, choices, download } from "./api.js";
import { level, menu, more, number, pasted, row, submit, text, themeMenu, tick, titled, word } from "./fields.js";
import { Form } from "./form.js";
import { bench, placeholder, sharer, tabs } from "./frame.js";
import { preview } from "./preview.js";

export const MAKE_TABS = {
  "make/word-search": "Word search",
  "make/clue-ladder": "Clue ladder",
  "make/doublet": "Doublet",
  "make/book": "Book",
};

const TYPING_PAUSE_MS = 300;

/** What a word search is made from. @param {Choices} offered */
function searchFields(offered) {
  const shapes = Object.fromEntries(offered.shapes.map((shape) => [shape, titled(shape)]));
  const example = "otter\nsea horse\nwhale: The largest animal";
  return [
    pasted("Your words", "words", "One a line, with a clue after a colon if you like.", { placeholder: example }),
    themeMenu(offered, { "": "None" }, "", "Add words from a theme"),
    text("Title", "title"),
    row(text("Size", "size", { placeholder: "Auto, or 15" }), menu("Shape", "shape", shapes)),
    level(),
    text("Hidden message", "message", { placeholder: "Spelled by the leftover letters" }),
    more(
      "More options",
      number("Words to pick for each sheet", "pick"),
      tick("List clues in place of their words", "clues", true),
      tick("Lower-case letters", "lower_case"),
      tick("Leave accents out of the grid", "strip_accents"),
    ),
  ];
}

/** What a ladder is made from. @param {Kind} kind */
function ladderFields(kind) {
  const dictionary = pasted(
    "Dictionary",
    "dictionary",
    "A word and its clue on each line, with a comma or tab between.",
  );
  return [
    row(word("First word", "start", { placeholder: "Any" }), word("Last word", "end", { placeholder: "Any" })),
    row(number("Rungs", "rungs"), number("Letters", "letters")),
    level(),
    text("Title", "title"),
    kind === "clue-ladder" && more("Use your own words and clues", dictionary),
  ];
}

/** The form that saves what is in the preview. @param {Kind} kind @param {() => {game?: Dealt, recipe: Values}} made */
function downloads(kind, made) {
  const others = { html: "Playable page", json: "Document", png: "PNG", svg: "SVG", txt: "Text" };
  const formats = Object.entries(kind === "word-search" ? { ...others, ipuz: "ipuz" } : others);
  const ticks = [
    tick("Answer key", "key", true),
    tick("Large print", "large_print"),
    kind === "clue-ladder" && tick("Give the first word", "first_word"),
    kind !== "word-search" && tick("Shade the box that changes", "mark_changes"),
  ];
  return new Form(`download.${kind}`, [
    h("h2", {}, "Download"),
    row(
      menu("Paper", "paper", { letter: "US Letter", a4: "A4" }),
      number("Sheets in a set", "count", { value: 25 }),
    ),
    h("div", { class: "actions ticks" }, ...ticks),
    row(submit("Worksheet", { value: "pdf" }), submit("Class set", { value: "set" })),
    h("div", { class: "actions" }, ...formats.map(([value, label]) => submit(label, { value, class: "small" }))),
  ], ({ count, ...style }, format) => {
    const { game, recipe } = made();
    const what = format === "set" ? { recipe, count } : { puzzle: game?.puzzle, format };
    return download("export", { ...what, ...style });
  });
}

/** A number for the maker's luck. It outlasts edits, so that the preview changes no more than it must. */
function newSeed() {
  return Math.floor(Math.random() * 1e9);
}

/** The page for one kind of puzzle. @param {Kind} kind */
export async function makePage(kind) {
  /** @type {{game?: Dealt, recipe: Values}} */
  let made = { recipe: {} };
  let seed = newSeed(), timer = 0;
  const sheet = h("div"), links = h("span", { class: "actions" }), answers = tick("Show answers", "answers");
  const shuffle = button("Shuffle", () => {
    seed = newSeed();
    form.run();
  });
  const bar = h("div", { class: "actions bar" }, answers, shuffle, links);
  const saver = h("section", { class: "card" }, downloads(kind, () => made).element);
  const shown = h("section", { class: "card stack preview", "aria-label": "Preview" }, bar, sheet);
  const sample = button("Try a theme", () => form.set("theme", "ocean"));
  const waiting = placeholder("Type a few words or pick a theme, and the puzzle appears here."),
    said = h("p", { class: "spoken", role: "status" });
  waiting.append(sample);

  /** Show the puzzle, if there is one. */
  function draw() {
    const { game } = made;
    shown.hidden = saver.hidden = !game;
    waiting.hidden = Boolean(game) || kind !== "word-search";
    if (!game) return;
    fill(sheet, preview(game, Boolean(answers.querySelector(":checked"))));
    fill(links, sharer(game.link), h("a", { class: "button primary", href: `#/puzzle/${game.link}` }, "Play it"));
  }

  const fields = kind === "word-search" ? searchFields(await choices()) : ladderFields(kind);
  const form = new Form(`make.${kind}`, fields, async (values) => {
    const recipe = { kind, seed, ...values }, isEmpty = kind === "word-search" && !values.words && !values.theme;
    const game = isEmpty ? undefined : await ask("make", recipe).catch((error) => {
      shown.inert = saver.inert = true; // the preview is now of something else, and must not be downloaded
      throw error;
    });
    made = { game, recipe };
    shown.inert = saver.inert = false;
    fill(said, made.game && "The preview is ready.");
    draw();
    return made.game?.notices;
  });
  form.element.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => form.run(), TYPING_PAUSE_MS);
  });
  answers.addEventListener("change", draw);
  draw();
  form.run();
  const title = `Make a ${kind.replace("-", " ")}`,
    lead = "The preview follows as you type. Print it, play it or send it.";
  return bench(tabs(MAKE_TABS, `make/${kind}`), title, lead, form.element, waiting, shown, saver, said);
}
