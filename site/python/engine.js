// Python, as the page sees it: ask, and get one reply. A worker that dies is replaced unseen.
import { build } from "../context.js";
import { DownloadError, downloadAll } from "./download.js";
import { dataUrl, gunzip } from "./bytes.js";

/** @import { Table } from "../types.js" */

// Milliseconds. A second try is given far longer, in case the device is just slow.
const PATIENCE = { start: 60_000, open: 60_000, first: 4000, second: 60_000 };

/** Python said no, for a reason that a player can read. The table in hand is unchanged. */
export class Refusal extends Error {}

/** @type {Record<string, Promise<ArrayBuffer>> | undefined} */
let files;
/** @type {Promise<Worker> | undefined} */
let running;
/** @type {string | undefined} */
let scriptUrl;
/** @type {Table | undefined} the latest table that Python sent */
let checkpoint;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {(bytesSoFar: number) => void} */
let onProgress = () => {};

/** @param {(bytesSoFar: number) => void} handler */
export function watchProgress(handler) {
  onProgress = handler;
}

/** Start Python, unless it is running. */
export function start() {
  running ??= launch().catch((error) => {
    running = undefined;
    if (error instanceof DownloadError) files = undefined;
    throw error;
  });
  return running;
}

/**
 * Requests go one at a time, in order.
 * @param {{op: string} & Record<string, unknown>} request
 * @returns {Promise<any>}
 */
export function ask(request) {
  const answer = queue.then(async () => {
    const reply = await askTwice(request);
    if (reply.error) throw new Refusal(reply.error);
    if (reply.stale) throw new Refusal("The table has moved on.");
    if (reply.save) checkpoint = reply;
    return reply;
  });
  queue = answer.catch(() => {});
  return answer;
}

/**
 * The new worker starts from the last reply, so asking again cannot play a move twice.
 * @param {{op: string}} request
 */
async function askTwice(request) {
  const worker = await start();
  try {
    return await exchange(worker, request, request.op === "open" ? PATIENCE.open : PATIENCE.first);
  } catch {
    return exchange(await start(), request, PATIENCE.second);
  }
}

async function launch() {
  if (!window.WebAssembly || !window.DecompressionStream) {
    throw new Error("This browser is too old. It needs Chrome 112, Firefox 113 or Safari 16.4.");
  }
  // The packed bytes stay in memory, so a restart needs neither the network nor storage.
  const { worker: script, ...others } = (files ??= downloadAll((bytes) => onProgress(bytes)));
  const spawning = script.then(spawn);
  const deliveries = Object.entries(others).map(async ([name, file]) => {
    const [bytes, { worker }] = await Promise.all([file, spawning]);
    worker.postMessage({ name, bytes, wheelName: build.wheel_name });
  });
  try {
    const [{ worker, hasFailed }] = await Promise.all([spawning, ...deliveries]);
    await Promise.race([hasFailed, nextMessage(worker, PATIENCE.start)]);
    if (checkpoint) {
      const { save, lifted, revision } = checkpoint;
      const restore = { op: "open", source: { text: save }, lifted, revision };
      await exchange(worker, restore, PATIENCE.open);
    }
    return worker;
  } catch (error) {
    spawning.then(({ worker }) => worker.terminate()).catch(() => {});
    throw error;
  }
}

/** @param {ArrayBuffer} packed */
async function spawn(packed) {
  const source = await gunzip(packed, "text/javascript").blob();
  // A blob: URL is far quicker, but from disk or in a sandbox only a data: URL will start.
  const isOpaque = self.origin === "null" || location.protocol === "file:";
  scriptUrl ??= isOpaque ? await dataUrl(source) : URL.createObjectURL(source);
  const worker = new Worker(scriptUrl, { type: "module" });
  const hasFailed = new Promise((_, reject) => {
    worker.addEventListener("error", () => reject(new Error("Python could not start.")));
  });
  hasFailed.catch(() => {}); // it matters during start-up only
  return { worker, hasFailed };
}

/**
 * @param {Worker} worker
 * @param {object} request
 * @param {number} patience
 */
async function exchange(worker, request, patience) {
  try {
    worker.postMessage(JSON.stringify(request));
    return JSON.parse(await nextMessage(worker, patience));
  } catch (error) {
    worker.terminate();
    running = undefined;
    throw error;
  }
}

/**
 * @param {Worker} worker
 * @param {number} patience
 * @returns {Promise<any>}
 */
function nextMessage(worker, patience) {
  let timer = 0;
  return new Promise((resolve, reject) => {
    timer = window.setTimeout(() => reject(new Error("Python stopped answering.")), patience);
    worker.onerror = () => reject(new Error("Python stopped."));
    worker.onmessage = ({ data }) => {
      if (data.fault) reject(new Error(`Python failed: ${data.fault.trim().split("\n").at(-1)}`));
      else resolve(data);
    };
  }).finally(() => clearTimeout(timer));
}
