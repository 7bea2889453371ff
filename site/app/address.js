// The little of the page's address that is needed before Python starts. Python reads the rest.

const LAYERS = 4; // Each redirect or editor on the way may add a layer of escaping.
const INVISIBLE = /%C2%AD|%E2%80%8[B-F]|%E2%81%A0|%EF%BB%BF|&shy;/gi;

/** The query and the fragment, just as they came. */
export const rawAddress = () => location.search + location.hash;

function unescapedAddress() {
  let text = rawAddress();
  for (let layer = 0; layer < LAYERS; layer++) {
    text = text
      .replace(INVISIBLE, "")
      .replace(/(?:%|\\u00)([2-7][0-9a-f])/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)))
      .replace(/&#(x?[0-9a-f]+);/gi, (_, number) => String.fromCharCode(Number(`0${number}`)))
      .replaceAll("&amp;", "&")
      .replaceAll("=3D", "=")
      .replace(/\\(?!u00)/g, "");
  }
  return text;
}

/**
 * Give a parameter of the query or the fragment, or "" if there is none.
 * @param {string} name
 */
export const parameter = (name) =>
  unescapedAddress().match(new RegExp(`[?&#]${name}=([\\w-]*)`))?.[1] ?? "";

/** Guess whether to show progress or the menu while Python reads the address. */
export const seemsToHoldGame = () => /[?&]game=|#(save|join|move)/i.test(unescapedAddress());
