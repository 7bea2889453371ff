// Form controls.
import { html } from "../dom.js";

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) =>
  html("label", { class: "field" }, html("span", {}, label), control);

/**
 * @template T
 * @param {T[]} values
 * @param {string[]} labels
 * @param {T} chosen
 * @param {(value: T) => void} onChange
 */
export function dropdown(values, labels, chosen, onChange) {
  const options = values.map((value, index) =>
    html("option", { value: String(value), selected: value === chosen }, labels[index]),
  );
  const select = html("select", {}, ...options);
  select.addEventListener("change", () => onChange(values[select.selectedIndex]));
  return select;
}
