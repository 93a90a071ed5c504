// The pages that make a puzzle: a form, a preview that follows it, and the downloads.

/** @import { Choices, Dealt, Kind, Values } from "./api.js" */
import { button, fill, h } from "../../render/player/dom.js";
import { recall, remember } from "../../render/player/storage.js";
import { ask, download, Refusal } from "./api.js";
import { laidOut, row, submit, tick, TYPING_PAUSE_MS } from "./fields.js";
import { Form } from "./form.js";
import { bench, placeholder, sharer, tabs } from "./frame.js";

/** @typedef {{game?: Dealt, recipe: Values}} Made */

/** @type {Record<string, string>} */
const FORMATS = { html: "Playable page", json: "Document", png: "PNG", svg: "SVG", txt: "Text" };

/** The pages that make things, by address. @param {Choices} offered */
export function makeTabs({ kinds }) {
  return { ...Object.fromEntries(kinds.map((kind) => [`make/${kind.name}`, kind.title])), "make/book": "Book" };
}

/** The puzzle as a sheet. @param {Kind} kind @param {Dealt} game @param {boolean} isSolved */
function preview(kind, game, isSolved) {
  const title = h("h2", { dir: "auto" }, game.puzzle.title.trim() || "Puzzle");
  const header = h("header", {}, title, h("p", {}, game.display.instructions));
  return h("div", { class: `stack sheet ${kind.name}` }, header, ...kind.preview(game, isSolved));
}

/**
 * The form that saves what is in the preview.
 * @param {Kind} kind @param {Form} maker
 * @param {() => Promise<Made | undefined>} latest What the maker's fields give now, unless they give nothing.
 */
function downloads(kind, maker, latest) {
  const count = { name: "count", label: "Sheets in a set", takes: "number", value: 25, beside: true };
  const others = [...new Set([...Object.keys(FORMATS), ...kind.formats])].filter((format) => format !== "pdf");
  const form = new Form(`download.${kind.name}`, [
    h("h2", {}, "Download"),
    ...laidOut([kind.styles[0], count, ...kind.styles.slice(1)]),
    row(submit("Worksheet", { value: "pdf" }), submit("Class set", { value: "set" })),
    h(
      "div",
      { class: "actions" },
      ...others.map((value) => submit(FORMATS[value] ?? value, { value, class: "small" })),
    ),
  ], async ({ count, ...style }, format, job) => {
    job.cancellable().addEventListener("abort", () => maker.cancel());
    const { game, recipe } = await latest() ?? {};
    if (!game) return ["Nothing was saved: the puzzle could not be made."];
    if (!["pdf", "set", "png", "svg"].includes(format)) delete style.separate_key; // it is for print alone
    const what = format === "set" ? { count } : { puzzle: game.puzzle, format };
    return maker.unsaid(await download("export", { recipe, ...what, ...style }, job));
  });
  form.source = maker;
  return form;
}

/**
 * A new number for the maker's luck. It outlasts edits, so that the preview changes no more than it must, and reloads,
 * so that a printed sheet's key can be had later.
 * @param {Kind} kind
 */
function newSeed(kind) {
  const seed = Math.floor(Math.random() * 1e9);
  remember(`seed.${kind.name}`, seed);
  return seed;
}

/** The page for one kind of puzzle. @param {Kind} kind @param {Choices} offered */
export function makePage(kind, offered) {
  /** @type {Made} */
  let made = { recipe: {} };
  let seed = recall(`seed.${kind.name}`) ?? newSeed(kind), timer = 0;
  const sheet = h("div"), links = h("span", { class: "actions" }), answers = tick("Show answers", "answers");
  const shuffle = button("Shuffle", () => {
    seed = newSeed(kind);
    form.run();
  });
  const bar = h("div", { class: "actions bar" }, answers, shuffle, links);
  const saver = h("section", { class: "card" });
  const shown = h("section", { class: "card stack preview", "aria-label": "Preview" }, bar, sheet);
  const waiting = placeholder(kind.waiting?.words ?? ""), said = h("p", { class: "spoken", role: "status" });
  const sample = kind.waiting?.sample;
  if (sample) waiting.append(button(sample.label, () => form.set(sample.field, sample.value)));

  /** Show the puzzle, if there is one. */
  function draw() {
    const { game } = made;
    shown.hidden = saver.hidden = !game;
    waiting.hidden = Boolean(game) || !kind.waiting;
    if (!game) return;
    fill(sheet, preview(kind, game, Boolean(answers.querySelector(":checked"))));
    fill(links, sharer(game.link), h("a", { class: "button primary", href: `#/puzzle/${game.link}` }, "Play it"));
  }

  const form = new Form(`make.${kind.name}`, laidOut(kind.fields), async (values, _, job) => {
    const recipe = { kind: kind.name, seed, ...values }, isEmpty = kind.waiting?.fields.every((name) => !values[name]);
    const game = isEmpty ? undefined : await ask("make", recipe, job);
    made = { game, recipe };
    saving.clear(); // what it said was of another puzzle
    fill(said, made.game && "The preview is ready.");
    draw();
    return made.game?.notices;
  });
  const saving = downloads(kind, form, async () => {
    clearTimeout(timer);
    if (!form.isCurrent) await form.run();
    return form.isCurrent ? made : undefined;
  });
  saver.append(saving.element);
  form.element.addEventListener("done", (event) => {
    // After a refusal, the preview is of something else. After an outage, any button may try again.
    shown.inert = saver.inert = /** @type {CustomEvent} */ (event).detail instanceof Refusal;
    links.inert = false;
  });
  form.element.addEventListener("input", () => {
    links.inert = true; // they lead to the puzzle as it was before this edit
    clearTimeout(timer);
    timer = setTimeout(() => form.run(), TYPING_PAUSE_MS);
  });
  answers.addEventListener("change", draw);
  draw();
  form.run();
  const title = `Make a ${kind.title.toLowerCase()}`,
    lead = "The preview follows as you type. Print it, play it or send it.";
  return bench(tabs(makeTabs(offered), `make/${kind.name}`), title, lead, form.element, waiting, shown, saver, said);
}
