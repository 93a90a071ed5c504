// The pages where puzzles are played. Once a puzzle is dealt, the address is its link, so a reload keeps it.

/** @import { ClueGame, DoubletGame, SearchGame } from "../../render/player/types.js" */
/** @import { Choices, Dealt, Values } from "./api.js" */
import { playClues } from "../../render/player/clues.js";
import { button, h } from "../../render/player/dom.js";
import { playDoublet } from "../../render/player/doublet.js";
import { playSearch } from "../../render/player/search.js";
import { recall, remember } from "../../render/player/storage.js";
import { ask, choices } from "./api.js";
import { level, menu, more, row, submit, themeMenu } from "./fields.js";
import { Form } from "./form.js";
import { sharer, tabs } from "./frame.js";

/** @typedef {Dealt["puzzle"]["kind"]} Kind */

const TABS = {
  "play/daily": "Daily",
  "play/doublet": "Doublet",
  "play/clue-ladder": "Clue ladder",
  "play/word-search": "Word search",
};

/** A menu of numbers. @param {string} label @param {string} name @param {number[]} numbers @param {number} chosen */
function amounts(label, name, numbers, chosen) {
  return menu(label, name, Object.fromEntries(numbers.map((it) => [it, `${it}`])), `${chosen}`);
}

/** What a player may choose about the next puzzle. @param {Kind} kind @param {Choices} offered */
function settings(kind, offered) {
  if (kind === "word-search") {
    const themes = themeMenu(offered, { "": "Surprise me", keywords: "Classic: C++ keywords in rows" });
    return [themes, amounts("Size", "size", [8, 10, 12, 15], 12)];
  }
  const letters = amounts("Letters", "letters", [3, 4, 5], 4);
  return kind === "doublet" ? [letters] : [amounts("Rungs", "rungs", [4, 5, 6, 8, 10, 12], 6), letters];
}

/**
 * Deal a puzzle, and keep it as the one in play.
 * @param {Kind} kind @param {Values} values @returns {Promise<Dealt>}
 */
async function deal(kind, { theme, level, ...sizes }) {
  const numbers = Object.fromEntries(Object.entries(sizes).map(([name, value]) => [name, Number(value)]));
  const everyday = (await choices()).themes.filter((it) => it.group !== "programming");
  if (kind === "word-search") theme ??= everyday[Math.floor(Math.random() * everyday.length)].name;
  const game = await ask("make", theme === "keywords" ? { kind: theme } : { kind, theme, level, ...numbers });
  remember(`playing.${kind}`, game.link);
  return game;
}

/** The form that deals the next puzzle. @param {Kind} kind */
async function dealer(kind) {
  const fields = [row(...settings(kind, await choices())), level(), submit("Deal a new puzzle")];
  const form = new Form(`play.${kind}`, fields, async (values) => {
    const { link } = await deal(kind, values);
    if (form.element.isConnected) location.hash = `#/puzzle/${link}`;
  });
  return form;
}

/** A game with the app's controls around it. @param {Dealt} game */
async function table(game, tab = `play/${game.puzzle.kind}`) {
  const { kind } = game.puzzle, form = await dealer(kind);
  const onward = [button("Play another", () => form.run(), { class: "primary" })];
  const player = kind === "word-search"
    ? playSearch(/** @type {SearchGame} */ (game), onward)
    : kind === "doublet"
    ? playDoublet(/** @type {DoubletGame} */ (game), onward)
    : playClues(/** @type {ClueGame} */ (game), onward);
  const options = more("New puzzle", form.element);
  options.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    options.open = false;
    options.querySelector("summary")?.focus();
  });
  player.addEventListener("pointerdown", () => options.open = false);
  const controls = h("div", { class: "actions controls" }, options, sharer(game.link));
  return h("div", { class: "table" }, tabs(TABS, tab), player, controls);
}

/** The puzzle of a kind that was last dealt, or else a new one. @param {Kind} kind */
export async function gamePage(kind) {
  const link = recall(`playing.${kind}`);
  const resumed = link && await ask("open", { link }).catch(() => null);
  const game = resumed || await deal(kind, await (await dealer(kind)).values());
  // After the router has seen that the address is still this page's.
  const page = await table(game);
  setTimeout(() => page.isConnected && history.replaceState(null, "", `#/puzzle/${game.link}`));
  return page;
}

/** The doublet that everyone has today, by the player's own calendar. */
export async function dailyPage() {
  const now = new Date(), date = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return await table(await ask("make", { kind: "daily", date }), "play/daily");
}

/** The puzzle in a link, once the server has checked it. @param {string} link */
export async function sharedPage(link) {
  return await table(await ask("open", { link }));
}
