// The module worker that runs Python. It is handed every byte, and never uses the network.
import { loadPyodide } from "pyodide";
// @ts-expect-error: Emscripten's output comes without types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { install } from "./boot.js";
import { gunzip } from "./bytes.js";

/** @typedef {{name: string, bytes: ArrayBuffer, wheelName: string}} Delivery */

const INDEX_URL = "https://runtime.invalid/";

/** @type {Record<string, (delivery: Delivery) => void>} */
const deliver = {};
/** @param {string} name @returns {Promise<Delivery>} */
const expect = (name) => new Promise((resolve) => (deliver[name] = resolve));
const [wasm, stdlib, wheel] = ["wasm", "stdlib", "wheel"].map(expect);

self.fetch = async (url) =>
  String(url).endsWith(".wasm")
    ? gunzip((await wasm).bytes, "application/wasm")
    : gunzip((await stdlib).bytes);

async function start() {
  const pyodide = await loadPyodide({
    indexURL: INDEX_URL,
    packageBaseUrl: INDEX_URL,
    createPyodideModule,
    lockFileContents: JSON.stringify({ info, packages: {} }),
  });
  const { bytes, wheelName } = await wheel;
  return install(pyodide, wheelName, new Uint8Array(await gunzip(bytes).arrayBuffer()));
}

/** @param {unknown} error */
const reportFault = (error) => postMessage({ fault: String(error) });

const started = start();
started.then(() => postMessage({ ready: true }), reportFault);

self.onmessage = ({ data }) => {
  if (typeof data !== "string") deliver[data.name](data);
  else started.then((handle) => postMessage(handle(data))).catch(reportFault);
};
