// Points on the screen.

/** @typedef {{x: number, y: number}} Point */

/**
 * @param {Point} one
 * @param {Point} other
 */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/**
 * @param {Point} one
 * @param {Point} other
 * @returns {Point}
 */
export function midpoint(one, other) {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
}

/**
 * Find the middle of an element, in the window's coordinates.
 * @param {Element} element
 * @returns {Point}
 */
export function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
