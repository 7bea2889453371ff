// The elements that a board draws in.
import { add, tag } from "../dom.js";

/**
 * @typedef {object} Parts
 * @property {HTMLElement} table holds all the others
 * @property {HTMLElement} stage the ground that the pieces lie on
 * @property {HTMLElement} lens the layer of the stage that takes pans and pinches
 * @property {SVGElement} surface the `<svg>` that fills the lens
 * @property {SVGElement} view the group of pieces that the camera moves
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
   * @template {Element} [E=HTMLElement]
   * @param {string} id
   * @param {Element} parent
   * @returns {E}
   */
  function part(id, parent, name = "div") {
    let element = table.querySelector(`#${id}`);
    if (!element) {
      element = add(parent, tag(name, { id }));
      created.push(element);
    }
    return /** @type {E} */ (element);
  }

  table.id ||= "table"; // The styles know it by this name.
  const stage = part("stage", table);
  const lens = part("lens", stage);
  /** @type {SVGElement} */
  const surface = part("board", lens, "svg");
  /** @type {SVGElement} */
  const view = part("view", surface, "g");
  const strip = part("strip", table);
  const hand = part("hand", table);
  return { table, stage, lens, surface, view, strip, hand, created };
}
