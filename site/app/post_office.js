// Hands Python's mail to the relay code, which is downloaded only once there is any.
// See py/chickenyard/session/together/mail.py.
import { sleep } from "../dom.js";

const TRY_AGAIN = 5000; // After so many milliseconds, a download that failed is tried again.

export class PostOffice {
  /** @type {Facts["reports"]} By table. Python reads these with every request. */
  reports = {};
  /** @type {Promise<import("../relay/post.js").Post> | undefined} */
  #post;
  /** @type {string[]} */
  #tables = [];
  #relays;
  #downloads;
  #tell;

  /**
   * @param {string[]} relays
   * @param {import("../runtime/download.js").Downloads} downloads
   * @param {(command: Hear) => Promise<unknown>} tell
   */
  constructor(relays, downloads, tell) {
    this.#relays = relays;
    this.#downloads = downloads;
    this.#tell = tell;
  }

  /** @param {Mail} mail */
  take(mail) {
    this.#tables = Object.keys(mail.channels);
    for (const table of Object.keys(this.reports)) {
      if (!mail.channels[table]) delete this.reports[table];
    }
    if (this.#tables.length || mail.farewells.length) this.#post ??= this.#start();
    this.#post?.then((post) => post.take(mail));
  }

  /** Python may have missed some messages, so fetch them again. */
  fetchAgain() {
    this.#post?.then((post) => post.reconnect());
  }

  async #start() {
    while (!(await this.#download())) {
      for (const table of this.#tables) {
        this.#hear(table, { state: "unreachable", message: "", sealed: "" }, [], false);
      }
      await sleep(TRY_AGAIN);
    }
    /** @type {typeof import("../relay/post.js")} */
    const { Post } = Reflect.get(window, "relayCode");
    return new Post(this.#relays, this.#hear.bind(this));
  }

  /** Run the relay code, and say whether it could be fetched. */
  async #download() {
    const code = await this.#downloads.fetch("relay", (file) => file.text()).catch(() => "");
    if (!code) return false;
    // The content security policy allows this script by its hash.
    document.head.appendChild(document.createElement("script")).append(code);
    this.#downloads.store().catch(() => {}); // With it kept, a link can be opened offline.
    return true;
  }

  /** @type {import("../relay/post.js").Listener} */
  #hear(table, report, messages, isFromLink) {
    if (this.#tables.includes(table)) this.reports[table] = report;
    return this.#tell({ op: "hear", table, messages, is_from_link: isFromLink });
  }
}
