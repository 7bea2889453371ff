// Turning pieces into elements, and keeping those in step with each new scene.
import { add, closest, patch, set, tag } from "../dom.js";
import { layers, picture, transform } from "./art.js";

/** @typedef {{element: HTMLElement | SVGElement, face: HTMLElement | SVGElement, piece: Piece, arrangement: number}} Drawn */
/** @typedef {Map<string | undefined, Drawn>} Pieces by id */

/** @type {(piece: Piece, arrangement: number) => Place} */
export const placeOf = (piece, arrangement) =>
  piece.other_places?.[arrangement - 1] ?? piece.at ?? [0, 0, 0, 1, false];

/** @param {Element} element */
export function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** @param {EventTarget | null} target */
export const pieceAt = (target) => closest(target, "[data-piece]")?.dataset.piece;

/**
 * Make a container hold just these pieces, in order, touching only what differs.
 * @type {(drawn: Pieces, container: Element, pieces: Piece[], arrangement?: number) => void}
 */
export const sync = (drawn, container, pieces, arrangement = 0) => {
  const wanted = new Set(pieces.map((piece) => piece.id));
  for (const element of [...container.children]) {
    if (wanted.has(pieceAt(element) ?? "")) continue;
    drawn.delete(pieceAt(element));
    element.remove();
  }
  let next = container.firstElementChild;
  for (const piece of pieces) {
    const item = drawn.get(piece.id) ?? create(container, piece);
    drawn.set(piece.id, item);
    update(item, piece, arrangement);
    if (item.element === next) next = next.nextElementSibling;
    else container.insertBefore(item.element, next);
  }
};

/** @type {(container: Element, piece: Piece) => Drawn} */
const create = (container, piece) => {
  const isOnTable = container instanceof SVGElement;
  const element = add(container, tag(isOnTable ? "g" : "div", { "data-piece": piece.id }));
  const group = tag("g", { class: "face", "aria-hidden": "true" });
  const face = add(element, isOnTable ? group : picture([], piece.size, "picture face"));
  return { element, face, piece: { ...piece, face: [] }, arrangement: 0 };
};

/** @type {(item: Drawn, piece: Piece, arrangement: number) => void} */
const update = (item, piece, arrangement) => {
  if (piece === item.piece && arrangement === item.arrangement) return;
  if (JSON.stringify(piece.face) !== JSON.stringify(item.piece.face)) showFace(item, piece.face);
  if (piece.at) item.element.style.transform = transform(placeOf(piece, arrangement));
  set(item.element, {
    class: `piece ${piece.kind}`,
    role: piece.label ? (item.element.getAttribute("role") ?? "img") : undefined,
    "aria-label": piece.label || undefined,
    "data-refused": Boolean(piece.refusal),
  });
  Object.assign(item, { piece, arrangement });
};

/** @type {(item: Drawn, face: Piece["face"]) => void} */
export const showFace = (item, face) => {
  item.face.replaceChildren(); // so that a layer's own animation starts again
  patch(item.face, layers(face));
};
