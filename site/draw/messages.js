// Passing words: a note on the screen, and announcements for a screen reader.
import { byId, html } from "../dom.js";

/** @type {Record<string, number>} */
const timers = {};

/**
 * @param {string} id
 * @param {number} seconds
 * @param {string} text
 */
function showFor(id, seconds, text) {
  clearTimeout(timers[id]);
  byId(id).replaceChildren(...(text ? [html("p", {}, text)] : []));
  timers[id] = window.setTimeout(() => byId(id).replaceChildren(), seconds * 1000);
}

/** @param {string} text nothing takes the note away */
export const toast = (text = "") => showFor("toast", 7, text);

/**
 * It is cleared soon, so that nobody can read an earlier move back.
 * @param {string} text
 */
export const announce = (text) => showFor("announcer", 3, text);
