// Drawings from ../art, placed as Python says.
import { tag } from "../dom.js";

/** @param {Place} place */
export function transform([x, y, turn, scale, mirrored]) {
  const across = mirrored ? -scale : scale;
  return `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${across}, ${scale})`;
}

/** @type {(face: Layer[]) => Tag[]} */
export const layers = (face) =>
  face.map(({ art, text = "", path, at, kind }) => {
    // As an attribute it has no units. The page's policy allows no `style` attribute.
    const attributes = { class: kind, transform: at && transform(at).replace(/px|deg/g, "") };
    if (art) return tag("use", { ...attributes, href: `#art-${art}` });
    if (path) return tag("path", { ...attributes, d: path });
    return tag("g", attributes, [tag("text", { y: "0.35em" }, [text])]);
  });

/** @type {(face: Layer[], size?: [number, number], kind?: string) => Tag} */
export const picture = (face, [width, height] = [100, 100], kind = "picture") => {
  const viewBox = `${-width / 2} ${-height / 2} ${width} ${height}`;
  return tag("svg", { class: kind, viewBox, "aria-hidden": "true" }, layers(face));
};
