// What an address asks for, however it was escaped. See py/chickenyard/storage/repairs.py.

/** @import { Page, Repair } from "../seam.js" */

/** @param {Repair[]} repairs */
export const repaired = (repairs) =>
  repairs.reduce(
    (text, { pattern, by }) => text.replace(new RegExp(pattern, "gi"), by),
    location.search + location.hash,
  );

/** @param {Page} page */
export function addressed({ address_rules: rules }) {
  const [text, address] = [rules.link, rules.query].map(repaired);
  if (text) return { text };
  return new RegExp(rules.game, "i").test(address) ? { address } : undefined;
}
