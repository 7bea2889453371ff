// Names in storage, and the few values that are needed at once. Storage may be denied at any time.

/** Other sites may share the origin, so all that we store is named after our folder. */
export const storageName = () => `chicken-yard:${location.pathname.replace(/[^/]*$/, "")}`;

/** @typedef {"localStorage" | "sessionStorage"} Area */

/**
 * @param {Area} area
 * @param {string} name
 * @returns {unknown} undefined if there is none, or it cannot be read
 */
export function recall(area, name) {
  try {
    return JSON.parse(window[area].getItem(storageName() + name) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * Remember a value if the browser allows it. Nothing that a player would miss is kept this way.
 * @param {Area} area
 * @param {string} name
 * @param {unknown} value
 */
export function remember(area, name, value) {
  if (recall(area, name) === value) return;
  try {
    window[area].removeItem(storageName() + name); // If it is full, no stale value stays.
    window[area].setItem(storageName() + name, JSON.stringify(value));
  } catch {
    // The value holds until the page is closed.
  }
}
