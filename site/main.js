// The page starts here. Nothing else does any work as it is imported.
import { App } from "./app/app.js";
import { byId, set } from "./dom.js";

async function main() {
  if (!window.DecompressionStream) {
    set(document.documentElement, { "data-state": "error", "data-too-old": true });
    return;
  }
  /** @type {import("./seam.js").Build} */
  const build = JSON.parse(byId("build").textContent ?? "");
  const packed = Uint8Array.from(atob(build.page), (letter) => letter.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  new App(build, await new Response(unpacked).json()).start();
}

main();
