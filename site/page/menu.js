// The menu: a card for each way to play. It needs no Python, and no reading.
import { picture } from "../draw/pieces.js";
import { button, byId, html, icon } from "../dom.js";
import { cards } from "./choices.js";
import { goToTable } from "./router.js";
import { openDialog, setState } from "./screens.js";
import { showSetup, usualSetup } from "./setup.js";
import * as store from "./store.js";

/** @import { Card, Game, Setup } from "../types.js" */

/**
 * @param {store.Stored[]} games
 * @param {Card} card
 */
const unfinishedIn = (games, card) =>
  games.find((game) => game.card === card.id && !game.over && !game.guest && !game.problem);

export async function drawMenu() {
  const games = await store.list();
  const elements = cards.map(({ game, card }) => cardFor(game, card, unfinishedIn(games, card)));
  byId("cards").replaceChildren(...elements);
}

/**
 * @param {Game} game
 * @param {Card} card
 * @param {store.Stored} [unfinished]
 */
function cardFor(game, card, unfinished) {
  const startUsual = () => startAnew(card, usualSetup(game, card));
  const main = html(
    "button",
    { class: "play", "data-card": card.id },
    picture(card.picture, [300, 180]),
    html("span", { class: "title" }, card.title),
    html("span", { class: "small" }, card.tagline),
    html("span", { class: "go" }, icon("play"), unfinished ? "Continue" : "Play"),
  );
  main.addEventListener("click", unfinished ? () => goToTable({ id: unfinished.id }) : startUsual);
  /** @param {string} label */
  const tool = (label) => ({
    class: "tool",
    title: label,
    "aria-label": `${label}: ${card.title}`,
  });
  const setUp = () => showSetup(game, card, (setup) => startAnew(card, setup));
  const tools = html(
    "div",
    { class: "card-tools" },
    unfinished ? button("again", "", startUsual, tool("New game")) : "",
    button("people", "", setUp, tool("Set up players and rules")),
  );
  return html("div", { class: "card" }, main, tools);
}

/**
 * @param {Card} card
 * @param {Setup} setup
 */
async function startAnew(card, setup) {
  setState("busy");
  const unfinished = unfinishedIn(await store.list(), card);
  const start = async () => {
    if (unfinished) await store.remove(unfinished);
    await goToTable({ id: store.newId(), source: { setup }, card: card.id });
  };
  if (!unfinished) return start();
  setState("menu");
  byId("confirm-keep").onclick = () => goToTable({ id: unfinished.id });
  byId("confirm-anew").onclick = start;
  openDialog("confirm");
  return byId("confirm-keep").focus();
}
