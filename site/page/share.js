// Taking a game elsewhere: as a file, as a link, or as code for a blog post.
import { build, isSandboxed, isSingleFile } from "../context.js";
import { toast } from "../draw/messages.js";
import { button, byId, html } from "../dom.js";
import { ask } from "../python/engine.js";
import { gameNamed, unusual } from "./choices.js";
import { openDialog } from "./screens.js";

const THIS_PAGE = location.href.replace(/[?#].*/, "");
const IS_LOCAL =
  !location.protocol.startsWith("http") ||
  /^(127\.[\d.]+|\[::1\]|(.*\.)?localhost)$/.test(location.hostname);
const PUBLIC_PAGE = ((IS_LOCAL || isSingleFile) && build.base_url) || THIS_PAGE;

/** @param {string} what */
const localWarning = (what) =>
  IS_LOCAL && !build.base_url
    ? html("p", { class: "problem" }, `${what} works on this device only.`)
    : "";

/**
 * The file's name holds no text of the players'.
 * @param {string} save
 */
export function exportGame(save) {
  if (isSandboxed) return shareLink(); // a sandbox drops downloads without a word
  const href = URL.createObjectURL(new Blob([save], { type: "application/json" }));
  const download = `chicken-yard-${new Date().toISOString().slice(0, 10)}.json`;
  html("a", { href, download }).click();
  return void setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {boolean} tryWindow open it in a full window, if that is allowed */
export async function shareLink(tryWindow = false) {
  const reply = await ask({ op: "link" }).catch((error) => toast(error.message));
  if (!reply) return;
  if (tryWindow && openWindow(THIS_PAGE + reply.fragment)) return;
  byId("link-body").replaceChildren(
    html("p", {}, "The whole game is in this link. Open it in any browser to go on from here."),
    localWarning("This link"),
    copyBox("Link", PUBLIC_PAGE + reply.fragment),
  );
  openDialog("link");
}

/** @param {string} address */
function openWindow(address) {
  try {
    return Boolean(window.open(address));
  } catch {
    return false; // Firefox throws in a sandbox, where others return null
  }
}

/** @param {import("../types.js").Setup} setup */
export function showEmbedCode({ game: name, options, seats }) {
  const game = gameNamed(name);
  if (!game) return;
  const players = seats.map(({ player }) => player).join();
  const pairs = Object.entries({ game: name, seats: players, ...unusual(game, options) });
  const query = `?${pairs.map((pair) => pair.join("=")).join("&")}&embed=1`;
  const source = `${PUBLIC_PAGE}${query}`.replaceAll("&", "&amp;").replaceAll('"', "%22");
  const frameCode =
    `<iframe src="${source}" title="${game.title}" loading="lazy" ` +
    'width="100%" height="600" style="border:0"></iframe>';
  const attributes = pairs.map(([key, value]) => `data-${key}="${value}"`).join(" ");
  const scriptCode = `<script async src="${new URL("embed.js", PUBLIC_PAGE)}" ${attributes}></script>`;
  const hasScript = !isSingleFile || build.base_url;

  byId("embed-body").replaceChildren(
    localWarning("This code"),
    hasScript ? copyBox("One line, which fits its column", scriptCode) : "",
    copyBox("A plain frame", frameCode),
    html("iframe", { src: THIS_PAGE + query, title: "Preview" }),
  );
  openDialog("embed");
}

// A game that was started in the preview must not play on unseen.
byId("embed").addEventListener("close", () => {
  if (!byId("embed").hasAttribute("open")) byId("embed-body").replaceChildren();
});

/**
 * @param {string} label
 * @param {string} text
 */
function copyBox(label, text) {
  const box = html("textarea", { readonly: true, rows: 3 }, text);
  const outcome = html("span", { role: "status" });
  const copy = button("copy", "Copy", async () => {
    box.select();
    try {
      await navigator.clipboard.writeText(text);
      outcome.textContent = "Copied.";
    } catch {
      outcome.textContent = "It is selected: copy it with your keyboard or menu.";
    }
  });
  const row = html("div", { class: "row start" }, copy, outcome);
  return html("div", { class: "stack" }, html("label", { class: "stack" }, label, box), row);
}
