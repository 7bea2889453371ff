// The player's preferences as they hold in this tab. Python changes them, and the store has them.
import { set } from "../dom.js";
import { remember } from "../storage/local.js";
import { parameter } from "./address.js";
import { chooseLanguage, isImposed, spoken } from "./language.js";

/** @type {Record<string, number>} How long animations and pauses take at each speed. */
const TEMPOS = { slow: 1.6, normal: 1, fast: 0.55, instant: 0 };

export class Preferences {
  #store;
  #defaults;

  /**
   * @param {import("../storage/store.js").Store} store
   * @param {Values} defaults
   * @param {Values} usual what stands in place of stored values, as an embed starts muted
   */
  constructor(store, defaults, usual) {
    this.#store = store;
    this.#defaults = defaults;
    const speed = parameter("speed");
    const lang = spoken(parameter("lang"));
    /** What the address asks for, which the menu's address keeps. */
    this.asked = { ...(Object.hasOwn(TEMPOS, speed) && { speed }), ...(lang && { lang }) };
    const given = Object.entries({ ...usual, ...this.asked });
    /** @type {Values} These hold until a person chooses in this tab. */
    this.imposed = Object.fromEntries(given.filter(([name, value]) => isImposed(name, value)));
  }

  /** @param {string} name */
  get(name) {
    return this.imposed[name] ?? this.#stored(name) ?? this.#defaults[name];
  }

  /**
   * Note that a person has chosen, which overrules the address, also after a reload.
   * @param {string} name
   */
  overrule(name) {
    if (name in this.imposed) remember("sessionStorage", name, String(this.imposed[name]));
    delete this.imposed[name];
  }

  get tempo() {
    return TEMPOS[String(this.get("speed"))] ?? 1;
  }

  get language() {
    return String(this.imposed.lang ?? chooseLanguage(this.#stored("lang")));
  }

  /**
   * Make the page follow the preferences. The styles read the switches and the tempo.
   * @param {import("./screens.js").Screens} screens
   */
  apply(screens) {
    const root = document.documentElement;
    for (const [name, usual] of Object.entries(this.#defaults)) {
      if (typeof usual === "boolean") set(root, { [`data-${name}`]: this.get(name) === true });
    }
    set(root, { "data-instant": !this.tempo });
    root.style.setProperty("--tempo", String(this.tempo));

    // The next visit needs the language for its first word, before the database is open.
    const chosen = this.#stored("lang");
    if (chosen) remember("localStorage", "lang", chosen);
    if (this.language !== root.lang) screens.speak(this.language);
  }

  /** @param {string} name */
  #stored(name) {
    return /** @type {Setting | undefined} */ (this.#store.get("settings", name))?.value;
  }
}
