// What is remembered about the player, as opposed to a game. Storage may be denied at any time.
import { storageName } from "./records.js";

/** @type {Record<import("../seam.js").Speed, number>} how long animations and pauses take */
const TEMPOS = { slow: 1.6, normal: 1, fast: 0.55, instant: 0 };

export class Settings {
  /**
   * @param {import("../seam.js").Page} page
   * @param {Record<string, unknown>} imposed by the address, until a person chooses in this tab
   */
  constructor({ defaults, retired }, imposed) {
    this.imposed = imposed;
    this.values = { ...structuredClone(defaults), ...imposed };
    const read = (/** @type {string} */ name) => {
      try {
        const key = storageName() + name;
        if (name in imposed && sessionStorage.getItem(key) !== String(imposed[name])) return;
        const value = JSON.parse(localStorage.getItem(key) ?? "") ?? defaults[name];
        if (typeof value !== typeof defaults[name]) return;
        this.values[name] = retired[name]?.[value] ?? value;
      } catch {
        // Something unreadable gives the default, and stays in storage.
      }
    };
    Object.keys(defaults).forEach(read);
    // Otherwise this tab's next change would undo what another has added.
    addEventListener("storage", () => Object.keys(defaults).forEach(read));
  }

  get tempo() {
    return TEMPOS[/** @type {keyof TEMPOS} */ (this.values.speed)] ?? 1;
  }

  /** @type {(path: import("../seam.js").Path, value: unknown) => void} */
  set([, name, ...within], value) {
    this.values[name] = withValue(this.values[name], within, value);
    try {
      localStorage.setItem(storageName() + name, JSON.stringify(this.values[name]));
      sessionStorage.setItem(storageName() + name, String(this.imposed[name]));
    } catch {
      // It holds until the page is closed.
    }
  }
}

/** @type {(holder: any, path: import("../seam.js").Path, value: unknown) => unknown} */
const withValue = (holder, [key, ...rest], value) => {
  if (key === undefined) return value;
  const inner = { [key]: withValue(holder?.[key], rest, value) };
  return Object.assign(typeof key === "number" ? [] : {}, holder, inner);
};
