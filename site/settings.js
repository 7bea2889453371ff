// What is remembered about the player, as opposed to a game. Storage may be denied at any time.
import { isEmbed, parameters, storageName } from "./context.js";

/** How long animations and pauses take, for each speed. */
export const SPEEDS = { slow: 1.6, normal: 1, fast: 0.55, instant: 0 };

/** @type {Map<string, unknown>} */
const forThisVisit = new Map();
if (parameters.has("speed")) forThisVisit.set("speed", parameters.get("speed"));
if (isEmbed) forThisVisit.set("muted", true);

/**
 * Something unreadable gives the fallback, and stays in storage.
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function setting(name, fallback) {
  try {
    const value =
      forThisVisit.get(name) ?? JSON.parse(localStorage.getItem(`${storageName}${name}`) ?? "");
    return value !== null && typeof value === typeof fallback ? value : fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  forThisVisit.set(name, value);
  try {
    localStorage.setItem(`${storageName}${name}`, JSON.stringify(value));
  } catch {
    // It holds until the page is closed.
  }
}

export const tempo = () => SPEEDS[/** @type {keyof SPEEDS} */ (setting("speed", "normal"))] ?? 1;
