// The pages where puzzles are played. Once a puzzle is dealt, the address is its link, so a reload keeps it.

/** @import { Dealt, Kind, Values } from "./api.js" */
import { button, h } from "../../render/player/dom.js";
import { recall, remember } from "../../render/player/storage.js";
import { ask, choices } from "./api.js";
import { laidOut, more, submit } from "./fields.js";
import { Form } from "./form.js";
import { sharer, tabs } from "./frame.js";

/**
 * Deal a puzzle, and keep it as the one in play.
 * @param {Kind} kind @param {Values} values @returns {Promise<Dealt>}
 */
async function deal(kind, values) {
  const game = await ask("make", { kind: kind.name, ...kind.recipe?.(values, (await choices()).themes) ?? values });
  remember(`playing.${kind.name}`, game.link);
  return game;
}

/** The form that deals the next puzzle. @param {Kind} kind */
function dealer(kind) {
  const fields = laidOut([...kind.settings(kind.fields), ...kind.fields.filter((field) => field.name === "level")]);
  const form = new Form(`play.${kind.name}`, [...fields, submit("Deal a new puzzle")], async (values) => {
    const { link } = await deal(kind, values);
    if (form.element.isConnected) location.hash = `#/puzzle/${link}`;
  });
  return form;
}

/** A game with the app's controls around it. @param {Dealt} game */
async function table(game, tab = `play/${game.puzzle.kind}`) {
  const { kinds } = await choices(), [kind] = kinds.filter((it) => it.name === game.puzzle.kind), form = dealer(kind);
  const games = Object.fromEntries(kinds.toReversed().map((it) => [`play/${it.name}`, it.title]));
  const player = kind.play(game, [button("Play another", () => form.run(), { class: "primary" })]);
  player.append(h("div", { class: "notices" }, ...game.notices.map((notice) => h("p", {}, notice))));
  const options = more("New puzzle", form.element);
  options.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    options.open = false;
    options.querySelector("summary")?.focus();
  });
  player.addEventListener("pointerdown", () => options.open = false);
  const controls = h("div", { class: "actions controls" }, options, sharer(game.link));
  return h("div", { class: "table" }, tabs({ "play/daily": "Daily", ...games }, tab), player, controls);
}

/** The puzzle of a kind that was last dealt, or else a new one. @param {Kind} kind */
export async function gamePage(kind) {
  const link = recall(`playing.${kind.name}`);
  const resumed = link && await ask("open", { link }).catch(() => null);
  const game = resumed || await deal(kind, await dealer(kind).values());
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
