// A screen's nodes, as elements. See elements.py and slots.py in py/chickenyard/presentation.
import { generate } from "lean-qr/nano";
import { layers } from "../board/art.js";
import { tag } from "../dom.js";

/** @typedef {import("./screens.js").Screens["scope"] & {record?: Stored}} Scope */

/** @type {(scope: Scope, nodes: ScreenNode[]) => Spec[]} */
export const specs = (scope, nodes) =>
  nodes.flatMap((node) => {
    if (Array.isArray(node)) return node.map((run) => marked(scope, run));
    if (!holds(scope, node.when)) return ""; // it keeps its place, so its neighbours keep theirs
    if ("first" in node)
      return specs(scope, [node.first.find((n) => holds(scope, n.when)) ?? [""]]);
    if ("nodes_at" in node) return specs(scope, read(scope, node.nodes_at) ?? []);
    if ("where" in node) {
      const scopes = scope.records.map((record) => ({ ...scope, record }));
      const found = scopes.filter((each) => holds(each, node.where)).slice(...(node.span ?? []));
      if (!found.length) return specs(scope, node.otherwise);
      return found.flatMap((each) => specs(each, [node.each]));
    }
    const { action, qr_code, layers_at } = node;
    const attributes = /** @type {import("../dom.js").Attributes} */ ({ ...node.attributes });
    for (const [name, runs] of Object.entries(node.attributes))
      if (Array.isArray(runs)) attributes[name] = sentence(scope, runs);
    const handler =
      action && ((/** @type {any} */ { target }) => scope.perform(action, target, scope.record));
    const value = node.value === undefined ? undefined : text(scope, node.value);
    const properties = { [node.tag === "button" ? "onclick" : "oninput"]: handler ?? null, value };
    const face = (layers_at && read(scope, layers_at)) ?? node.layers;
    const children = face ? layers(face) : node.children && specs(scope, node.children);
    const paint = qr_code && ((/** @type {any} */ canvas) => generate(qr_code).toCanvas(canvas));
    return { tag: node.tag, attributes, children, properties: { ...properties, paint } };
  });

/** @type {(scope: Scope, path: Path) => any} */
const read = (scope, path) =>
  path.reduce((/** @type {any} */ holder, key) => holder?.[key], scope) ?? null;

/** @type {(scope: Scope, conditions?: Condition[]) => boolean} */
const holds = (scope, conditions = []) =>
  conditions.every(({ path, values, same_as, pattern }) => {
    if (pattern) return new RegExp(pattern).test(read(scope, path) ?? "");
    return (same_as ? [read(scope, same_as)] : values).includes(read(scope, path));
  });

/** @type {(scope: Scope, runs: Run[]) => string} */
export const sentence = (scope, runs) => runs.map((run) => text(scope, run)).join("");

/** @type {(scope: Scope, run: any) => Spec} */
const marked = (scope, run) =>
  run.kind ? tag("span", { class: run.kind, translate: "no" }, [run.verbatim]) : text(scope, run);

/** @type {(scope: Scope, run: Run) => string} */
const text = (scope, run) => {
  if (typeof run === "string") return run;
  if ("verbatim" in run) return run.verbatim;
  const { path, labels, fallback = "", is_date, is_decimal, plus, pattern } = run;
  const value = read(scope, path) ?? "";
  if (labels) return Object.hasOwn(labels, value) ? labels[value] : fallback;
  if (pattern) return value.match(pattern)[1];
  if (plus) return String(plus.reduce((sum, each) => sum + read(scope, each), Number(value)));
  if (!is_date && !is_decimal) return String(value) || fallback;
  const { language } = scope.facts;
  const locale = navigator.languages.find((each) => each.startsWith(language)) ?? language;
  if (is_decimal) return value.toLocaleString(locale);
  return new Date(value).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
};
