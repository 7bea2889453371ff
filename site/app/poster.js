// What an embed's poster shows of its address: the game's name, and the position's picture.
import { layers } from "../board/art.js";
import { byId, patch } from "../dom.js";
import { parameter } from "./address.js";

const MOST_LETTERS = 20_000;
const MOST_LAYERS = 1500;
// A picture may come from anywhere, so it may place our own drawings and numbers and nothing else.
/** @type {Record<string, RegExp>} */
const ALLOWED = {
  art: /^[a-z0-9-]{1,30}$/,
  text: /^\d{1,2}$/,
  path: /^[A-Za-z0-9 .-]{1,400}$/,
  kind: /^[a-z0-9 -]{0,80}$/,
  at: /^(-?\d{1,5}(\.\d{1,4})?,){4}(true|false)$/,
};

/**
 * @param {import("./screens.js").Screens} screens
 * @param {string[]} games the names of those that the site has
 */
export async function showPoster(screens, games) {
  const [save, picture] = await Promise.all(["save", "poster"].map(unpack));
  const game = save?.game ?? parameter("game");
  const isSound = isPicture(picture);
  screens.show("poster", "menu", {
    game: games.includes(game) ? game : "",
    is_puzzle: parameter("puzzle") === "1",
    has_position: isSound,
    is_damaged: !isSound && parameter("poster") !== "",
  });
  if (isSound) patch(byId("poster-position"), layers(picture));
}

/**
 * Read JSON that `storage/links.py` has packed into the fragment.
 * @param {string} name
 * @returns {Promise<any>} undefined if there is none, or it is damaged
 */
async function unpack(name) {
  const letters = parameter(name).replaceAll("-", "+").replaceAll("_", "/");
  if (!letters || letters.length > MOST_LETTERS) return undefined;
  try {
    const bytes = Uint8Array.from(atob(letters), (letter) => letter.charCodeAt(0));
    const packed = new Blob([bytes.slice(0, -1)]).stream(); // A spare zero stands at its end.
    return await new Response(packed.pipeThrough(new DecompressionStream("deflate"))).json();
  } catch {
    return undefined;
  }
}

/**
 * @param {unknown} picture
 * @returns {picture is Layer[]}
 */
function isPicture(picture) {
  /** @param {[string, unknown]} field */
  const isAllowed = ([name, value]) =>
    Object.hasOwn(ALLOWED, name) &&
    (name === "at" ? Array.isArray(value) : typeof value === "string") &&
    ALLOWED[name].test(String(value));
  if (!Array.isArray(picture) || picture.length > MOST_LAYERS) return false;
  return picture.every((layer) => layer?.at && Object.entries(layer).every(isAllowed));
}
