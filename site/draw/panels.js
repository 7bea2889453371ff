// What stands around the table: seats, facts, the prompt, turned-up hands and the scoresheet.
import { byId, html, icon } from "../dom.js";
import { picture } from "./pieces.js";

/** @import { Table } from "../types.js" */

/** @type {WeakMap<Element, string>} */
const contents = new WeakMap();

/**
 * Fill an element anew, but only if what it is made from has changed.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => (Node | string)[]} make
 */
export function refill(element, data, make) {
  const key = JSON.stringify(data ?? null);
  if (contents.get(element) !== key) element.replaceChildren(...make());
  contents.set(element, key);
}

/** @param {Table} table */
export function drawPanels(table) {
  const { scene, seats, spotlight } = table;
  refill(byId("seats"), [seats, scene.standings, spotlight], () => seatCards(table));
  refill(byId("facts"), scene.facts, () =>
    (scene.facts ?? []).map(({ label, value }) =>
      html("li", {}, html("span", {}, label), " ", html("b", {}, value)),
    ),
  );
  const faces = spotlight.map((seat) => seats[seat].face);
  refill(byId("spotlight"), faces, () => faces.map((face) => picture(face)));
  say(byId("prompt"), scene.prompt);
  say(byId("last-move"), scene.last_move ?? "");
  const hands = scene.shown_hands ?? [];
  const hasScores = !hands.length && (scene.scoresheet?.rows.length ?? 0) > 1;
  refill(byId("running-scores"), hasScores && [scene.scoresheet, table.note], () =>
    hasScores && seats.length <= 4 ? [scoresheet(table)] : [],
  );
  refill(byId("sheet"), [hands, scene.scoresheet, table.note], () =>
    hands.length ? sheet(table) : [],
  );
}

/**
 * A line must not break inside "6-4".
 * @param {Element} element
 * @param {string} text
 */
function say(element, text) {
  refill(element, text, () =>
    text
      .split(/(\d+-\d+)/)
      .map((part, n) => (n % 2 ? html("span", { class: "whole" }, part) : part)),
  );
}

/** @param {Table} table */
function seatCards({ scene, seats, spotlight }) {
  return seats.map(({ id, kind, name, player, face }, index) => {
    const { marks, label } = scene.standings[index];
    const isBot = player !== "human";
    const counts = marks.map(([mark, count]) => html("span", {}, icon(mark), String(count)));
    return html(
      "li",
      { id, class: kind, title: name, "aria-current": spotlight.includes(index) && "true" },
      picture(face),
      html("bdi", { class: "name" }, name),
      html("span", { class: "marks", "aria-hidden": "true" }, ...counts, isBot ? icon("bot") : ""),
      html("span", { class: "unseen" }, `${isBot ? `, ${player} bot` : ""}: ${label}`),
    );
  });
}

/** @param {Table} table */
function sheet(table) {
  const hands = (table.scene.shown_hands ?? []).map(({ title, pieces }) => {
    const tiles = pieces.map(({ label, face, size }) =>
      html("span", { role: "img", "aria-label": label }, picture(face, size)),
    );
    return html("div", { class: "shown" }, html("h2", {}, title), ...tiles);
  });
  return [html("div", { class: "hands" }, ...hands), scoresheet(table)];
}

/** @param {Table} table */
export function scoresheet({ scene, note }) {
  const { columns = [], rows = [] } = scene.scoresheet ?? {};
  const heads = columns.map((column) => html("th", { scope: "col" }, column));
  const lines = rows.map(([first, ...cells]) =>
    html("tr", {}, html("th", { scope: "row" }, first), ...cells.map((n) => html("td", {}, n))),
  );
  const caption = note ? html("caption", {}, note) : "";
  const head = html("thead", {}, html("tr", {}, ...heads));
  return html("table", {}, caption, head, html("tbody", {}, ...lines));
}
