// The Settings dialog, and putting settings into effect.
import { byId, icon, onClicks, set } from "../dom.js";
import { remember, setting, SPEEDS, tempo } from "../settings.js";
import { dropdown, field } from "./fields.js";
import { openDialog } from "./screens.js";

export function applySettings() {
  const root = document.documentElement;
  const muted = setting("muted", false);
  set(root, { "data-numerals": setting("numerals", false), "data-instant": !tempo() });
  root.style.setProperty("--tempo", String(tempo()));
  set(byId("mute"), { "aria-pressed": String(muted) }).replaceChildren(
    icon(muted ? "muted" : "sound"),
  );
}

/** @param {string} name */
const change = (name) => (/** @type {unknown} */ value) => {
  remember(name, value);
  applySettings();
};

function showSettings() {
  const speeds = Object.keys(SPEEDS);
  const speedLabels = speeds.map((speed) => speed[0].toUpperCase() + speed.slice(1));
  /** @param {string} name @param {string[]} labels */
  const toggle = (name, labels) =>
    dropdown([false, true], labels, setting(name, false), change(name));
  byId("settings-fields").replaceChildren(
    field("Speed", dropdown(speeds, speedLabels, setting("speed", "normal"), change("speed"))),
    field("Sound", toggle("muted", ["On", "Off"])),
    field("Dominoes show", toggle("numerals", ["Pips", "Numerals"])),
  );
  openDialog("settings");
}

onClicks({
  mute: () => change("muted")(!setting("muted", false)),
  "open-settings": showSettings,
  "table-settings": showSettings,
});
