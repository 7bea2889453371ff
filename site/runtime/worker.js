// The module worker that runs Python. It is handed every byte, and never uses the network.
import { loadPyodide } from "pyodide";
// @ts-expect-error: Emscripten's output comes without types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

const INDEX_URL = "https://runtime.invalid/";

/** @type {Promise<{name: string, wasm: object, stdlib: ArrayBuffer, wheel: ArrayBuffer}>} */
const files = new Promise((resolve) => addEventListener("message", ({ data }) => resolve(data)));

// Pyodide has no way to be handed its files, so its two ways of getting them are replaced.
self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? (await files).stdlib : "");
WebAssembly.instantiateStreaming = async (/** @type {unknown} */ _, imports = {}) => {
  const { wasm } = await files;
  const module = wasm instanceof ArrayBuffer ? await WebAssembly.compile(wasm) : wasm;
  return { module, instance: await WebAssembly.instantiate(module, imports) };
};

/** @returns {Promise<(request: string) => string>} the seam; only text crosses it */
async function start() {
  const lockFileContents = JSON.stringify({ info, packages: {} });
  const places = { indexURL: INDEX_URL, packageBaseUrl: INDEX_URL };
  const pyodide = await loadPyodide({ ...places, createPyodideModule, lockFileContents });
  const { name, wheel } = await files;
  pyodide.FS.writeFile(`/tmp/${name}`, new Uint8Array(wheel));
  return pyodide.pyimport("sitecustomize.install")(`/tmp/${name}`);
}

postMessage({ up: true });
const started = start(); // its JavaScript gets ready while the files come

self.onmessage = async ({ data }) => {
  try {
    const handle = await started;
    postMessage(typeof data === "string" ? handle(data) : { ready: true });
  } catch (/** @type {any} */ error) {
    // Emscripten throws plain objects too, some with only a name.
    const texts = [error?.message, error?.name, error].filter((each) => typeof each === "string");
    postMessage({ fault: texts.find(Boolean)?.trim() ?? "" });
  }
};
