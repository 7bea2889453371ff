// Keeping elements in step with a description of them. Text only ever goes in as text.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */
/** @typedef {{tag: string, attributes: Attributes, children?: Spec[], properties?: object}} Tag */
/** @typedef {{value?: string, paint?: (canvas: Element) => void}} Properties */
/** @typedef {Tag | string} Spec a tag with no list of children leaves what is inside it alone */

/** @type {WeakMap<Element, Attributes>} */
const lastAttributes = new WeakMap();

/** @type {<E extends HTMLElement = HTMLElement>(id: string) => E} */
export const byId = (id) => /** @type {any} */ (document.getElementById(id));

/** @type {(target: EventTarget | null, selector: string) => HTMLElement | null} */
export const closest = (target, selector) =>
  target instanceof Element ? target.closest(selector) : null;

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** @type {(tag: string, attributes?: Attributes, children?: Spec[], properties?: object) => Tag} */
export const tag = (tag, attributes = {}, children = [], properties = {}) => {
  return { tag, attributes, children, properties };
};

/** @type {(element: Element, attributes: Attributes) => void} False and undefined remove one. */
export const set = (element, attributes) => {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
};

/**
 * An element stays while its place, tag and id do, so it keeps its focus, caret and scrolling.
 * @param {Element} parent
 * @param {Spec[]} specs
 */
export function patch(parent, specs) {
  specs.forEach((spec, index) => {
    const old = parent.childNodes[index];
    const node = fits(old, spec) ? old : create(parent, spec);
    if (typeof spec !== "string") update(/** @type {Element} */ (node), spec);
    else if (node.nodeValue !== spec) node.nodeValue = spec;
    // Only now, since a frame takes its name as it joins the page.
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > specs.length) parent.lastChild?.remove();
}

/** @type {(node: Node | undefined, spec: Spec) => boolean} */
const fits = (node, spec) =>
  typeof spec === "string"
    ? node instanceof Text
    : node instanceof Element &&
      node.localName === spec.tag &&
      node.id === (spec.attributes.id ?? "");

/** @type {(parent: Element, spec: Spec) => Node} */
const create = (parent, spec) => {
  if (typeof spec === "string") return new Text();
  const namespace = spec.tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
  return document.createElementNS(namespace, spec.tag);
};

/** @type {(element: Element, spec: Tag) => void} */
const update = (element, { attributes, children, properties }) => {
  for (const name in lastAttributes.get(element))
    if (!(name in attributes)) element.removeAttribute(name);
  lastAttributes.set(element, attributes);
  set(element, attributes);
  if (children) patch(element, children);
  const { value, paint, ...handlers } = /** @type {Properties} */ (properties ?? {});
  if (paint) paint(element);
  Object.assign(element, handlers);
  // A control that is in use keeps what the player is putting there.
  if (value !== undefined && !element.matches(":focus, :active")) Object.assign(element, { value });
};

/** @type {(parent: Element, spec: Tag) => HTMLElement | SVGElement} No description covers it. */
export const add = (parent, spec) => {
  const element = /** @type {HTMLElement | SVGElement} */ (create(parent, spec));
  update(element, spec);
  return parent.appendChild(element);
};
