// Giving the player a file, and taking one from them.
import { add, byId, tag } from "../dom.js";
import { dataUrl } from "../runtime/download.js";

const TIME_TO_SAVE = 60_000; // Milliseconds for which a download's address stays good.

/**
 * @param {Blob} content
 * @param {string} name
 */
export function download(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE);
}

/**
 * Write all that is stored as ASCII, which no editor or mail program can spoil by its encoding.
 * @param {BackUp["header"]} header
 * @param {import("../storage/store.js").Store} store
 */
export function backupFile(header, store) {
  const text = JSON.stringify(
    { ...header, ...store.everything(), earlier: store.earlier },
    null,
    1,
  );
  const escaped = (/** @type {string} */ letter) =>
    `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return new Blob([text.replace(/[\u007f-\uffff]/g, escaped)], { type: "application/json" });
}

/**
 * Give the file that a field holds or, for a button, ask for one.
 * @param {HTMLElement} control
 * @returns {Promise<File | undefined>}
 */
export async function pickFile(control) {
  if (control instanceof HTMLInputElement) {
    const file = control.files?.[0];
    control.value = ""; // The same file can then be picked again.
    return file;
  }
  // Safari forgets a field that is not in the page, even while its picker is open.
  document.getElementById("picked")?.remove();
  const field = add(document.body, tag("input", { id: "picked", type: "file", hidden: true }));
  const picked = new Promise((resolve) => field.addEventListener("change", resolve));
  /** @type {HTMLInputElement} */ (field).click();
  await picked;
  field.remove();
  return /** @type {HTMLInputElement} */ (field).files?.[0];
}

/**
 * A file goes to Python as bytes, because Python works out the encoding.
 * @param {File} file
 */
export const asBase64 = async (file) => (await dataUrl(file)).split(";base64,")[1] ?? "";

/**
 * Make a file of a picture that is on the screen, with the art and the styles that it needs.
 * @param {string} id
 * @param {string} type
 * @returns {Promise<Blob>}
 */
export async function pictureAs(id, type) {
  const copy = /** @type {Element} */ (byId(id).cloneNode(true));
  const rules = Array.from(document.adoptedStyleSheets[0].cssRules, (rule) => rule.cssText);
  copy.append(byId("art").children[0].cloneNode(true));
  add(copy, tag("style", {}, rules));
  const svg = new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
  if (type === svg.type) return svg;
  const image = Object.assign(new Image(), { src: await dataUrl(svg) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.convertToBlob({ type });
}
