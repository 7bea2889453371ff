// The elements that a board draws in.
import { add, tag } from "../dom.js";

/**
 * @typedef {object} Parts
 * @property {HTMLElement} table holds all the others
 * @property {HTMLElement} stage the ground that the pieces lie on
 * @property {HTMLElement} lens the layer of the stage that takes pans and pinches
 * @property {HTMLElement} surface the bare ground, which fills the lens
 * @property {HTMLElement} view holds the pieces on the stage, and is moved by the camera
 * @property {HTMLElement} strip small pieces that stand in for targets on the stage
 * @property {HTMLElement} hand
 * @property {Element[]} created those that the page did not supply
 */

/**
 * Find a board's elements inside `table`, and create any that are missing.
 * @param {HTMLElement} table
 * @returns {Parts}
 */
export function findParts(table) {
  /** @type {Element[]} */
  const created = [];

  /**
   * @param {string} id
   * @param {Element} parent
   */
  function part(id, parent) {
    let element = table.querySelector(`#${id}`);
    if (!element) {
      element = add(parent, tag("div", { id }));
      created.push(element);
    }
    return /** @type {HTMLElement} */ (element);
  }

  table.id ||= "table"; // The styles know it by this name.
  const stage = part("stage", table);
  const lens = part("lens", stage);
  const surface = part("board", lens);
  const view = part("view", surface);
  const strip = part("strip", table);
  const hand = part("hand", table);
  return { table, stage, lens, surface, view, strip, hand, created };
}
