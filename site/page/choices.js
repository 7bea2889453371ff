// Reading the games' declarations, which the build has put in the page.
import { build } from "../context.js";

/** @import { Game, Option, Options, Value } from "../types.js" */

export const { games } = build.catalog;

export const cards = games.flatMap((game) => game.cards.map((card) => ({ game, card })));

/** @param {string | null} name */
export const gameNamed = (name) => games.find((game) => game.name === name);

/**
 * @param {Option} option
 * @param {Options} earlier
 * @returns {{values: Value[], usual: Value}}
 */
export function choicesOf(option, earlier) {
  const [listing, usual] = option.choices[option.depends_on.map((name) => earlier[name]).join()];
  const values = Array.isArray(listing)
    ? listing
    : Array.from({ length: listing.to - listing.from + 1 }, (_, index) => listing.from + index);
  return { values, usual: usual ?? values[0] };
}

/**
 * Every option's value. A choice that an earlier one has ruled out goes back to the usual.
 * @param {Game} game
 * @param {Options} chosen
 */
export function settle(game, chosen) {
  /** @type {Options} */
  const options = {};
  for (const option of game.options) {
    const { values, usual } = choicesOf(option, options);
    options[option.name] = values.includes(chosen[option.name]) ? chosen[option.name] : usual;
  }
  return options;
}

/**
 * Just the options that differ from the usual, not counting the number of players.
 * @param {Game} game
 * @param {Options} options
 * @returns {Options}
 */
export function unusual(game, options) {
  const differing = game.options.filter(
    (option) =>
      option.name !== "players" && options[option.name] !== choicesOf(option, options).usual,
  );
  return Object.fromEntries(differing.map(({ name }) => [name, options[name]]));
}
