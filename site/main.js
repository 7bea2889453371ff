// The page starts here.
import { isEmbed, parameters } from "./context.js";
import { byId, set } from "./dom.js";
import "./page/controls.js";
import { drawMenu } from "./page/menu.js";
import { prepareOffline } from "./page/offline.js";
import { showPoster } from "./page/poster.js";
import { applySettings } from "./page/preferences.js";
import "./page/replay.js";
import { route, startRouting } from "./page/router.js";
import "./page/saved.js";
import { showFailure } from "./page/screens.js";
import { totalSize, watchProgress } from "./python/download.js";
import * as engine from "./python/engine.js";
import { SPEEDS } from "./settings.js";

/** The parameters that the page reads itself. Python checks the rest. */
const PAGE_PARAMETERS = { speed: Object.keys(SPEEDS), embed: ["0", "1"] };

// The rest of the bar is Python starting. An animated bar would take time from that.
const DOWNLOADS_SHARE = 0.85;

function badParameter() {
  for (const [name, allowed] of Object.entries(PAGE_PARAMETERS)) {
    const value = parameters.get(name);
    if (value !== null && !allowed.includes(value)) {
      return `${name} must be one of ${allowed.join(", ")}, not '${value.slice(0, 40)}'.`;
    }
  }
  return undefined;
}

/** @param {number} bytes */
function showProgress(bytes) {
  const isDone = bytes >= totalSize;
  const [soFar, whole] = [bytes, totalSize].map((size) => (size / 1e6).toFixed(1));
  set(byId("progress"), { value: (DOWNLOADS_SHARE * bytes) / totalSize });
  byId("progress-text").textContent = isDone
    ? "Waking the chickens…"
    : `Fetching the games: ${soFar} of ${whole} MB`;
}

async function begin() {
  watchProgress(showProgress);
  const started = engine.start();
  const routed = route();
  try {
    await started;
  } catch (error) {
    await routed;
    // A reload also replaces a cached page whose files the host no longer has.
    showFailure(/** @type {Error} */ (error).message, { retry: () => location.reload() });
    return;
  }
  set(byId("loading"), { "data-ready": true });
  await prepareOffline();
}

applySettings();
startRouting(drawMenu);
const problem = badParameter();
if (problem) showFailure(problem);
else if (isEmbed) showPoster(begin);
else begin();
