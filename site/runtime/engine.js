// Python, as the page sees it: ask, and get one reply. A worker that dies is replaced unseen.
import { dataUrl } from "./download.js";
import { Failure, Refusal } from "./failure.js";

// Milliseconds. A slow device is given as long as so many `starts` of Python, and a second try longer.
const PATIENCE = { short: 4000, starts: 4, long: 60_000 };

export class Engine {
  /** @type {ReturnType<typeof fetchParts> | undefined} */
  #parts;
  /** @type {Promise<Worker> | undefined} */
  #running;
  /** @type {TableReply | undefined} the latest table that Python sent */
  #checkpoint;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #patience = PATIENCE.short;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /** Start Python, unless it is running. */
  start() {
    return (this.#running ??= this.#launch().catch((error) => {
      this.#running = undefined;
      if (!this.app.facts.is_python_ready) this.#parts = undefined; // a download may have failed
      throw error;
    }));
  }

  /** @type {<R extends SeamRequest>(request: R) => Promise<Replies[R["op"]]>} One at a time. */
  ask(request) {
    const answer = this.#queue.then(async () => {
      const worker = await this.start();
      // The new worker starts from the last reply, so asking again cannot play a move twice.
      const patience = ["open", "tidy"].includes(request.op) ? PATIENCE.long : this.#patience;
      const reply = await this.#exchange(worker, request, patience).catch(async () =>
        this.#exchange(await this.start(), request, PATIENCE.long),
      );
      if ("error" in reply) throw new Refusal(reply.error);
      if ("display" in reply) this.#checkpoint = unabridged(reply, this.#checkpoint?.display);
      return /** @type {Replies[(typeof request)["op"]]} */ (reply);
    });
    this.#queue = answer.catch(() => {});
    return answer;
  }

  async #launch() {
    if (!window.WebAssembly) throw new Failure("no_webassembly");
    const { script, wasm, stdlib, wheel, onUp } = (this.#parts ??= fetchParts(this.app));
    const worker = new Worker(await script, { type: "module" });
    try {
      await nextMessage(worker, PATIENCE.long);
      onUp();
      worker.postMessage(await wasm); // it knows the three files by their order
      worker.postMessage(await stdlib);
      worker.postMessage({ name: this.app.build.wheel_name, bytes: await wheel });
      const began = performance.now(); // a slow line is not a slow device
      await nextMessage(worker, PATIENCE.long);
      this.#patience = Math.max(PATIENCE.short, PATIENCE.starts * (performance.now() - began));
      if (!this.#checkpoint) return worker;
      const { save, reopening, lifted, revision } = this.#checkpoint;
      const where = { source: { text: save, ...reopening }, lifted, revision };
      const reply = await this.#exchange(worker, { op: "open", ...where }, PATIENCE.long);
      if ("display" in reply) this.#checkpoint = reply;
      return worker;
    } catch (error) {
      worker.terminate();
      throw error;
    }
  }

  /** @type {(worker: Worker, request: SeamRequest, patience: number) => Promise<Replies[keyof Replies] | Refused>} */
  async #exchange(worker, request, patience) {
    worker.postMessage(JSON.stringify({ ...request, language: this.app.facts.language }));
    const answer = nextMessage(worker, patience);
    answer.catch(() => (this.#running = void worker.terminate()));
    return JSON.parse(String(await answer));
  }
}

/** @type {(reply: TableReply, before?: Display) => TableReply} Python omits what is unchanged. */
const unabridged = (reply, before) => {
  const { display } = reply;
  const known = new Map(before?.pieces.map((piece) => [Object(piece).id, piece]));
  display.pieces = display.pieces.map((each) => known.get(each) ?? each);
  display.panels = { ...before?.panels, ...display.panels };
  return reply;
};

/** @param {App} app they stay in memory, so a restart needs neither network nor storage */
function fetchParts({ downloads }) {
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
  /** @type {(response: Response) => Promise<ArrayBuffer | WebAssembly.Module>} */
  const asCode = isOpaque ? asBytes : (response) => WebAssembly.compileStreaming(response);
  // Starting a worker needs this thread, so the WebAssembly is unpacked only once it is up.
  let onUp = () => {};
  const isUp = new Promise((resolve) => (onUp = () => resolve(true)));
  const wasm = downloads.fetch("wasm", asCode, { useAfter: isUp });
  // In the order that they are wanted, so that the wheel comes while Python starts.
  const stdlib = downloads.fetch("stdlib", asBytes, { fetchAfter: wasm });
  const wheel = downloads.fetch("wheel", asBytes, { fetchAfter: stdlib });
  wheel.catch(() => {}); // it is awaited later
  return { script, wasm, stdlib, wheel, onUp };
}

/** @type {(worker: Worker, patience: number) => Promise<unknown>} */
const nextMessage = (worker, patience) =>
  new Promise((resolve, reject) => {
    setTimeout(() => reject(new Failure("silent")), patience); // it does nothing after an answer
    worker.onerror = () => reject(new Failure("stopped"));
    worker.onmessage = ({ data }) => {
      if (data.fault === undefined) resolve(data);
      else reject(new Failure(data.fault ? "fault" : "stopped", data.fault.split("\n").at(-1)));
    };
  });
