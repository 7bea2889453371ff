// Small helpers over the platform. Text only ever goes into an element as text.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * False and undefined remove an attribute. One that is already right is left alone.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = set(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

/** @param {string} name */
export function icon(name) {
  const drawing = svg("use", { href: `#art-icon-${name}` });
  return svg("svg", { class: "icon", viewBox: "-12 -12 24 24", "aria-hidden": "true" }, drawing);
}

/**
 * @param {string} iconName
 * @param {string} label
 * @param {() => unknown} onClick
 * @param {Attributes} attributes
 */
export function button(iconName, label, onClick, attributes = {}) {
  const element = html("button", attributes, icon(iconName), label);
  element.addEventListener("click", onClick);
  return element;
}

/** @param {Record<string, () => unknown>} handlers by element id */
export function onClicks(handlers) {
  for (const [id, handler] of Object.entries(handlers)) {
    // Controls are greyed with aria-disabled, so that they keep the keyboard's focus.
    byId(id).addEventListener("click", () => {
      if (byId(id).getAttribute("aria-disabled") !== "true") handler();
    });
  }
}

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export function dataUrl(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error("This file cannot be read."));
    reader.readAsDataURL(blob);
  });
}
