// The module worker that runs Python. It is handed every byte, and never uses the network.
import { loadPyodide } from "pyodide";
// @ts-expect-error: Emscripten's output comes without types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

const INDEX_URL = "https://runtime.invalid/";

/** @type {(request: string) => string} the seam; only text crosses it */
let handle;

/** @param {[string, ArrayBuffer | WebAssembly.Module, ArrayBuffer, ArrayBuffer]} files */
async function start([wheelName, wasm, stdlib, wheel]) {
  // Pyodide has no way to be handed its files, so its two ways of getting them are replaced.
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? stdlib : "");
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const module = wasm instanceof ArrayBuffer ? await WebAssembly.compile(wasm) : wasm;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  const pyodide = await loadPyodide({
    indexURL: INDEX_URL,
    packageBaseUrl: INDEX_URL,
    createPyodideModule,
    lockFileContents: JSON.stringify({ info, packages: {} }),
  });
  pyodide.FS.writeFile(`/tmp/${wheelName}`, new Uint8Array(wheel));
  handle = await pyodide.pyimport("sitecustomize.install")(`/tmp/${wheelName}`);
  return { ready: true };
}

self.onmessage = async ({ data }) => {
  try {
    postMessage(typeof data === "string" ? handle(data) : await start(data));
  } catch (/** @type {any} */ error) {
    // Emscripten throws plain objects too, some with only a name.
    const texts = [error?.message, error?.name, error].filter((each) => typeof each === "string");
    postMessage({ fault: texts.find(Boolean)?.trim() ?? "" });
  }
};

postMessage({ up: true });
