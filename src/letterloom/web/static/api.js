// Asking the server. Its routes are in docs/server.md.

/** @import { Field, Game, Theme } from "../../render/player/types.js" */
import { h } from "../../render/player/dom.js";

/** @typedef {Record<string, unknown>} Values */
/** @typedef {Game & {link: string, notices: string[]}} Dealt */

/**
 * A kind of puzzle: what web/choices.py says of it, and what its own app.js exports.
 * @typedef {object} Kind
 * @property {string} name
 * @property {string} title
 * @property {string} folder
 * @property {Field[]} fields
 * @property {Field[]} styles
 * @property {string[]} formats
 * @property {string} blurb
 * @property {Record<string, string>} links
 * @property {{fields: string[], words: string, sample: {label: string, field: string, value: string}}} [waiting]
 * @property {() => Node[]} picture
 * @property {(game: Game, isSolved: boolean) => Node[]} preview
 * @property {(game: Game, onward: Node[]) => HTMLElement} play
 * @property {(fields: Field[]) => Field[]} settings
 * @property {(values: Values, themes: Theme[]) => Values} [recipe]
 */

/** @typedef {{themes: Theme[], kinds: Kind[], forms: Record<string, Field[]>}} Choices */

/** The server's no: `option` is the field at fault, and `suggestion` a value for it that works. */
export class Refusal extends Error {
  /**
   * Keep the message and the mend.
   * @param {{error: string, option?: string | null, suggestion?: string | null}} reply
   */
  constructor({ error, option, suggestion }) {
    super(error);
    this.option = option ?? "";
    this.suggestion = suggestion ?? "";
  }
}

/** A route's response, unless it is a refusal. With no values, a GET. @param {string} route @param {Values} [values] */
async function request(route, values) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(values) };
  const response = await fetch(`/api/${route}`, values && post).catch(() => {
    throw new Refusal({ error: "Letterloom is not answering. Is letterloom serve still running?" });
  });
  if (response.ok) return response;
  throw new Refusal(await response.json().catch(() => ({ error: `The server said ${response.status}.` })));
}

/** A route's JSON. @param {string} route @param {Values} [values] */
export async function ask(route, values) {
  return await (await request(route, values)).json();
}

/** @type {Choices | undefined} */
let known;

/** The kinds, and what the forms offer, fetched once. @returns {Promise<Choices>} */
export async function choices() {
  if (known) return known;
  /** @type {Choices} */
  const offered = await ask("choices");
  const kinds = offered.kinds.map(async (kind) => ({ ...kind, ...await import(`../../kinds/${kind.folder}/app.js`) }));
  return known = { ...offered, kinds: await Promise.all(kinds) };
}

/**
 * Save a route's file, and give its notices.
 * @param {string} route @param {Values} values @returns {Promise<string[]>}
 */
export async function download(route, values) {
  const response = await request(route, values);
  const name = decodeURIComponent(response.headers.get("Content-Disposition")?.split("''")[1] ?? "puzzle");
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return [`Saved ${name}.`, ...JSON.parse(response.headers.get("Letterloom-Notices") ?? "[]")];
}

/** A file's bytes as the routes take them. @param {File} file @param {string} option The field that holds it. */
export async function upload(file, option) {
  // Base64 makes a file a third larger, and a request may be 1 MB.
  if (file.size > 750_000) {
    throw new Refusal({
      error: `${file.name} is over 750 kB, the limit here. The letterloom command takes more.`,
      option,
    });
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal({ error: `${file.name} has changed or moved. Choose it again.`, option });
  });
  return { name: file.name, data: btoa(Array.from(new Uint8Array(bytes), (it) => String.fromCharCode(it)).join("")) };
}
