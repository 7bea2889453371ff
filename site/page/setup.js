// The set-up form, made from a game's declared options.
import { build } from "../context.js";
import { picture } from "../draw/pieces.js";
import { byId, html } from "../dom.js";
import { remember, setting } from "../settings.js";
import { choicesOf, settle, unusual } from "./choices.js";
import { dropdown, field } from "./fields.js";
import { openDialog } from "./screens.js";
import { showEmbedCode } from "./share.js";

/** @import { Card, Game, Option, Options, Seat, Setup } from "../types.js" */
/** @typedef {{chosen: Options, seats: Partial<Seat>[]}} Draft */

const { catalog } = build;

/**
 * @param {Card} card
 * @returns {Draft}
 */
function draftFor(card) {
  /** @type {Partial<Draft>} */
  const { chosen, seats } = setting(`setup:${card.id}`, {});
  return { chosen: { ...(chosen ?? card.settings) }, seats: Array.isArray(seats) ? seats : [] };
}

/**
 * @param {Game} game
 * @param {Draft} draft
 * @returns {Setup}
 */
function setupOf(game, { chosen, seats }) {
  const options = settle(game, chosen);
  const seated = Array.from({ length: Number(options.players) }, (_, index) => {
    const { player = "", name = "" } = seats[index] ?? {};
    const usual = index === 0 ? "human" : game.default_bot;
    return {
      player: ["human", ...game.bots].includes(player) ? player : usual,
      name: String(name),
    };
  });
  return { game: game.name, options, seats: seated };
}

/**
 * The table that one tap on a card gives: as it was last set up.
 * @param {Game} game
 * @param {Card} card
 */
export const usualSetup = (game, card) => setupOf(game, draftFor(card));

/**
 * @param {Game} game
 * @param {Card} card
 * @param {(setup: Setup) => void} start
 */
export function showSetup(game, card, start) {
  const draft = draftFor(card);
  const keep = () => remember(`setup:${card.id}`, draft);

  /** @param {Options} chosen */
  function choose(chosen) {
    draft.chosen = chosen;
    keep();
    const focused = document.activeElement?.id;
    draw();
    if (focused) byId(focused)?.focus();
  }

  function draw() {
    const setup = setupOf(game, draft);
    /** @param {Option} option */
    const fieldFor = (option) =>
      optionField(option, setup, (value) => choose({ ...draft.chosen, [option.name]: value }));
    const aboutPlayers = game.options.filter((each) => each.name === "players");
    const aboutSeats = game.options.filter((each) => each.names_a_seat);
    const rules = game.options.filter((each) => ![...aboutPlayers, ...aboutSeats].includes(each));
    const seatRows = setup.seats.map((seat, index) =>
      seatRow(game, seat, index, () => {
        draft.seats[index] = seat;
        keep();
        for (const option of byId("setup").querySelectorAll(`[data-seats] [value="${index}"]`)) {
          option.textContent = nameOf(seat, index);
        }
      }),
    );
    byId("setup-fields").replaceChildren(
      ...aboutPlayers.map(fieldFor),
      ...seatRows,
      ...aboutSeats.map(fieldFor),
      html("h3", {}, "House rules"),
      presetField(game, setup.options, choose),
      ...rules.map(fieldFor),
    );
  }

  draw();
  byId("setup-start").onclick = () => start(setupOf(game, draft));
  byId("setup-embed").onclick = () => showEmbedCode(setupOf(game, draft));
  openDialog("setup");
}

/**
 * @param {Seat} seat
 * @param {number} index
 */
const nameOf = (seat, index) => seat.name || catalog.seats[index].name;

/**
 * @param {Option} option
 * @param {Setup} setup
 * @param {(value: import("../types.js").Value) => void} onChange
 */
function optionField(option, { options, seats }, onChange) {
  const { values } = choicesOf(option, options);
  const labels = values.map((value, index) =>
    option.names_a_seat
      ? nameOf(seats[index], index)
      : (option.value_labels[String(value)] ?? String(value)),
  );
  const select = dropdown(values, labels, options[option.name], onChange);
  select.id = `option-${option.name}`;
  select.toggleAttribute("data-seats", option.names_a_seat);
  return field(option.label, select);
}

/**
 * @param {Game} game
 * @param {Options} options
 * @param {(chosen: Options) => void} choose
 */
function presetField(game, options, choose) {
  const aboutSeats = game.options.filter((each) => each.name === "players" || each.names_a_seat);
  const seating = Object.fromEntries(aboutSeats.map(({ name }) => [name, options[name]]));
  const rulesOf = (/** @type {Options} */ chosen) =>
    JSON.stringify(unusual(game, settle(game, { ...chosen, ...seating })));
  const inForce = game.presets.find(({ settings }) => rulesOf(settings) === rulesOf(options));
  const own = { name: "own", label: "Our own", settings: options };
  const presets = inForce ? game.presets : [...game.presets, own];
  const select = dropdown(
    presets.map(({ name }) => name),
    presets.map(({ label }) => label),
    (inForce ?? own).name,
    () => choose({ ...presets[select.selectedIndex].settings, ...seating }),
  );
  select.id = "option-preset";
  return field("Preset", select);
}

/**
 * @param {Game} game
 * @param {Seat} seat which the row's controls change in place
 * @param {number} index
 * @param {() => void} onChange
 */
function seatRow(game, seat, index, onChange) {
  const { name: colour, face } = catalog.seats[index];
  const name = html("input", {
    value: seat.name,
    placeholder: colour,
    maxlength: catalog.max_name_length,
    dir: "auto",
    autocomplete: "off",
    "aria-label": `${colour}'s name`,
  });
  name.addEventListener("input", () => {
    seat.name = name.value;
    onChange();
  });
  const labels = ["Person", ...game.bots.map((level) => `Bot: ${level}`)];
  const player = dropdown(["human", ...game.bots], labels, seat.player, (value) => {
    seat.player = value;
    onChange();
  });
  player.setAttribute("aria-label", `Who plays ${colour}`);
  return html("div", { class: "seat-row" }, picture(face), name, player);
}
