// What is remembered about the player, as opposed to a game. Storage may be denied at any time.
import { storageName } from "./records.js";

/** @type {Record<import("../seam.js").Speed, number>} how long animations and pauses take */
const TEMPOS = { slow: 1.6, normal: 1, fast: 0.55, instant: 0 };

export class Settings {
  /** @param {Record<string, unknown>} defaults */
  constructor(defaults) {
    this.values = structuredClone(defaults);
    for (const [name, usual] of Object.entries(defaults)) {
      try {
        const value = JSON.parse(localStorage.getItem(storageName() + name) ?? "");
        if (value !== null && typeof value === typeof usual) this.values[name] = value;
      } catch {
        // Something unreadable gives the default, and stays in storage.
      }
    }
  }

  get tempo() {
    return TEMPOS[/** @type {keyof TEMPOS} */ (this.values.speed)] ?? 1;
  }

  /** @type {(path: import("../seam.js").Path, value: unknown) => void} */
  set([, name, ...within], value) {
    this.values[name] = withValue(this.values[name], within, value);
    try {
      localStorage.setItem(storageName() + name, JSON.stringify(this.values[name]));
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
