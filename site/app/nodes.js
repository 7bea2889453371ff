// A screen's nodes, as real HTML controls. See py/chickenyard/presentation/screen.py.
import { icon, picture } from "../board/art.js";
import { tag } from "../dom.js";
import { holds, read, text } from "./scope.js";

/** @import { Spec, Tag } from "../dom.js" */
/** @import { Action, Block, Choice, First, Grid, Records, ScreenElement, ScreenNode } from "../seam.js" */
/** @import { Scope } from "./scope.js" */

/** @type {Record<Block["type"], string>} */
const BLOCKS = {
  screen: "section",
  header: "header",
  footer: "footer",
  group: "div",
  list: "ul",
  item: "li",
  field: "label",
  title: "h1",
  heading: "h2",
  subheading: "h3",
  paragraph: "p",
  phrase: "span",
  strong: "b",
  name: "bdi",
  preformatted: "pre",
};

/** @type {(scope: Scope, nodes: ScreenNode[]) => Spec[]} */
export const specs = (scope, nodes) =>
  nodes.flatMap((node) => {
    if (Array.isArray(node)) return text(scope, node);
    if (!holds(scope, node.when)) return ""; // it keeps its place, so its neighbours keep theirs
    if (node.type === "first") {
      return specs(scope, [node.children.find((child) => holds(scope, child.when)) ?? [""]]);
    }
    if (node.type !== "records") return withTraits(control(scope, node), node);
    const scopes = scope.records.map((record) => ({ ...scope, record }));
    const found = scopes.filter((each) => holds(each, node.where)).slice(0, node.most ?? undefined);
    if (!found.length) return specs(scope, node.otherwise);
    return found.flatMap((each) => specs(each, node.children));
  });

/** @type {(spec: Tag, node: ScreenElement) => Tag} */
const withTraits = (spec, node) => {
  const attributes = {
    id: node.id,
    role: node.role,
    title: node.tip,
    tabindex: node.scrolls && 0,
    "aria-label": node.label,
    "aria-current": node.is_current && "true",
    "aria-hidden": node.is_decoration && "true",
    "data-focus": node.takes_focus,
    ...Object.fromEntries(Object.entries(node.data ?? {}).map(([key, is]) => [`data-${key}`, is])),
    ...spec.attributes,
    class: [spec.attributes.class, node.kind].join(" ").trim() || undefined,
  };
  return { ...spec, attributes, children: node.is_region ? undefined : spec.children };
};

/** @type {(scope: Scope, node: Exclude<ScreenElement, First | Records>) => Tag} */
const control = (scope, node) => {
  /** @type {(action: Action) => (event: {target: HTMLInputElement}) => unknown} */
  const does = (action) => (event) =>
    scope.perform(action, { record: scope.record, value: event.target.value });
  switch (node.type) {
    case "picture":
      return picture(node.layers, node.size);
    case "icon":
      return icon(node.name);
    case "button": {
      // It is greyed with aria-disabled, so that it keeps the keyboard's focus.
      const isEnabled = holds(scope, node.enabled_when);
      const pressed = node.pressed_when && String(holds(scope, node.pressed_when));
      const attributes = { "aria-disabled": !isEnabled && "true", "aria-pressed": pressed };
      const onclick = isEnabled ? does(node.action) : null;
      return tag("button", attributes, specs(scope, node.children), { onclick });
    }
    case "link":
      return tag(
        "a",
        { href: node.address, download: node.is_download },
        specs(scope, node.children),
      );
    case "choice":
      return choice(scope, node);
    case "text-field": {
      const { placeholder, max_length: maxlength, path } = node;
      /** @param {{target: HTMLInputElement}} event */
      const oninput = ({ target }) => scope.change([[path, target.value]]);
      const attributes = { placeholder, maxlength, dir: "auto", autocomplete: "off" };
      return tag("input", attributes, [], { value: read(scope, path) ?? "", oninput });
    }
    case "text-box":
      return tag("textarea", { rows: node.rows, readonly: "fixed_text" in node }, [
        node.fixed_text ?? "",
      ]);
    case "file-picker":
      return tag("input", { type: "file" }, [], { onchange: does(node.action) });
    case "slider": {
      const properties = { value: node.value, oninput: does(node.action) };
      return tag("input", { type: "range", min: 0, max: node.most }, [], properties);
    }
    case "progress":
      return tag("progress", { value: read(scope, node.path) });
    case "table":
      return table(node);
    case "preview":
      return tag("iframe", { src: node.address });
    default:
      return tag(BLOCKS[node.type], {}, specs(scope, node.children));
  }
};

/** @type {(scope: Scope, node: Choice) => Tag} */
const choice = (scope, { alternatives, path, usual, is_settled }) => {
  const chosen = read(scope, path);
  const isListed = !is_settled && alternatives.some(({ value }) => value === chosen);
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => {
    const { value, also = [] } = alternatives[target.selectedIndex];
    scope.change([[path, value], ...also]);
  };
  const options = alternatives.map(({ value, label }) =>
    tag("option", { value: String(value) }, text(scope, label)),
  );
  return tag("select", {}, options, { value: String(isListed ? chosen : usual), onchange });
};

/** @type {(node: Grid) => Tag} */
const table = ({ columns, rows, caption }) => {
  const heads = columns.map((column) => tag("th", { scope: "col" }, [column]));
  const lines = rows.map(([first, ...cells]) =>
    tag("tr", {}, [tag("th", { scope: "row" }, [first]), ...cells.map((n) => tag("td", {}, [n]))]),
  );
  const head = tag("thead", {}, [tag("tr", {}, heads)]);
  return tag("table", {}, [
    caption && tag("caption", {}, [caption]),
    head,
    tag("tbody", {}, lines),
  ]);
};
