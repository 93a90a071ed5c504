// The fields of forms. Each is named for the JSON key that it fills.

/** @import { Attributes, Child } from "../../render/player/dom.js" */
/** @import { Choices } from "./api.js" */
import { button, fill, h, segments } from "../../render/player/dom.js";

const ENCODINGS = {
  "": "Detect the encoding",
  "cp1250": "Central European",
  "cp1251": "Cyrillic",
  "cp1253": "Greek",
  "cp1255": "Hebrew",
  "shift_jis": "Japanese",
  "cp1254": "Turkish",
  "cp1252": "Western",
};

let ids = 0;

/** An id that nothing else has. */
export function newId() {
  return `id-${++ids}`;
}

/**
 * A control with its label, and what goes under it.
 * @param {string} label @param {HTMLElement} control @param {Child[]} under
 */
function field(label, control, ...under) {
  control.id = newId();
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control, ...under);
}

/** A line of text. @param {string} label @param {string} name @param {Attributes} attributes */
export function text(label, name, attributes = {}) {
  return field(label, h("input", { name, type: "text", dir: "auto", autocomplete: "off", ...attributes }));
}

/**
 * One word, which a phone should leave as typed.
 * @param {string} label @param {string} name @param {Attributes} attributes
 */
export function word(label, name, attributes = {}) {
  return text(label, name, { autocapitalize: "none", spellcheck: "false", ...attributes });
}

/** A whole number. @param {string} label @param {string} name @param {Attributes} attributes */
export function number(label, name, attributes = {}) {
  return field(label, h("input", { name, type: "number", min: 0, placeholder: "Auto", ...attributes }));
}

/** A yes or no. @param {string} label @param {string} name */
export function tick(label, name, checked = false) {
  return h("label", { class: "tick" }, h("input", { name, type: "checkbox", checked }), label);
}

/** The options of a menu, from each value's label. @param {Record<string, string>} labels */
function options(labels, chosen = "") {
  return Object.entries(labels).map(([value, label]) => h("option", { value, selected: value === chosen }, label));
}

/** A menu. @param {string} label @param {string} name @param {Record<string, string>} labels */
export function menu(label, name, labels, chosen = "") {
  return field(label, h("select", { name }, ...options(labels, chosen)));
}

/** A word with a capital. @param {string} name */
export function titled(name) {
  return name[0].toUpperCase() + name.slice(1);
}

/** The themes by group, after some other choices. @param {Choices} choices @param {Record<string, string>} others */
export function themeMenu({ themes }, others, chosen = "", label = "Theme") {
  const groups = [...new Set(themes.map((theme) => theme.group))].sort().map((group) => {
    const labels = Object.fromEntries(themes.filter((it) => it.group === group).map((it) => [it.name, it.title]));
    return h("optgroup", { label: titled(group) }, ...options(labels, chosen));
  });
  return field(label, h("select", { name: "theme" }, ...options(others, chosen), ...groups));
}

/** The three levels. */
export function level(chosen = "medium") {
  return segments("Level", "level", { easy: "Easy", medium: "Medium", hard: "Hard" }, chosen);
}

/** Fields side by side. @param {Child[]} fields */
export function row(...fields) {
  return h("div", { class: "row" }, ...fields);
}

/** Fields that are folded away. @param {string} summary @param {Child[]} fields */
export function more(summary, ...fields) {
  return h("details", {}, h("summary", {}, summary), h("div", { class: "stack" }, ...fields));
}

/** The button that sends a form. @param {string} label @param {Attributes} attributes */
export function submit(label, attributes = {}) {
  return h("button", { class: "primary", ...attributes }, label);
}

/**
 * Text to paste, or a file in its place. The text is kept for when the file is removed.
 * @param {string} label @param {string} name @param {string} help @param {Attributes} attributes
 */
export function pasted(label, name, help, attributes = {}) {
  const area = h("textarea", { name, rows: 5, dir: "auto", spellcheck: "false", ...attributes });
  const picker = h("input", { type: "file", class: "spoken", "aria-label": `Upload a file: ${label}`, oninput: show });
  const encoding = h("select", { "aria-label": "Encoding" }, ...options(ENCODINGS));
  const chosen = h("div", { class: "chosen", hidden: true });
  const remove = button("Remove", () => {
    picker.value = "";
    picker.dispatchEvent(new Event("input", { bubbles: true }));
    area.focus();
  }, { class: "small quiet" });

  /** Show the file in place of the text, or the text again. */
  function show() {
    const file = picker.files?.[0];
    area.hidden = Boolean(file);
    chosen.hidden = !file;
    fill(chosen, h("b", {}, file?.name), remove, encoding);
  }

  const pick = h("label", { class: "button small" }, "Upload a file", picker);
  return field(label, area, chosen, h("div", { class: "upload" }, h("p", { class: "help" }, help), pick));
}
