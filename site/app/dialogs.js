// The one modal dialog: opening it, keeping it in step with Python, and the focus inside it.
import { byId, patch, tag } from "../dom.js";
import { specs } from "./nodes.js";

/** @returns {HTMLElement | null} */
const wantingFocus = () => byId("dialog").querySelector("[data-focus]");

export class Dialogs {
  /** @type {Dialog | undefined} */
  current;
  #scope;
  #lifetime = new AbortController();

  /** @param {import("./nodes.js").Scope} scope */
  constructor(scope) {
    this.#scope = scope;
  }

  /** This fires when a dialog opens or closes, after which an answer for the last is too late. */
  get signal() {
    return this.#lifetime.signal;
  }

  /**
   * Open a dialog or, if it is up already, change what differs, so a field keeps its caret.
   * @param {Dialog} dialog
   */
  show(dialog) {
    const isNew = dialog.id !== this.current?.id;
    if (isNew) this.close();
    this.current = dialog;
    const wantedBefore = wantingFocus();
    const attributes = { id: dialog.id, "aria-label": dialog.title };
    const children = specs(this.#scope, dialog.children);
    const onclose = (/** @type {Event} */ event) => this.#onEscape(event);
    patch(byId("dialog"), [tag("dialog", attributes, children, { onclose })]);
    const element = /** @type {HTMLDialogElement} */ (byId("dialog").firstChild);
    if (isNew) element.showModal();
    // A control takes the focus when it appears, and when the one that was in use has gone.
    const wanted = wantingFocus();
    if (wanted !== wantedBefore || !element.contains(document.activeElement)) wanted?.focus();
  }

  close() {
    byId("dialog").querySelector("dialog")?.close(); // This gives the focus back.
    patch(byId("dialog"), []);
    this.current = undefined;
    this.#lifetime.abort();
    this.#lifetime = new AbortController();
  }

  /**
   * The event also comes after our own `close`, but by then the element has left the page.
   * @param {Event} event
   */
  #onEscape({ target }) {
    const element = /** @type {HTMLElement} */ (target);
    if (!element.isConnected) return;
    const back = this.current?.back;
    this.close();
    if (back) this.#scope.perform(back, element);
  }
}
