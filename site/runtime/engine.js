// Python, as the page sees it: ask, and get one reply. A worker that dies is replaced unseen.
import { dataUrl } from "./download.js";
import { Failure } from "./failure.js";

// How long to wait for a reply, in milliseconds. A backup of thousands of games takes minutes.
const PATIENCE = { short: 4000, long: 60_000, endless: 1_200_000 };
// On a slow device, a short wait lasts as long as this many starts of Python.
const STARTS = 4;

/** @typedef {import("./download.js").Downloads} Downloads */

export class Engine {
  /** Whether Python has ever started on this page. */
  hasStarted = false;
  #downloads;
  #wheelName;
  /** @type {ReturnType<typeof fetchParts> | undefined} */
  #parts;
  /** @type {Promise<Worker> | undefined} */
  #running;
  /** @type {WeakSet<Worker>} The workers that have answered a request. */
  #seasoned = new WeakSet();
  #patience = { ...PATIENCE };

  /**
   * @param {Downloads} downloads
   * @param {string} wheelName
   */
  constructor(downloads, wheelName) {
    this.#downloads = downloads;
    this.#wheelName = wheelName;
  }

  /** Start Python, unless it is running. */
  start() {
    this.#running ??= this.#launch().catch((error) => {
      this.#running = undefined;
      if (!this.hasStarted) this.#parts = undefined; // A download may have failed.
      throw error;
    });
    return this.#running;
  }

  /**
   * Send one request. If the worker dies or hangs, a new one gets a second try.
   * @param {(isNewWorker: boolean) => SeamRequest} makeRequest
   * @param {keyof typeof PATIENCE} patience
   * @returns {Promise<Reply>}
   */
  async ask(makeRequest, patience) {
    const worker = await this.start();
    try {
      return await this.#exchange(worker, makeRequest, patience);
    } catch {
      return this.#exchange(await this.start(), makeRequest, patience);
    }
  }

  /**
   * @param {Worker} worker
   * @param {(isNewWorker: boolean) => SeamRequest} makeRequest
   * @param {keyof typeof PATIENCE} patience
   */
  async #exchange(worker, makeRequest, patience) {
    const isNew = !this.#seasoned.has(worker);
    // A new worker first takes in all that is stored, and the game so far.
    const wait = Math.max(this.#patience[patience], isNew ? PATIENCE.long : 0);
    worker.postMessage(JSON.stringify(makeRequest(isNew)));
    try {
      const reply = JSON.parse(await nextMessage(worker, wait));
      this.#seasoned.add(worker);
      return reply;
    } catch (error) {
      worker.terminate();
      this.#running = undefined;
      throw error;
    }
  }

  async #launch() {
    if (!window.WebAssembly) throw new Failure("no_webassembly");
    this.#parts ??= fetchParts(this.#downloads);
    const { script, wasm, stdlib, wheel, onUp } = this.#parts;
    const worker = new Worker(await script, { type: "module" });
    try {
      await nextMessage(worker, PATIENCE.long);
      onUp();
      // The worker knows the three files by their order.
      worker.postMessage(await wasm);
      worker.postMessage(await stdlib);
      worker.postMessage({ name: this.#wheelName, bytes: await wheel });
      // The clock starts only now, since a slow line does not make a slow device.
      const began = performance.now();
      await nextMessage(worker, PATIENCE.long);
      this.#patience.short = Math.max(PATIENCE.short, STARTS * (performance.now() - began));
      this.hasStarted = true;
      return worker;
    } catch (error) {
      worker.terminate();
      throw error;
    }
  }
}

/**
 * The parts stay in memory, so a new worker needs neither the network nor storage.
 * @param {Downloads} downloads
 */
function fetchParts(downloads) {
  const asBytes = (/** @type {Response} */ response) => response.arrayBuffer();
  // A blob: URL is far quicker, but from disk or in a sandbox only a data: URL will start.
  // Such a worker is on an origin of its own, and cannot be sent compiled code.
  const isOpaque = self.origin === "null" || location.protocol === "file:";
  const script = downloads.fetch("worker", async (response) => {
    // Pyodide spares an iPad a crash if it sees this as it loads, but a worker is not told it.
    const touch = `navigator.maxTouchPoints ??= ${Number(navigator.maxTouchPoints)};`;
    const blob = new Blob([touch, await response.arrayBuffer()], { type: "text/javascript" });
    return isOpaque ? dataUrl(blob) : URL.createObjectURL(blob);
  });

  /**
   * @param {Response} response
   * @returns {Promise<ArrayBuffer | WebAssembly.Module>}
   */
  const asCode = (response) =>
    isOpaque ? asBytes(response) : WebAssembly.compileStreaming(response);

  // Starting a worker needs this thread, so the WebAssembly is unpacked only once it is up.
  let onUp = () => {};
  const isUp = new Promise((resolve) => {
    onUp = () => resolve(true);
  });
  const wasm = downloads.fetch("wasm", asCode, { useAfter: isUp });
  // They are fetched in the order that they are wanted, so the wheel comes while Python starts.
  const stdlib = downloads.fetch("stdlib", asBytes, { fetchAfter: wasm });
  const wheel = downloads.fetch("wheel", asBytes, { fetchAfter: stdlib });
  wheel.catch(() => {}); // Its failure is reported when it is awaited.
  return { script, wasm, stdlib, wheel, onUp };
}

/**
 * @param {Worker} worker
 * @param {number} patience in milliseconds
 * @returns {Promise<any>}
 */
function nextMessage(worker, patience) {
  let timer = 0;
  return new Promise((resolve, reject) => {
    timer = window.setTimeout(() => reject(new Failure("silent")), patience);
    worker.onerror = () => reject(new Failure("stopped"));
    worker.onmessage = ({ data }) => {
      if (data.fault === undefined) return resolve(data);
      if (!data.fault) return reject(new Failure("stopped"));
      console.error(data.fault);
      reject(new Failure("fault", data.fault.split("\n").at(-1), data.fault));
    };
  }).finally(() => clearTimeout(timer));
}
