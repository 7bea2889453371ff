// The page starts here, by unpacking all the rest. Nothing else does any work as it is imported.
import { add, byId, set, tag } from "./dom.js";

async function main() {
  if (!window.DecompressionStream) {
    set(document.documentElement, { "data-state": "error", "data-too-old": true });
    return;
  }
  /** @type {import("./seam.js").Build} */
  const build = JSON.parse(byId("build").textContent ?? "");
  const packed = Uint8Array.from(atob(build.packed), (letter) => letter.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  /** @type {import("./seam.js").Packed} */
  const { page, art, styles, script } = await new Response(unpacked).json();
  byId("art").append(new DOMParser().parseFromString(art, "image/svg+xml").documentElement);
  document.adoptedStyleSheets = [await new CSSStyleSheet().replace(styles)];
  add(document.head, tag("script", {}, [script])); // the policy allows it by its hash
  /** @type {typeof import("./app/app.js")} */
  const { App } = Reflect.get(window, "shim");
  new App(build, page).start();
}

main();
