// Fetching the runtime's files. Each is checked before it is used or kept.
import { build, isEmbed, isSandboxed, isSingleFile, storageName } from "../context.js";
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

/**
 * Start them all, side by side.
 * @param {(bytesSoFar: number) => void} onProgress
 * @returns {Record<string, Promise<ArrayBuffer>>}
 */
export function downloadAll(onProgress) {
  /** @type {Record<string, number>} */
  const received = {};
  const entries = Object.entries(build.downloads).map(([name, file]) => {
    const report = (/** @type {number} */ bytes) => {
      received[name] = Math.min(bytes, file.size);
      onProgress(Object.values(received).reduce((sum, each) => sum + each));
    };
    return [name, obtain(file, report).finally(() => report(file.size))];
  });
  return Object.fromEntries(entries);
}

/**
 * @param {Download} file
 * @param {(bytes: number) => void} report
 */
async function obtain(file, report) {
  if (isSingleFile) {
    return (await fetch(`data:;base64,${byId(file.path).textContent}`)).arrayBuffer();
  }
  const kept = await withCache(async (cache) => (await cache.match(file.path))?.arrayBuffer());
  if (kept && (await isRight(kept, file))) return kept;

  // Wrong bytes may have come from the browser's own cache. The second try replaces them.
  for (const cacheMode of /** @type {const} */ (["force-cache", "reload"])) {
    const bytes = await fetchBytes(file, cacheMode, report);
    if (!bytes || !(await isRight(bytes, file))) continue;
    if (!isEmbed) keeping.push(withCache((cache) => cache.put(file.path, new Response(bytes))));
    return bytes;
  }
  throw new DownloadError(`A part of the game (${file.path}) is missing, or arrived damaged.`);
}

/** @type {Promise<unknown>[]} */
const keeping = [];

/** Settles once all that has been downloaded is in the offline cache, or cannot be. */
export const allKept = () => Promise.all(keeping);

/**
 * @template T
 * @param {(cache: Cache) => Promise<T>} use
 */
async function withCache(use) {
  try {
    return await use(await caches.open(storageName));
  } catch {
    return undefined; // no storage here, so the network will have to do
  }
}

/**
 * @param {Download} file
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} report
 */
async function fetchBytes(file, cache, report) {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), STALL);
  try {
    const response = await fetch(file.path, { cache, signal: stalled.signal });
    const reader = response.ok && response.body?.getReader();
    if (!reader) return undefined;
    const bytes = new Uint8Array(file.size);
    for (let length = 0; ;) {
      const { value } = await reader.read();
      if (!value) return length === file.size ? bytes.buffer : undefined;
      if (length + value.length > file.size) return void reader.cancel();
      bytes.set(value, length);
      report((length += value.length));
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
