// Keeping elements in step with a description of them. Text only ever goes in as text.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * The description of one element.
 * @typedef {object} Tag
 * @property {string} tag
 * @property {Attributes} attributes
 * @property {Spec[]} [children] With no list here, what is inside the element is left alone.
 * @property {object} [properties] These are its event handlers, and any of `Properties`.
 */

/**
 * The properties that are not simply assigned to the element.
 * @typedef {object} Properties
 * @property {string} [value] A control shows this, unless the player is using it.
 * @property {(canvas: Element) => void} [paint] This is called on every update.
 */

/**
 * The description of an element, or of a piece of text.
 * @typedef {Tag | string} Spec
 */

const SVG = "http://www.w3.org/2000/svg";

/**
 * The attributes that each element was last described with. Those that other code set are not here,
 * and so outlast an update.
 * @type {WeakMap<Element, Attributes>}
 */
const lastAttributes = new WeakMap();

/**
 * Find an element that the caller knows to be on the page.
 * @template {HTMLElement} [E=HTMLElement]
 * @param {string} id
 * @returns {E}
 */
export function byId(id) {
  return /** @type {E} */ (document.getElementById(id));
}

/**
 * Find the nearest match around an event's target, which need not be an element.
 * @param {EventTarget | null} target
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function closest(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((done) => setTimeout(done, milliseconds));
}

/**
 * Describe an element.
 * @param {string} name
 * @param {Attributes} [attributes]
 * @param {Spec[]} [children]
 * @param {object} [properties]
 * @returns {Tag}
 */
export function tag(name, attributes = {}, children = [], properties = {}) {
  return { tag: name, attributes, children, properties };
}

/**
 * Set attributes. A value of false or undefined removes one.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

/**
 * Make an element's children match their descriptions. A child stays while its place, tag and id
 * do, so it keeps its focus, caret and scrolling.
 * @param {Element} parent
 * @param {Spec[]} specs
 */
export function patch(parent, specs) {
  specs.forEach((spec, index) => {
    const old = parent.childNodes[index];
    const node = fits(old, spec) ? old : create(parent, spec);
    if (typeof spec !== "string") update(/** @type {Element} */ (node), spec);
    else if (node.nodeValue !== spec) node.nodeValue = spec;
    // The node joins the page only after its update, because that is when a frame takes its name.
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > specs.length) parent.lastChild?.remove();
}

/**
 * Append an element to a parent whose children no description covers.
 * @param {Element} parent
 * @param {Tag} spec
 * @returns {HTMLElement | SVGElement}
 */
export function add(parent, spec) {
  const element = /** @type {HTMLElement | SVGElement} */ (create(parent, spec));
  update(element, spec);
  return parent.appendChild(element);
}

/**
 * Say whether a node can be updated to match a description, and so need not be replaced.
 * @param {Node | undefined} node
 * @param {Spec} spec
 */
function fits(node, spec) {
  if (typeof spec === "string") return node instanceof Text;
  const id = spec.attributes.id ?? "";
  return node instanceof Element && node.localName === spec.tag && node.id === id;
}

/**
 * Make an empty node of the right kind. Inside an SVG, that is an SVG element.
 * @param {Element} parent
 * @param {Spec} spec
 * @returns {Node}
 */
function create(parent, spec) {
  if (typeof spec === "string") return new Text();
  const namespace = spec.tag === "svg" ? SVG : parent.namespaceURI;
  return document.createElementNS(namespace, spec.tag);
}

/**
 * Make an element match its description.
 * @param {Element} element
 * @param {Tag} spec
 */
function update(element, { attributes, children, properties }) {
  for (const name in lastAttributes.get(element)) {
    if (!(name in attributes)) element.removeAttribute(name);
  }
  lastAttributes.set(element, attributes);
  set(element, attributes);
  if (children) patch(element, children);

  const { value, paint, ...handlers } = /** @type {Properties} */ (properties ?? {});
  if (paint) paint(element);
  Object.assign(element, handlers);
  // A control that is in use keeps what the player is putting there.
  if (value !== undefined && !element.matches(":focus, :active")) Object.assign(element, { value });
}
