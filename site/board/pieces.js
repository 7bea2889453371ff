// Turns pieces into elements, and keeps those in step with each new scene.
import { add, closest, patch, set, tag } from "../dom.js";
import { layers, picture, transform } from "./art.js";

/**
 * A piece as it is on the page.
 * @typedef {object} Drawn
 * @property {HTMLElement | SVGElement} element
 * @property {HTMLElement | SVGElement} face the child that holds its layers
 * @property {Piece} piece
 * @property {number} arrangement
 * @property {Cue} [revealing] while it shows that cue's face, and not its own
 */

/**
 * Every drawn piece, by its id.
 * @typedef {Map<string | undefined, Drawn>} Pieces
 */

/**
 * Find where a piece lies in one of its scene's arrangements.
 * @param {Piece} piece
 * @param {number} arrangement
 * @returns {Place}
 */
export function placeOf(piece, arrangement) {
  return piece.other_places?.[arrangement - 1] ?? piece.at ?? [0, 0, 0, 1, false];
}

/**
 * Find the id of the piece that an element belongs to, if any.
 * @param {EventTarget | null} target
 */
export function pieceAt(target) {
  return closest(target, "[data-piece]")?.dataset.piece;
}

/**
 * Make a container hold just these pieces, in order, touching only what differs.
 * @param {Pieces} drawn
 * @param {Element} container
 * @param {Piece[]} pieces
 * @param {number} [arrangement]
 */
export function sync(drawn, container, pieces, arrangement = 0) {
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
}

/**
 * Draw a face on a piece. Its layers are made anew, so that their own animations start again.
 * @param {Drawn} item
 * @param {Layer[]} face
 */
export function showFace(item, face) {
  item.face.replaceChildren();
  patch(item.face, layers(face));
}

/**
 * @param {Element} container
 * @param {Piece} piece
 * @returns {Drawn}
 */
function create(container, piece) {
  const isOnStage = container instanceof SVGElement;
  const element = add(container, tag(isOnStage ? "g" : "div", { "data-piece": piece.id }));
  const group = tag("g", { class: "face", "aria-hidden": "true" });
  const face = add(element, isOnStage ? group : picture([], piece.size, "picture face"));
  return { element, face, piece: { ...piece, face: [] }, arrangement: 0 };
}

/**
 * @param {Drawn} item
 * @param {Piece} piece
 * @param {number} arrangement
 */
function update(item, piece, arrangement) {
  if (piece === item.piece && arrangement === item.arrangement) return;
  if (!item.revealing && JSON.stringify(piece.face) !== JSON.stringify(item.piece.face)) {
    item.element.removeAttribute("data-touched"); // Or the new face would answer an old touch.
    showFace(item, piece.face);
  }
  if (piece.at) item.element.style.transform = transform(placeOf(piece, arrangement));
  set(item.element, {
    class: `piece ${piece.kind}`,
    role: piece.label ? (item.element.getAttribute("role") ?? "img") : undefined,
    "aria-label": piece.label || undefined,
    "data-refused": Boolean(piece.refusal),
  });
  item.piece = piece;
  item.arrangement = arrangement;
}
