// Giving the player a file: a text, or a picture that is on the screen.
import { add, byId, tag } from "../dom.js";
import { dataUrl } from "../runtime/download.js";

/** @type {(content: Blob, name?: string) => void} */
export const download = (content, name = "chicken-yard.json") => {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
};

/** @type {(id: string, type: string) => Promise<Blob>} It takes the art and the styles along. */
export const pictureAs = async (id, type) => {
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
};
