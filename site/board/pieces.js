// Turns pieces into elements, and keeps those in step with each new scene.
import { add, closest, patch, set, tag } from "../dom.js";
import { layers, picture, transform } from "./art.js";

/**
 * A piece as it is on the page.
 * @typedef {object} Drawn
 * @property {HTMLElement | SVGElement} element
 * @property {HTMLElement | SVGElement} holder what is placed and moved, which is the element
 *   itself or one around it
 * @property {HTMLElement | SVGElement} drawing its `<svg>`, which turns where it stands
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
  for (const [id, { holder }] of drawn) {
    if (holder.parentNode !== container || wanted.has(id ?? "")) continue;
    drawn.delete(id);
    holder.remove();
  }
  let next = container.firstElementChild;
  for (const piece of pieces) {
    const item = drawn.get(piece.id) ?? create(container, piece);
    drawn.set(piece.id, item);
    update(item, piece, arrangement);
    if (item.holder === next) next = next.nextElementSibling;
    else container.insertBefore(item.holder, next);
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
 * On the stage each piece has an `<svg>` of its own. A browser can move one of those without
 * painting anything, whereas a change inside an `<svg>` has all of it painted again.
 * @param {Element} container
 * @param {Piece} piece
 * @returns {Drawn}
 */
function create(container, piece) {
  const blank = { piece: { ...piece, face: [] }, arrangement: 0 };
  if (container.id !== "view") {
    const element = add(container, tag("div", { "data-piece": piece.id }));
    const face = add(element, picture([], piece.size, "picture face"));
    return { element, holder: element, drawing: face, face, ...blank };
  }
  const holder = add(container, tag("div", { class: "placed" }));
  const drawing = add(holder, tag("svg", { role: "none" }));
  const element = add(drawing, tag("g", { "data-piece": piece.id }));
  const face = add(element, tag("g", { class: "face", "aria-hidden": "true" }));
  return { element, holder, drawing, face, ...blank };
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
  if (piece.at) {
    const place = placeOf(piece, arrangement);
    item.holder.style.transform = transform(place);
    set(item.holder, { hidden: place[3] === 0 }); // At a scale of 0 it would still cost time.
  }
  set(item.element, {
    class: `piece ${piece.kind}`,
    role: piece.label ? (item.element.getAttribute("role") ?? "img") : undefined,
    "aria-label": piece.label || undefined,
    "data-refused": Boolean(piece.refusal),
  });
  item.piece = piece;
  item.arrangement = arrangement;
}
