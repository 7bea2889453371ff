// Fetching the runtime's files. Each is checked before it is used or kept.
import { build, isSandboxed, isSingleFile, storageName } from "../context.js";
import { byId, html } from "../dom.js";

/** @import { Download } from "../types.js" */

const STALL = 20_000; // milliseconds without a byte

// The build cannot know our host, so the policy is narrowed to it here, before any fetch.
if (location.protocol.startsWith("http")) {
  const content = `connect-src 'self' ${location.origin} data:`;
  document.head.append(html("meta", { "http-equiv": "Content-Security-Policy", content }));
}

export class DownloadError extends Error {}

export const totalSize = Object.values(build.downloads).reduce((sum, { size }) => sum + size, 0);

/** @type {Map<string, ArrayBuffer>} checked bytes from the network, by path */
const unstored = new Map();
/** @type {Map<string, number>} */
const received = new Map();
/** @type {(bytesSoFar: number) => void} */
let onProgress = () => {};

/** @param {(bytesSoFar: number) => void} handler */
export function watchProgress(handler) {
  onProgress = handler;
}

/**
 * @param {Download} file
 * @param {number} bytes
 */
function report(file, bytes) {
  received.set(file.path, bytes);
  onProgress([...received.values()].reduce((sum, each) => sum + each));
}

/**
 * Unpack a file while it arrives. The stream ends only if all of it was right.
 * @template T
 * @param {Download} file
 * @param {(unpacked: Response) => Promise<T>} use
 * @param {string} type
 */
export async function download(file, use, type = "application/octet-stream") {
  const sources = [
    () => (isSingleFile ? fetch(`data:;base64,${byId(file.path).textContent}`) : stored(file)),
    (/** @type {AbortSignal} */ signal) => fetch(file.path, { signal, cache: "force-cache" }),
    // Wrong bytes may have come from the browser's own cache. This replaces them.
    (/** @type {AbortSignal} */ signal) => fetch(file.path, { signal, cache: "reload" }),
  ];
  for (const source of sources) {
    const { readable, writable } = new DecompressionStream("gzip");
    const writer = writable.getWriter();
    const used = use(new Response(readable, { headers: { "Content-Type": type } }));
    used.catch(() => {}); // if the bytes are wrong, `receive` tells
    const bytes = await receive(file, source, (chunk) => writer.write(chunk).catch(() => {}));
    if (bytes && (await isRight(bytes, file))) {
      if (source !== sources[0]) unstored.set(file.path, bytes);
      writer.close().catch(() => {});
      return used;
    }
    writer.abort().catch(() => {});
  }
  throw new DownloadError(`A part of the game (${file.path}) is missing, or arrived damaged.`);
}

/**
 * With no service worker in charge nothing has been stored, and looking would only cost time.
 * @param {Download} file
 */
async function stored(file) {
  try {
    if (!navigator.serviceWorker.controller) return undefined;
    return await caches.match(file.path, { cacheName: storageName });
  } catch {
    return undefined; // storage is denied
  }
}

/** Store what has arrived, for offline play. This waits until Python has started. */
export async function storeDownloads() {
  const cache = await caches.open(storageName);
  for (const [path, bytes] of unstored) await cache.put(path, new Response(bytes));
  unstored.clear();
}

/**
 * @param {Download} file
 * @param {(signal: AbortSignal) => Promise<Response | undefined>} source
 * @param {(chunk: Uint8Array<ArrayBuffer>) => void} onChunk
 */
async function receive(file, source, onChunk) {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), STALL);
  try {
    const response = await source(stalled.signal);
    const reader = response?.ok && response.body?.getReader();
    if (!reader) return undefined;
    const bytes = new Uint8Array(file.size);
    for (let length = 0; ;) {
      const { value } = await reader.read();
      if (!value) return length === file.size ? bytes.buffer : undefined;
      if (length + value.length > file.size) return void reader.cancel();
      bytes.set(value, length);
      onChunk(value);
      report(file, (length += value.length));
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), STALL);
    }
  } catch {
    throw new DownloadError(whyItFailed(stalled.signal.aborted));
  } finally {
    clearTimeout(timer);
  }
}

/** @param {boolean} hasStalled */
function whyItFailed(hasStalled) {
  if (hasStalled) return "The download has stalled. Check the connection.";
  if (location.protocol === "file:") {
    return "This page needs a web server. To play from disk, open chicken-yard.html.";
  }
  if (isSandboxed && navigator.onLine) {
    return (
      "The game could not be downloaded. A sandboxed frame needs a host that allows " +
      "cross-origin reads. Use an ordinary frame, or the single file, chicken-yard.html."
    );
  }
  return "The game could not be downloaded. Check the connection.";
}

/**
 * Plain http has no `crypto.subtle`. There the size, and then gzip's checksum, must do.
 * @param {ArrayBuffer} bytes
 * @param {Download} file
 */
async function isRight(bytes, file) {
  if (!crypto.subtle) return bytes.byteLength === file.size;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === file.sha256;
}
