// A form that talks to the server: it keeps what was typed, and shows each refusal beside its field.

/** @import { Child } from "../../render/player/dom.js" */
/** @import { Values } from "./api.js" */
import { button, fill, h } from "../../render/player/dom.js";
import { recall, remember } from "../../render/player/storage.js";
import { Refusal, upload } from "./api.js";
import { newId } from "./fields.js";
import { ListField } from "./list-field.js";

/** @typedef {string | string[] | boolean} Typed */

/** What a field holds, as its route takes it, if anything. @param {HTMLInputElement} control @param {Typed} typed */
async function valueOf({ name, type, dataset, validity, parentElement: field }, typed) {
  const file = type === "textarea" && field?.querySelector("input")?.files?.[0];
  if (file) return { ...await upload(file, name), encoding: field.querySelector("select")?.value || null };
  if (dataset.takes === "number" && (validity.badInput || !Number.isSafeInteger(Number(typed)))) {
    throw new Refusal({ error: "Please enter a whole number.", option: name });
  }
  if (typeof typed !== "string") return Array.isArray(typed) && !typed.length ? undefined : typed;
  if (!typed.trim()) return undefined;
  if (dataset.takes !== "pairs") return dataset.takes === "number" ? Number(typed) : typed;
  const lines = typed.split("\n").filter((line) => line.trim()).map((line) => line.split(":"));
  return Object.fromEntries(lines.map(([key, ...rest]) => [key, rest.join(":")]));
}

/** Fields, and the work that is done with their values. */
export class Form {
  #isBusy = false;
  /** @type {string | null} The action that is still to be run. */
  #wanted = null;
  /** @type {Map<string, ListField>} The fields that take lists, by name. */
  lists = new Map();

  /**
   * Lay out the fields as they were last left.
   * @param {string} name What the draft is kept under.
   * @param {Child[]} fields
   * @param {(values: Values, action: string) => Promise<string[] | void>} work Gives notices to show. The action
   *   is the value of the button that was pressed.
   */
  constructor(name, fields, work) {
    this.work = work;
    this.notices = h("div", { class: "notices", role: "status" });
    this.element = h("form", { class: "stack", novalidate: true }, ...fields, this.notices);
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.run(event.submitter?.getAttribute("value") ?? "");
    });
    this.element.addEventListener("input", () => {
      const told = [...this.lists].map(([key, list]) => [`${key}.told`, list.told]);
      remember(`form.${name}`, { ...this.#typed(), ...Object.fromEntries(told) });
    });
    const draft = Object(recall(`form.${name}`)), fresh = this.#typed();
    for (const control of this.#controls()) {
      const value = draft[control.name];
      if (value === undefined) continue;
      if (control.type === "radio" || control.dataset.takes === "several") {
        control.checked = [value].flat().includes(control.value);
      } else if (control.type === "checkbox") control.checked = value;
      else control.value = value;
      // What was left from last time must not change the answer unseen.
      if (String(value) !== String(fresh[control.name])) control.closest("details")?.setAttribute("open", "");
    }
    for (const area of this.element.querySelectorAll("textarea")) {
      if (area.dataset.purpose) this.lists.set(area.name, new ListField(area, Object(draft[`${area.name}.told`])));
    }
  }

  /** Do the work. Whatever is asked for meanwhile waits, and only the latest is done. */
  async run(action = "") {
    this.#wanted = action;
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.element.classList.add("busy");
    while (this.#wanted !== null) {
      const next = this.#wanted;
      this.#wanted = null;
      const working = this.values().then((values) => this.work(values, next)).catch((error) => error);
      const [outcome] = await Promise.all([working, ...[...this.lists.values()].map((list) => list.read())]);
      this.#clear();
      if (outcome instanceof Error) this.#refuse(outcome, next);
      else fill(this.notices, ...this.unsaid(outcome ?? []).map((notice) => h("p", {}, notice)));
    }
    this.element.classList.remove("busy");
    this.#isBusy = false;
  }

  /** Those of some notices that are not already shown under a list. @param {string[]} notices */
  unsaid(notices) {
    return notices.filter((notice) => ![...this.lists.values()].some((list) => list.says(notice)));
  }

  /** The values as JSON. An empty field is left out, and so takes the server's default. @returns {Promise<Values>} */
  async values() {
    /** @type {Values} */
    const values = {};
    for (const [name, typed] of Object.entries(this.#typed())) {
      const control = /** @type {HTMLInputElement} */ (this.control(name));
      const value = await (this.lists.get(name)?.value() ?? valueOf(control, typed));
      // A field named "shape+" is another way to give "shape".
      if (value !== undefined) values[name.replace("+", "")] = value;
    }
    return values;
  }

  /** The control with a name. @param {string} name */
  control(name) {
    return this.#controls().find((control) => control.name === name);
  }

  /** Put a value in a field, as if it had been typed. @param {string} name @param {string} value */
  set(name, value) {
    const control = this.control(name);
    if (!control) return;
    control.value = value;
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** Every named control. Menus and text areas have all that is used of an input. */
  #controls() {
    return [.../** @type {NodeListOf<HTMLInputElement>} */ (this.element.querySelectorAll("[name]"))];
  }

  /** What is in the fields, to keep. */
  #typed() {
    /** @type {Record<string, Typed>} */
    const typed = {};
    for (const { name, type, value, checked, dataset } of this.#controls()) {
      if (dataset.takes === "several") typed[name] = [typed[name] ?? [], checked ? [value] : []].flat().map(String);
      else if (type === "checkbox") typed[name] = checked;
      else if (type !== "radio" || checked) typed[name] = value;
    }
    return typed;
  }

  /** Take away the last refusal and notices. */
  #clear() {
    fill(this.notices);
    this.element.querySelector(".error")?.remove();
    for (const control of this.#controls()) {
      control.removeAttribute("aria-invalid");
      control.removeAttribute("aria-describedby");
    }
  }

  /**
   * Show a refusal beside its field, with a button that mends it and tries again.
   * @param {Error} error @param {string} action
   */
  #refuse(error, action) {
    const { option, suggestion } = error instanceof Refusal ? error : { option: "", suggestion: "" };
    const control = this.control(option), field = control?.closest(".field");
    const mend = control && suggestion && button(`Use ${suggestion}`, () => {
      this.set(option, suggestion);
      control.focus();
      this.run(action);
    }, { class: "small" });
    const message = h("div", { class: "error", role: "alert", id: newId() }, h("p", {}, error.message), mend);
    (field?.closest(".row") ?? field ?? this.notices).after(message);
    control?.setAttribute("aria-invalid", "true");
    control?.setAttribute("aria-describedby", message.id);
    message.closest("details")?.setAttribute("open", "");
  }
}
