// Fetching the runtime's files. Each holds a gzip, whose checksum is met before it is used or kept.
import { add, byId, tag } from "../dom.js";
import { storageName } from "../storage/settings.js";
import { startDecoder, unbrotli } from "./brotli.js";
import { Failure } from "./failure.js";

const STALL = 20_000; // milliseconds without a byte
const DECODED = "decoded"; // a header of what we store. The service worker stores files as they come
const AS_CODE = { headers: { "Content-Type": "application/wasm" } }; // the compiler insists

export class Downloads {
  /** @type {Map<string, Response>} by path, and decoded, so that a return visit needs no Brotli */
  #unstored = new Map();
  /** @type {Record<string, number>} */
  #received = {};
  /** @type {Promise<unknown> | undefined} */
  #decoder;

  /** @param {App} app */
  constructor(app) {
    const { build, facts } = (this.app = app);
    facts.total_mb = megabytes(Object.values(build.downloads).map(({ size }) => size));
    // The build cannot know our host, so the policy is narrowed to it here, before any fetch.
    if (!location.protocol.startsWith("http")) return;
    const content = `connect-src 'self' ${location.origin} data:`;
    add(document.head, tag("meta", { "http-equiv": "Content-Security-Policy", content }));
  }

  /** @type {<T>(name: string, use: (unpacked: Response) => Promise<T>, order?: {fetchAfter?: unknown, useAfter?: unknown}) => Promise<T>} */
  async fetch(name, use, { fetchAfter, useAfter } = {}) {
    const file = this.app.build.downloads[name];
    /** @param {ReadableStream | null} gzip */
    const open = async (gzip) => {
      await useAfter;
      return use(new Response(gzip?.pipeThrough(new DecompressionStream("gzip")), AS_CODE));
    };
    const kept = await this.#local(file).catch(() => undefined); // storage may be denied
    await fetchAfter; // a kept file is taken first, since an update may drop it meanwhile
    try {
      if (kept?.headers.has(DECODED)) return await open(kept.body);
      return await this.#receive(file, open, kept ?? "force-cache");
    } catch (error) {
      if (Object(error).sentence === "stalled") throw error;
      return this.#receive(file, open, "reload"); // this replaces wrong bytes in the browser's cache
    }
  }

  /** Store what has arrived, for offline play. This waits until Python has started. */
  async store() {
    const cache = await caches.open(storageName());
    for (const [path, response] of this.#unstored) await cache.put(path, response);
  }

  /** @param {Download} file with no service worker in charge, looking in storage only costs time */
  async #local({ path }) {
    if (this.app.facts.is_single_file) return fetch(`data:;base64,${byId(path).textContent}`);
    if (navigator.serviceWorker.controller) return caches.match(path, { cacheName: storageName() });
  }

  /** @type {<T>(file: Download, open: (gzip: ReadableStream) => Promise<T>, from: Response | RequestCache) => Promise<T>} It is unpacked while it arrives. */
  async #receive(file, open, from) {
    const decoder = file.is_brotli && (this.#decoder ??= this.fetch("decoder", startDecoder));
    const { readable, writable } = decoder ? unbrotli(decoder) : new TransformStream();
    const [gzip, copy] = readable.tee();
    const used = open(gzip).catch(() => Promise.reject(new Failure("damaged", file.path)));
    used.catch(() => {}); // a fault of the network's, or of the decoder's file, is told first
    if ((await this.#pour(file, from, writable.getWriter())) !== file.size)
      throw new Failure("damaged", file.path);
    await decoder;
    await used;
    this.#unstored.set(file.path, new Response(copy, { headers: { [DECODED]: "" } }));
    return used;
  }

  /** @type {(file: Download, from: Response | RequestCache, writer: WritableStreamDefaultWriter) => Promise<number>} How many bytes came. */
  async #pour({ path, size }, from, writer) {
    const { facts, screens } = this.app;
    const stalled = new AbortController();
    const { signal } = stalled;
    let timer = setTimeout(() => stalled.abort(), STALL);
    try {
      const response = from instanceof Response ? from : await fetch(path, { signal, cache: from });
      const reader = response.ok ? response.body?.getReader() : undefined;
      for (this.#received[path] = 0; this.#received[path] <= size;) {
        const chunk = (await reader?.read())?.value;
        if (!chunk) break;
        writer.write(chunk).catch(() => {});
        this.#received[path] += chunk.length;
        facts.received_mb = megabytes(Object.values(this.#received));
        facts.download = facts.received_mb < facts.total_mb ? "running" : "done";
        screens.draw("loading");
        clearTimeout(timer);
        timer = setTimeout(() => stalled.abort(), STALL);
      }
      reader?.cancel();
      return this.#received[path];
    } catch {
      if (location.protocol === "file:") throw new Failure("from_disk");
      if (!navigator.onLine) throw new Failure("offline");
      if (signal.aborted) throw new Failure("stalled");
      throw new Failure(facts.is_sandboxed ? "cross_origin" : "unreachable");
    } finally {
      clearTimeout(timer);
      writer.close().catch(() => {});
    }
  }
}

/** @param {number[]} sizes in bytes; the result has one decimal */
const megabytes = (sizes) => Math.round(sizes.reduce((sum, each) => sum + each) / 1e5) / 10;

/** @type {(blob: Blob) => Promise<string>} */
export const dataUrl = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Failure("unreadable"));
    reader.readAsDataURL(blob);
  });
