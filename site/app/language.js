// Choosing the page's language. This runs in the head, before the database can be read.
import { recall } from "../storage/local.js";
import { parameter } from "./address.js";

/**
 * Give the code of ours that fits a tag best: `pt-BR` for `pt-br`, or else for `pt`.
 * @param {string} tag
 */
export function spoken(tag) {
  const wanted = tag.toLowerCase().replaceAll("_", "-");
  const [language] = wanted.split("-");
  const codes = Object.keys(TITLES);
  return (
    codes.find((code) => code.toLowerCase() === wanted) ??
    codes.find((code) => code === language) ??
    codes.find((code) => code.startsWith(`${language}-`))
  );
}

/**
 * Say whether a value that the address sets still holds. A person's choice in this tab ends that.
 * @param {string} name
 * @param {unknown} value
 */
export const isImposed = (name, value) => recall("sessionStorage", name) !== String(value);

/**
 * The address comes first, then the person's choice, and then the browser's languages.
 * @param {unknown} [chosen] by default, the copy of that choice in `localStorage`
 */
export function chooseLanguage(chosen = recall("localStorage", "lang")) {
  const asked = spoken(parameter("lang"));
  if (asked && isImposed("lang", asked)) return asked;
  return [String(chosen), ...navigator.languages].map(spoken).find(Boolean) ?? "en";
}
