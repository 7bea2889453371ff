// The page starts here, by unpacking all the rest. Nothing else does any work as it is imported.
// The page holds two copies of this, in case a host changes one, so it imports little.
import { byId } from "./dom.js";
import { chooseLanguage } from "./app/language.js";

async function main() {
  // This runs in the head, so nothing is ever shown in another language.
  const language = chooseLanguage();
  Object.assign(document.documentElement, { lang: language, className: "chosen" });
  document.title = TITLES[language];
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  if (!window.DecompressionStream) {
    Object.assign(document.documentElement.dataset, { state: "error", tooOld: "" });
    byId("too-old").hidden = false;
    return;
  }
  if (!byId("build")) return; // The other copy of this script has taken it.

  /** @type {Build} */
  const build = JSON.parse(byId("build").textContent ?? "");
  byId("build").remove();
  const packed = Uint8Array.from(atob(build.packed), (letter) => letter.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  /** @type {Packed} */
  const { page, art, styles, script } = await new Response(unpacked).json();

  byId("art").append(new DOMParser().parseFromString(art, "image/svg+xml").documentElement);
  document.adoptedStyleSheets = [await new CSSStyleSheet().replace(styles)];
  // The content security policy allows this script by its hash.
  document.head.appendChild(document.createElement("script")).append(script);
  byId("changed").remove();
  new (Reflect.get(window, "shim").App)(build, page).start();
}

main();
