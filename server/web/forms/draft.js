// Keeping what a user has changed in a form, in this browser, until they send or discard it.
/** @import { Field } from '../lib/types.js' */
import { Problem } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { session } from "../lib/session.js";
import { recall, remember } from "../lib/storage.js";

const MOST_KEPT = 30;

/**
 * @typedef {object} Kept `sent` means that no sure answer came.
 * @property {string} name
 * @property {unknown} changes
 * @property {unknown} basis
 * @property {boolean} sent
 */

export class Draft {
  /** Says that a draft was put back, and offers to discard it. */
  notice = h("div");
  #user = session()?.name;
  #name;
  #field;
  #freshBasis;
  /** @type {HTMLElement | undefined} */
  #form;

  /**
   * @param {string | undefined} name Tells this form from all others. With none, or nobody signed in, nothing is kept.
   * @param {Field} field @param {unknown} [basis] What is being edited, as it now stands.
   */
  constructor(name, field, basis) {
    this.#name = this.#user && name;
    this.#field = field;
    this.#freshBasis = basis;
    /** What was being edited, as it stood when the draft was begun. */
    this.basis = basis;
  }

  /** @returns {Kept[]} The user's drafts, newest first. */
  get #all() {
    return recall(`drafts:${this.#user}`) ?? [];
  }

  /** @param {Kept | null} kept */
  #store(kept) {
    if (!this.#name) return;
    const others = this.#all.filter(({ name }) => name !== this.#name);
    remember(`drafts:${this.#user}`, kept ? [kept, ...others].slice(0, MOST_KEPT) : others);
  }

  /** Gives whether the form has any change to keep. */
  #keep({ sent = false } = {}) {
    const changes = this.#field.changes?.();
    const edited = changes !== undefined;
    this.#store(edited ? { name: this.#name ?? "", changes, basis: this.basis, sent } : null);
    this.#form?.toggleAttribute("data-edited", edited);
    return edited;
  }

  #forget() {
    this.#store(null);
    this.#form?.removeAttribute("data-edited");
    this.basis = this.#freshBasis;
    fill(this.notice);
  }

  /** Puts back any draft, and keeps each change from now on. @param {HTMLElement} form */
  watch(form) {
    this.#form = form;
    this.#restore();
    form.addEventListener("input", () => this.#keep());
    form.addEventListener("reset", () => this.#forget());
  }

  /** @param {() => unknown} send */
  async whileSending(send) {
    this.#keep({ sent: true });
    try {
      const reply = await send();
      this.#forget();
      return reply;
    } catch (error) {
      if (error instanceof Problem && !error.uncertain) this.#keep();
      throw error;
    }
  }

  #restore() {
    const kept = this.#all.find(({ name }) => name === this.#name);
    if (!kept) return;
    this.basis = kept.basis;
    this.#field.restore?.(kept.changes);
    if (!this.#keep(kept)) return this.#forget();

    const discard = () => {
      this.#field.restore?.(undefined);
      this.#forget();
    };
    const text = kept.sent
      ? "You sent this, but no answer came. See whether it was recorded before you send it again."
      : "This is your unsent draft.";
    const button = h(
      "button",
      { type: "button", class: "small", onclick: discard },
      "Discard the draft",
    );
    fill(this.notice, h("p", "notice draft", text, button));
  }
}
