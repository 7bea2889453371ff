// Turning a screen's nodes into elements. See py/chickenyard/presentation/elements.py.
import { generate } from "lean-qr/nano";
import { layers } from "../board/art.js";
import { tag } from "../dom.js";

/**
 * @typedef {object} Scope
 * @property {Values} values for the templates' tests and slots
 * @property {(action: Action, control: HTMLElement) => void} perform
 */

/**
 * @param {Scope} scope
 * @param {ScreenNode[]} nodes
 * @returns {Spec[]}
 */
export function specs(scope, nodes) {
  return nodes.flatMap((node) => {
    if (Array.isArray(node)) return textSpecs(scope.values, node);
    const tests = Object.entries(node.when ?? {});
    // A node that is left out keeps its place, so that its neighbours keep their elements.
    return tests.every(([name, value]) => scope.values[name] === value) ? element(scope, node) : "";
  });
}

/**
 * @param {Scope} scope
 * @param {ScreenElement} node
 * @returns {Tag}
 */
function element(scope, node) {
  const attributes = Object.entries(node.attributes).map(([name, value]) => [
    name,
    Array.isArray(value) ? sentence(scope.values, value) : value,
  ]);
  const children = node.layers ? layers(node.layers) : node.children && specs(scope, node.children);
  const { qr_code: code, value } = node;
  const paint = code && ((/** @type {any} */ canvas) => generate(code).toCanvas(canvas));
  const properties = { ...handlers(scope, node), value, paint };
  return { tag: node.tag, attributes: Object.fromEntries(attributes), children, properties };
}

/**
 * @param {Scope} scope
 * @param {ScreenElement} node
 */
function handlers({ perform }, { tag: name, action, on_enter: onEnter }) {
  /** @param {Event} event */
  function onUse({ currentTarget }) {
    const control = /** @type {HTMLElement} */ (currentTarget);
    if (action && !control.hasAttribute("aria-disabled")) perform(action, control);
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key, isComposing, currentTarget }) {
    const control = /** @type {HTMLElement} */ (currentTarget);
    if (onEnter && key === "Enter" && !isComposing) perform(onEnter, control);
  }

  if (name === "button") return { onclick: onUse };
  return name === "input" || name === "select" ? { oninput: onUse, onkeydown: onKey } : {};
}

/**
 * Text always takes one place among its parent's children, unless it holds a name.
 * @param {Values} values
 * @param {Run[]} runs
 * @returns {Spec[]}
 */
function textSpecs(values, runs) {
  const isMarked = (/** @type {Run} */ run) => typeof run === "object" && "verbatim" in run;
  if (!runs.some(isMarked)) return [sentence(values, runs)];
  return runs.map((run) =>
    isMarked(run)
      ? tag("span", { class: run.kind, translate: "no" }, [run.verbatim])
      : plainText(values, run),
  );
}

/**
 * @param {Values} values
 * @param {Run[]} runs
 */
export const sentence = (values, runs) => runs.map((run) => plainText(values, run)).join("");

/**
 * @param {Values} values
 * @param {Run} run
 */
function plainText(values, run) {
  if (typeof run === "string") return run;
  if ("verbatim" in run) return run.verbatim;
  if ("milliseconds" in run) {
    const date = new Date(run.milliseconds);
    return date.toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
  }
  const value = values[run.slot] ?? "";
  return typeof value === "number" ? value.toLocaleString(locale()) : String(value);
}

/** The page's language, as the browser's own region writes it. */
function locale() {
  const language = document.documentElement.lang;
  return navigator.languages.find((each) => each.startsWith(language)) ?? language;
}
