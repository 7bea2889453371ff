// Fetching the runtime's files. Each is checked before it is used or kept.
import { add, byId, tag } from "../dom.js";
import { storageName } from "../storage/records.js";
import { DownloadFailure, Failure } from "./failure.js";

/** @import { Download } from "../seam.js" */
/** @typedef {(signal: AbortSignal) => Promise<Response | undefined>} Supply */

const STALL = 20_000; // milliseconds without a byte
const AS_CODE = { "Content-Type": "application/wasm" }; // only the compiler looks, and it insists

export class Downloads {
  /** @type {Map<string, ArrayBuffer>} checked bytes from the network, by path */
  #unstored = new Map();
  /** @type {Map<string, number>} */
  #received = new Map();

  /**
   * @param {import("../seam.js").Build} build
   * @param {import("../seam.js").Facts} facts
   * @param {() => void} onProgress
   */
  constructor(build, facts, onProgress) {
    this.build = build;
    this.facts = facts;
    this.onProgress = onProgress;
    facts.total_mb = megabytes(Object.values(build.downloads).map(({ size }) => size));
    // The build cannot know our host, so the policy is narrowed to it here, before any fetch.
    if (!location.protocol.startsWith("http")) return;
    const content = `connect-src 'self' ${location.origin} data:`;
    add(document.head, tag("meta", { "http-equiv": "Content-Security-Policy", content }));
  }

  /**
   * Unpack a file while it arrives. The stream ends only if all of it was right.
   * @type {<T>(file: Download, use: (unpacked: Response) => Promise<T>) => Promise<T>}
   */
  async fetch(file, use) {
    /** @type {Supply[]} */
    const supplies = [
      () => this.#local(file),
      (signal) => fetch(file.path, { signal, cache: "force-cache" }),
      // Wrong bytes may have come from the browser's own cache. This replaces them.
      (signal) => fetch(file.path, { signal, cache: "reload" }),
    ];
    for (const supply of supplies) {
      const { readable, writable } = new DecompressionStream("gzip");
      const writer = writable.getWriter();
      const used = use(new Response(readable, { headers: AS_CODE }));
      used.catch(() => {}); // if the bytes are wrong, the check below tells
      const bytes = await this.#receive(file, supply, writer, supply === supplies.at(-1));
      if (bytes && (await isRight(bytes, file))) {
        if (supply !== supplies[0]) this.#unstored.set(file.path, bytes);
        writer.close().catch(() => {});
        return used;
      }
      writer.abort().catch(() => {});
    }
    throw new DownloadFailure("damaged", file.path);
  }

  /** Store what has arrived, for offline play. This waits until Python has started. */
  async store() {
    const cache = await caches.open(storageName());
    for (const [path, bytes] of this.#unstored) await cache.put(path, new Response(bytes));
    this.#unstored.clear();
  }

  /** @param {Download} file */
  async #local({ path }) {
    if (this.facts.is_single_file) return fetch(`data:;base64,${byId(path).textContent}`);
    try {
      // With no service worker in charge nothing has been stored, and looking would cost time.
      if (!navigator.serviceWorker.controller) return undefined;
      return await caches.match(path, { cacheName: storageName() });
    } catch {
      return undefined; // storage is denied
    }
  }

  /** @type {(file: Download, supply: Supply, writer: WritableStreamDefaultWriter, isLastTry: boolean) => Promise<ArrayBuffer | void>} */
  async #receive(file, supply, writer, isLastTry) {
    const stalled = new AbortController();
    let timer = setTimeout(() => stalled.abort(), STALL);
    try {
      const response = await supply(stalled.signal);
      const reader = response?.ok && response.body?.getReader();
      if (!reader) return undefined;
      const bytes = new Uint8Array(file.size);
      for (let length = 0; ;) {
        const { value } = await reader.read();
        if (!value) return length === file.size ? bytes.buffer : undefined;
        if (length + value.length > file.size) return void reader.cancel();
        bytes.set(value, length);
        writer.write(value).catch(() => {});
        this.#received.set(file.path, (length += value.length));
        this.facts.received_mb = megabytes([...this.#received.values()]);
        this.facts.download = this.facts.received_mb < this.facts.total_mb ? "running" : "done";
        this.onProgress();
        clearTimeout(timer);
        timer = setTimeout(() => stalled.abort(), STALL);
      }
    } catch {
      if (!isLastTry && !stalled.signal.aborted) return undefined;
      if (location.protocol === "file:") throw new DownloadFailure("from_disk");
      if (!navigator.onLine) throw new DownloadFailure("offline");
      if (stalled.signal.aborted) throw new DownloadFailure("stalled");
      throw new DownloadFailure(this.facts.is_sandboxed ? "cross_origin" : "unreachable");
    } finally {
      clearTimeout(timer);
    }
  }
}

/** @param {number[]} sizes in bytes; the result has one decimal */
const megabytes = (sizes) => Math.round(sizes.reduce((sum, each) => sum + each) / 1e5) / 10;

/**
 * Plain http has no `crypto.subtle`. There the size, and then gzip's checksum, must do.
 * @type {(bytes: ArrayBuffer, file: Download) => Promise<boolean>}
 */
const isRight = async (bytes, file) => {
  if (!crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === file.sha256;
};

/** @type {(blob: Blob) => Promise<string>} */
export const dataUrl = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Failure("unreadable"));
    reader.readAsDataURL(blob);
  });
