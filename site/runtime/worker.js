// The module worker that runs Python. It is handed every byte, and never uses the network.
import { loadPyodide } from "pyodide";
// @ts-expect-error: Emscripten's output comes without types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

/** @typedef {{name: string, content: any, wheelName: string}} Delivery */

const INDEX_URL = "https://runtime.invalid/";

/** @type {Record<string, (delivery: Delivery) => void>} */
const deliver = {};
/** @param {string} name @returns {Promise<Delivery>} */
const expect = (name) => new Promise((resolve) => (deliver[name] = resolve));
const [wasm, stdlib, wheel] = ["wasm", "stdlib", "wheel"].map(expect);

// Pyodide cannot be handed the files that the page checked, so its ways to get them are replaced.
self.fetch = async (url) =>
  new Response(String(url).endsWith(".zip") ? (await stdlib).content : "");
/** @type {(response: unknown, imports?: WebAssembly.Imports) => Promise<object>} */
const instantiate = async (_response, imports) => {
  const { content } = await wasm;
  const module = content instanceof ArrayBuffer ? await WebAssembly.compile(content) : content;
  return { module, instance: await WebAssembly.instantiate(module, imports) };
};
Object.assign(WebAssembly, { instantiateStreaming: instantiate });

/** @returns {Promise<(request: string) => string>} the seam; only text crosses it */
async function start() {
  const pyodide = await loadPyodide({
    indexURL: INDEX_URL,
    packageBaseUrl: INDEX_URL,
    createPyodideModule,
    lockFileContents: JSON.stringify({ info, packages: {} }),
  });
  const { content, wheelName } = await wheel;
  pyodide.FS.writeFile(`/tmp/${wheelName}`, new Uint8Array(content));
  return pyodide.pyimport("sitecustomize.install")(`/tmp/${wheelName}`);
}

/** @param {any} error Emscripten throws plain objects too, some with only a name */
const reportFault = (error) => {
  const texts = [error?.message, error?.name, error].filter((each) => typeof each === "string");
  postMessage({ fault: texts.find(Boolean)?.trim() ?? "" });
};

postMessage({ up: true });
const started = start();
// The page listens again only once it has delivered everything.
Promise.all([wasm, stdlib, wheel])
  .then(() => started)
  .then(() => postMessage({ ready: true }), reportFault);

self.onmessage = ({ data }) => {
  if (typeof data !== "string") deliver[data.name](data);
  else started.then((handle) => postMessage(handle(data))).catch(reportFault);
};
