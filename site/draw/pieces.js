// Turning pieces into elements, and keeping those in step with each new scene.
import { html, set, svg } from "../dom.js";

/** @import { Layer, Piece, Place } from "../types.js" */
/** @typedef {{element: HTMLElement | SVGElement, face: SVGElement, piece: Piece, look: string}} Drawn */

/** @type {Map<string, Drawn>} */
export const drawn = new Map();

/** @type {Place} */
const ORIGIN = [0, 0, 0, 1, false];

/** @param {Place} place */
export function transform([x, y, turn, scale, mirrored]) {
  const across = mirrored ? -scale : scale;
  return `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${across}, ${scale})`;
}

/** @param {Layer[]} face */
export function layers(face) {
  return face.map(({ art, text, path, at, kind }) => {
    const element = art
      ? svg("use", { href: `#art-${art}` })
      : path
        ? svg("path", { d: path })
        : svg("text", { y: "0.35em" }, text ?? "");
    if (at) element.style.transform = transform(at);
    return set(element, { class: kind });
  });
}

/**
 * A face on its own, outside the table.
 * @param {Layer[]} face
 * @param {[number, number]} size
 */
export function picture(face, [width, height] = [100, 100]) {
  const viewBox = `${-width / 2} ${-height / 2} ${width} ${height}`;
  return svg("svg", { class: "picture", viewBox, "aria-hidden": "true" }, ...layers(face));
}

/**
 * @param {Piece} piece
 * @param {boolean} isTall
 */
export const placeOf = (piece, isTall) => (isTall && piece.tall_at) || piece.at || ORIGIN;

/**
 * Make a container hold just these pieces, in order, touching only what differs.
 * @param {Element} container
 * @param {Piece[]} pieces
 * @param {boolean} isTall
 */
export function sync(container, pieces, isTall = false) {
  const wanted = new Set(pieces.map((piece) => piece.id));
  for (const element of [...container.children]) {
    const id = element.getAttribute("data-piece") ?? "";
    if (wanted.has(id)) continue;
    element.remove();
    drawn.delete(id);
  }
  let next = container.firstElementChild;
  for (const piece of pieces) {
    const item = drawn.get(piece.id) ?? create(container, piece);
    update(item, piece, isTall);
    if (item.element === next) next = next.nextElementSibling;
    else container.insertBefore(item.element, next);
  }
}

/**
 * @param {Element} container
 * @param {Piece} piece
 * @returns {Drawn}
 */
function create(container, piece) {
  const isOnTable = container instanceof SVGElement;
  const face = isOnTable ? svg("g", { "aria-hidden": "true" }) : picture([], piece.size);
  const element = isOnTable ? svg("g", {}, face) : html("div", {}, face);
  face.classList.add("face");
  set(element, { "data-piece": piece.id });
  const item = { element, face, piece: { ...piece, face: [] }, look: "" };
  drawn.set(piece.id, item);
  return item;
}

/**
 * @param {Drawn} item
 * @param {Piece} piece
 * @param {boolean} isTall
 */
function update(item, piece, isTall) {
  if (piece === item.piece && !piece.tall_at) return;
  const look = JSON.stringify(piece) + isTall;
  if (look === item.look) return;
  const { element, face } = item;
  if (JSON.stringify(piece.face) !== JSON.stringify(item.piece.face)) {
    face.replaceChildren(...layers(piece.face));
  }
  if (piece.at) element.style.transform = transform(placeOf(piece, isTall));
  set(element, {
    class: `piece ${piece.kind}`,
    role: piece.label ? (element.getAttribute("role") ?? "img") : undefined,
    "aria-label": piece.label || undefined,
    "data-refused": Boolean(piece.refusal),
  });
  Object.assign(item, { piece, look });
}
