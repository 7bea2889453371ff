// Filling in what a screen refers to by path. See py/chickenyard/presentation/slots.py.
import { tag } from "../dom.js";

/** @import { Action, Condition, Display, Facts, Path, Run, Slot } from "../seam.js" */
/** @import { Stored } from "../storage/records.js" */

/**
 * @typedef {object} Scope
 * @property {Facts} facts
 * @property {Record<string, unknown>} settings
 * @property {Record<string, string>} address
 * @property {Record<string, string>} notes
 * @property {Stored[]} records
 * @property {Stored} [record]
 * @property {Display} [display]
 * @property {(action: Action, origin: Origin) => unknown} perform
 * @property {(changes: [Path, unknown][]) => void} change
 */
/** @typedef {{record?: Stored, value?: string}} Origin what was beside the control, and in it */

/** @type {(scope: Scope, path: Path) => any} */
export const read = (scope, path) =>
  path.reduce((/** @type {any} */ holder, key) => holder?.[key], scope) ?? null;

/** @type {(scope: Scope, conditions?: Condition[]) => boolean} */
export const holds = (scope, conditions = []) =>
  conditions.every(({ path, values }) => values.includes(read(scope, path)));

/** @type {(scope: Scope, runs: Run[]) => import("../dom.js").Spec[]} */
export const text = (scope, runs) =>
  runs.map((run) => {
    if (typeof run === "string") return run;
    return "whole" in run ? tag("span", { class: "whole" }, [run.whole]) : filled(scope, run);
  });

/** @type {(scope: Scope, slot: Slot) => string} */
const filled = (scope, { path, labels, fallback = "", digits, is_date }) => {
  const value = read(scope, path) ?? "";
  if (labels) return Object.hasOwn(labels, value) ? labels[value] : fallback;
  if (digits !== undefined) return value.toFixed(digits);
  if (!is_date) return String(value) || fallback;
  return new Date(value).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
};
