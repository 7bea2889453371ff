// Which screen is up, and the state that the page's contract promises.
import { byId, patch, set, tag } from "../dom.js";
import { sentence, specs } from "./nodes.js";

/** @typedef {keyof Templates | "table"} ScreenName */
/** @typedef {"loading" | "menu" | "error" | TableUpdate["turn"]} State */

export class Screens {
  /** @type {ScreenName} */
  current = "loading";
  /** @type {State} */
  state = "loading";
  /** @type {Page} What the build made, in the language in use. */
  page;
  /** @type {import("./nodes.js").Scope} */
  scope;
  #pageText;

  /**
   * @param {string} pageText a `Page` as JSON, with each text in every language
   * @param {import("./nodes.js").Scope["perform"]} perform
   */
  constructor(pageText, perform) {
    this.#pageText = pageText;
    this.page = inLanguage(pageText, document.documentElement.lang);
    this.scope = { values: { ...this.page.values }, perform };
  }

  /**
   * @param {ScreenName} name
   * @param {State} state
   * @param {Values} [values]
   */
  show(name, state, values = {}) {
    this.current = name;
    this.setState(state);
    document.title = this.page.title;
    this.fill(values);
  }

  /** @param {State} state */
  setState(state) {
    this.state = state;
    set(document.documentElement, { "data-state": state });
  }

  /**
   * Change some of the templates' values, and draw the templates again.
   * @param {Values} values
   */
  fill(values) {
    Object.assign(this.scope.values, values);
    if (byId("manifest")) set(byId("manifest"), { href: this.page.manifest });
    const templates = Object.entries(this.page.templates).map(([name, node]) => {
      const isUp = name === this.current;
      // The menu stays in the page, where tools look for "Ready to play offline".
      const isKept = isUp || (name === "menu" && values.is_offline_ready);
      const unseen = name === "menu" ? undefined : [];
      const children = isKept ? specs(this.scope, [node]) : unseen;
      return { tag: "div", attributes: { hidden: !isUp }, children };
    });
    // The table is drawn by `table.js`, and nothing of it stays behind once it is left.
    const isTableUp = this.current === "table";
    const table = tag("div", { id: "table-holder", hidden: !isTableUp });
    patch(byId("screens"), [...templates, { ...table, children: isTableUp ? undefined : [] }]);
  }

  /**
   * @param {string} id of the element to fill
   * @param {ScreenNode[]} nodes
   */
  draw(id, nodes) {
    patch(byId(id), specs(this.scope, nodes));
  }

  /** @param {string} language */
  speak(language) {
    document.documentElement.lang = language;
    this.page = inLanguage(this.#pageText, language);
    if (this.current !== "table") document.title = this.page.title;
    this.fill({});
  }

  /**
   * @param {keyof Sentences} name
   * @param {string} [detail]
   */
  say(name, detail = "") {
    return sentence({ detail }, this.page.sentences[name]);
  }
}

/**
 * @param {string} text
 * @param {string} language
 * @returns {Page}
 */
const inLanguage = (text, language) =>
  JSON.parse(text, (_key, value) => value?.by_language?.[language] ?? value);
