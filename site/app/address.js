// What an address asks for, however it was escaped. See py/chickenyard/storage/repairs.py.

/** @param {Repair[]} repairs */
export const repaired = (repairs) =>
  repairs.reduce(
    (text, { pattern, by }) => text.replace(new RegExp(pattern, "gi"), by),
    location.search + location.hash,
  );

/** @param {Page} page */
export function addressed({ address_rules: rules }) {
  const [text, address] = [rules.link, rules.query].map(repaired);
  if (text) return { text, query: address };
  return new RegExp(rules.game, "i").test(address) ? { address } : undefined;
}

/** @param {Unpacking} unpacking the result is null if there is none, and false if it is not right */
export async function unpack({ repairs, pattern }) {
  const bytes = Uint8Array.from(atob(repaired(repairs)), (letter) => letter.charCodeAt(0));
  if (!bytes.length) return null;
  const stream = new Blob([bytes.slice(0, -1)]).stream(); // without the spare zero
  const text = await new Response(stream.pipeThrough(new DecompressionStream("deflate"))).text();
  return new RegExp(pattern).test(text) && JSON.parse(text);
}
