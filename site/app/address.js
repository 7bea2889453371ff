// What an address asks for, however it was escaped. See py/chickenyard/storage/repairs.py.

/** @import { Page, Repair } from "../seam.js" */

/** @type {(repairs: Repair[], address?: string) => string} By default, the page's own. */
export const repaired = (repairs, address = location.search + location.hash) =>
  repairs.reduce((text, { pattern, by }) => text.replace(new RegExp(pattern, "gi"), by), address);

/** @type {(page: Page, address?: string) => {text: string} | {address: string} | undefined} */
export function addressed({ address_rules: rules }, address) {
  const text = repaired(rules.link, address);
  if (text) return { text };
  const asked = new URLSearchParams(repaired(rules.query, address));
  asked.delete("speed");
  asked.sort();
  return new RegExp(rules.game, "i").test(`${asked}`) ? { address: `${asked}` } : undefined;
}

/** @type {(page: Page, address?: string) => string} Other sites' tags do not change it. */
export const addressKey = (page, address) => Object.values(addressed(page, address) ?? {}).join();
