// Python, as the page sees it: ask, and get one reply. A worker that dies is replaced unseen.
import { build } from "../context.js";
import { dataUrl } from "../dom.js";
import { download, DownloadError } from "./download.js";

/** @import { Piece, Table } from "../types.js" */

// Milliseconds. A second try is given far longer, in case the device is just slow.
const PATIENCE = { start: 60_000, open: 60_000, first: 4000, second: 60_000 };

/** Python said no, for a reason that a player can read. The table in hand is unchanged. */
export class Refusal extends Error {}

/** @type {ReturnType<typeof fetchParts> | undefined} */
let parts;
/** @type {Promise<Worker> | undefined} */
let running;
/** @type {Table | undefined} the latest table that Python sent */
let checkpoint;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @type {(value?: unknown) => void} */
let onFirstWorker;
const firstWorker = new Promise((resolve) => (onFirstWorker = resolve));

/** Start Python, unless it is running. */
export function start() {
  running ??= launch().catch((error) => {
    running = undefined;
    if (error instanceof DownloadError) parts = undefined;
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
    if (reply.scene) checkpoint = unabridged(reply);
    return reply;
  });
  queue = answer.catch(() => {});
  return answer;
}

/**
 * Python sends just the id of a piece that has not changed.
 * @param {Table} table
 */
function unabridged(table) {
  const before = new Map(checkpoint?.scene.pieces.map((piece) => [piece.id, piece]));
  const sent = /** @type {(Piece | string)[]} */ (table.scene.pieces);
  table.scene.pieces = sent.flatMap((each) =>
    typeof each === "string" ? (before.get(each) ?? []) : each,
  );
  return table;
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

/** All side by side. They stay in memory, so a restart needs neither network nor storage. */
function fetchParts() {
  const { worker, wasm, stdlib, wheel } = build.downloads;
  const asBytes = (/** @type {Response} */ response) => response.arrayBuffer();
  // A blob: URL is far quicker, but from disk or in a sandbox only a data: URL will start.
  // Such a worker is on an origin of its own, and cannot be sent compiled code.
  const isOpaque = self.origin === "null" || location.protocol === "file:";
  const script = download(worker, async (response) => {
    const blob = new Blob([await response.arrayBuffer()], { type: "text/javascript" });
    return isOpaque ? dataUrl(blob) : URL.createObjectURL(blob);
  });
  /** @type {(response: Response) => Promise<ArrayBuffer | WebAssembly.Module>} */
  const asCode = isOpaque ? asBytes : (response) => WebAssembly.compileStreaming(response);
  // Starting a worker needs this thread, so the large parts are unpacked only once it is up.
  return {
    script,
    wasm: download(
      wasm,
      (response) => firstWorker.then(() => asCode(response)),
      "application/wasm",
    ),
    stdlib: download(stdlib, (response) => firstWorker.then(() => asBytes(response))),
    wheel: download(wheel, asBytes),
  };
}

async function launch() {
  if (!window.WebAssembly || !window.DecompressionStream) {
    throw new Error("This browser is too old. It needs Chrome 112, Firefox 113 or Safari 16.4.");
  }
  const { script, ...others } = (parts ??= fetchParts());
  for (const part of Object.values(others)) part.catch(() => {}); // they are awaited below
  const worker = new Worker(await script, { type: "module" });
  try {
    await nextMessage(worker, PATIENCE.start);
    onFirstWorker();
    const deliveries = Object.entries(others).map(async ([name, part]) => {
      worker.postMessage({ name, content: await part, wheelName: build.wheel_name });
    });
    await Promise.all(deliveries);
    await nextMessage(worker, PATIENCE.start);
    if (checkpoint) {
      const { save, lifted, revision } = checkpoint;
      const restore = { op: "open", source: { text: save }, lifted, revision };
      checkpoint = await exchange(worker, restore, PATIENCE.open);
    }
    return worker;
  } catch (error) {
    worker.terminate();
    throw error;
  }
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
