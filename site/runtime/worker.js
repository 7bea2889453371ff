// The module worker that runs Python. It is handed every byte, and never uses the network.
import { loadPyodide } from "pyodide";
// @ts-expect-error: Emscripten's output comes without types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

const INDEX_URL = "https://runtime.invalid/";

// A stream keeps the page's messages in order until they are asked for.
const inbox = new ReadableStream({
  start(queue) {
    self.onmessage = ({ data }) => queue.enqueue(data);
  },
}).getReader();
const next = async () => (await inbox.read()).value;

// The files come in the order that they are wanted, and then the requests.
const [wasm, stdlib, wheel] = [next(), next(), next()];

// Pyodide has no way to be handed its files, so its two ways of getting them are replaced.
self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await stdlib : "");
WebAssembly.instantiateStreaming = async (/** @type {unknown} */ _, imports = {}) => {
  const code = /** @type {ArrayBuffer | WebAssembly.Module} */ (await wasm);
  const module = code instanceof ArrayBuffer ? await WebAssembly.compile(code) : code;
  return { module, instance: await WebAssembly.instantiate(module, imports) };
};

async function serve() {
  const lockFileContents = JSON.stringify({ info, packages: {} });
  const places = { indexURL: INDEX_URL, packageBaseUrl: INDEX_URL };
  const pyodide = await loadPyodide({ ...places, createPyodideModule, lockFileContents });
  pyodide.pyimport("micropip"); // This is done first, as the wheel may still be on its way.
  const { name, bytes } = await wheel;
  pyodide.FS.writeFile(`/tmp/${name}`, new Uint8Array(bytes));
  const handle = await pyodide.pyimport("sitecustomize.install")(`/tmp/${name}`);
  postMessage({ ready: true });
  while (true) {
    const request = await next();
    postMessage(handle(request));
  }
}

postMessage({ up: true });
serve().catch(async (error) => {
  await wheel; // The page listens again only once it has sent the wheel.
  // Emscripten throws plain objects too, some with only a name.
  const texts = [error?.message, error?.name, error].filter((each) => typeof each === "string");
  postMessage({ fault: texts.find(Boolean)?.trim() ?? "" });
});
