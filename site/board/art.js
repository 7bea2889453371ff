// Drawings from ../art, placed as a scene says.
import { tag } from "../dom.js";

/**
 * Write a place as a CSS transform.
 * @param {Place} place
 */
export function transform([x, y, turn, scale, mirrored]) {
  const across = mirrored ? -scale : scale;
  return `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${across}, ${scale})`;
}

/**
 * Describe the SVG elements that draw a face.
 * @param {Layer[]} face
 * @returns {Tag[]}
 */
export function layers(face) {
  return face.map(({ art, text = "", path, at, kind }) => {
    // The page's policy allows no `style` attribute, and the `transform` attribute takes no units.
    const attributes = { class: kind, transform: at && transform(at).replace(/px|deg/g, "") };
    if (art) return tag("use", { ...attributes, href: `#art-${art}` });
    if (path) return tag("path", { ...attributes, d: path });
    return tag("g", attributes, [tag("text", { y: "0.35em" }, [text])]);
  });
}

/**
 * Describe an `<svg>` that shows a face on its own, centred on the origin.
 * @param {Layer[]} face
 * @param {[number, number]} [size] in scene units
 * @param {string} [kind] the element's classes
 * @returns {Tag}
 */
export function picture(face, [width, height] = [100, 100], kind = "picture") {
  const viewBox = `${-width / 2} ${-height / 2} ${width} ${height}`;
  return tag("svg", { class: kind, viewBox, "aria-hidden": "true" }, layers(face));
}
