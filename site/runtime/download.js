// Fetching the runtime's files. Each holds a gzip, whose checksum is met before it is used or kept.
import { add, byId, tag } from "../dom.js";
import { storageName } from "../storage/local.js";
import { startDecoder, unbrotli } from "./brotli.js";
import { Failure } from "./failure.js";

const STALL = 20_000; // A download has stalled after this many milliseconds without a byte.
// This header marks a file that we stored decoded. The service worker stores files as they come.
const DECODED = "decoded";
// The streaming compiler takes nothing without this type, and it does no other file any harm.
const AS_CODE = { headers: { "Content-Type": "application/wasm" } };

export class Downloads {
  /** @type {Map<string, Response>} By path, and decoded, so that a return visit needs no Brotli. */
  #unstored = new Map();
  /** @type {Record<string, number>} How many bytes have come, by path. */
  #received = {};
  /** @type {Promise<unknown> | undefined} */
  #decoder;
  #files;
  #onProgress;

  /**
   * @param {Pick<Build, "downloads" | "relay_origins">} build
   * @param {(received: number) => void} onProgress is told how many bytes have come in all
   */
  constructor({ downloads: files, relay_origins: relays }, onProgress) {
    this.#files = files;
    this.#onProgress = onProgress;
    this.size = sum(Object.values(files).map((file) => (file.is_on_demand ? 0 : file.size)));
    this.isSingleFile = Boolean(document.getElementById(files.wasm.path));
    // The build cannot know our host, so the policy is narrowed to it here, before any fetch.
    if (!location.protocol.startsWith("http")) return;
    const content = `connect-src 'self' ${location.origin} data: ${relays}`;
    add(document.head, tag("meta", { "http-equiv": "Content-Security-Policy", content }));
  }

  /**
   * Get one file, and hand it unpacked to `use`. A damaged copy is fetched once more.
   * @template T
   * @param {string} name
   * @param {(unpacked: Response) => Promise<T>} use
   * @param {{fetchAfter?: unknown, useAfter?: unknown}} [order] what to wait for first
   * @returns {Promise<T>}
   */
  async fetch(name, use, { fetchAfter, useAfter } = {}) {
    const file = this.#files[name];
    /** @param {ReadableStream | null} gzip */
    const open = async (gzip) => {
      await useAfter;
      return use(new Response(gzip?.pipeThrough(new DecompressionStream("gzip")), AS_CODE));
    };
    // A kept file is taken before the wait, since an update may drop it meanwhile.
    const kept = await this.#local(file).catch(() => undefined);
    await fetchAfter;
    try {
      if (kept?.headers.has(DECODED)) return await open(kept.body);
      return await this.#receive(file, open, kept ?? "force-cache");
    } catch (error) {
      if (error instanceof Failure && error.sentence === "stalled") throw error;
      return this.#receive(file, open, "reload"); // This replaces wrong bytes in the HTTP cache.
    }
  }

  /** Store what has arrived, for offline play. */
  async store() {
    const cache = await caches.open(storageName());
    for (const [path, response] of this.#unstored) {
      this.#unstored.delete(path); // A response can be read only once.
      await cache.put(path, response);
    }
  }

  /**
   * Find a file in the page itself or in the offline copy. This rejects where storage is denied.
   * @param {Download} file
   */
  async #local({ path }) {
    if (this.isSingleFile) return fetch(`data:;base64,${byId(path).textContent}`);
    // With no service worker in charge, looking in storage only costs time.
    if (!navigator.serviceWorker.controller) return undefined;
    return caches.match(path, { cacheName: storageName() });
  }

  /**
   * Unpack a file while it arrives.
   * @template T
   * @param {Download} file
   * @param {(gzip: ReadableStream) => Promise<T>} open
   * @param {Response | RequestCache} from a copy at hand, or how to use the HTTP cache
   * @returns {Promise<T>}
   */
  async #receive(file, open, from) {
    if (file.is_brotli) this.#decoder ??= this.fetch("decoder", startDecoder);
    const decoder = file.is_brotli ? this.#decoder : undefined;
    const { readable, writable } = decoder ? unbrotli(decoder) : new TransformStream();
    const [gzip, copy] = readable.tee();
    const used = open(gzip).catch(() => Promise.reject(new Failure("damaged", file.path)));
    used.catch(() => {}); // A fault of the network's, or of the decoder's file, is told first.
    const size = await this.#pour(file, from, writable.getWriter());
    if (size !== file.size) throw new Failure("damaged", file.path);
    await decoder;
    await used;
    this.#unstored.set(file.path, new Response(copy, { headers: { [DECODED]: "" } }));
    return used;
  }

  /**
   * Pass a file's bytes to the writer as they come, and give their number.
   * @param {Download} file
   * @param {Response | RequestCache} from
   * @param {WritableStreamDefaultWriter} writer
   */
  async #pour({ path, size, is_on_demand: isOnDemand }, from, writer) {
    const stalled = new AbortController();
    const { signal } = stalled;
    let timer = setTimeout(() => stalled.abort(), STALL);
    try {
      const response = from instanceof Response ? from : await fetch(path, { signal, cache: from });
      const reader = response.ok ? response.body?.getReader() : undefined;
      this.#received[path] = 0;
      while (this.#received[path] <= size) {
        const chunk = (await reader?.read())?.value;
        if (!chunk) break;
        writer.write(chunk).catch(() => {});
        this.#received[path] += chunk.length;
        if (!isOnDemand) this.#onProgress(sum(Object.values(this.#received)));
        clearTimeout(timer);
        timer = setTimeout(() => stalled.abort(), STALL);
      }
      reader?.cancel();
      return this.#received[path];
    } catch {
      if (location.protocol === "file:") throw new Failure("from_disk");
      if (!navigator.onLine) throw new Failure("offline");
      if (signal.aborted) throw new Failure("stalled");
      throw new Failure(self.origin === "null" ? "cross_origin" : "unreachable");
    } finally {
      clearTimeout(timer);
      writer.close().catch(() => {});
    }
  }
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export const dataUrl = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Failure("unreadable"));
    reader.readAsDataURL(blob);
  });
