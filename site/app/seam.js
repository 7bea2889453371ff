// The page's side of the seam: one request at a time, and each checkpoint stored before its
// update is shown. See py/chickenyard/session/protocol.py.

/** @typedef {Pick<SeamRequest, "command" | "position" | "dialog">} Question */

// Commands that take long for a good reason. The others are quick unless the worker has hung.
const QUICK = ["act", "edit", "step", "think", "rest", "undo", "hint"];

export class Seam {
  /** @type {SessionState} The last checkpoint, from which a new worker goes on. */
  state = { table: null, removed: [] };
  #engine;
  #store;
  #facts;
  #onMail;
  #mustResume = false;
  #hasSentEarlier = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {import("../runtime/engine.js").Engine} engine
   * @param {import("../storage/store.js").Store} store
   * @param {() => Facts} facts
   * @param {(mail: Mail) => void} onMail
   */
  constructor(engine, store, facts, onMail) {
    this.#engine = engine;
    this.#store = store;
    this.#facts = facts;
    this.#onMail = onMail;
  }

  /**
   * Ask Python once every earlier request has been answered and shown.
   * @param {() => Question | undefined} question is called then, and may withdraw the request
   * @param {(update: Update) => void} show
   * @returns {Promise<Update>}
   */
  ask(question, show) {
    const answer = this.#queue.then(async () => {
      await this.#store.isRead;
      const asked = question();
      const update = asked ? await this.#answer(asked) : {};
      show(update);
      return update;
    });
    this.#queue = answer.catch(() => {});
    return answer;
  }

  /** Have Python go back to the last checkpoint, so that its next update is a whole one. */
  resume() {
    this.#mustResume = true;
  }

  /** @param {Question} question */
  async #answer(question) {
    const wasFailing = this.#store.isFailing;
    const update = await this.#storedAnswer(question);
    if (this.#store.isFailing === wasFailing || update.refusal) return update;

    // Storage has just begun or stopped failing. Python redraws, so that "kept" is never untrue.
    this.resume();
    const command = /** @type {const} */ ({ op: "refresh" });
    const { table, dialog } = await this.#storedAnswer({ command, dialog: update.dialog?.topic });
    const move = update.table && { cause: update.table.cause, stage: update.table.stage };
    return { ...update, dialog, table: table && { ...table, ...move } };
  }

  /**
   * Store what a request changes before it is shown, so that a reload never takes a move back.
   * @param {Question} question
   * @returns {Promise<Update>}
   */
  async #storedAnswer(question) {
    const { op } = question.command;
    const patience = op === "restore" ? "endless" : QUICK.includes(op) ? "short" : "long";
    const makeRequest = (/** @type {boolean} */ isNew) => this.#request(question, isNew);
    const { update, checkpoint, mail } = await this.#engine.ask(makeRequest, patience);
    if (checkpoint && !(await this.#store.write(checkpoint.writes))) {
      // Another tab was first. Python goes back, hears the news, and is asked again.
      this.resume();
      return this.#storedAnswer(question);
    }
    if (checkpoint) this.state = wholeState(checkpoint);
    if (checkpoint?.has_migrated) await this.#store.forgetEarlier();
    // Only what is stored is sent, so a reload never takes back a move that others have seen.
    if (mail) this.#onMail(mail);
    return update;
  }

  /**
   * A new worker starts from the last checkpoint, so asking again cannot play a move twice.
   * @param {Question} question
   * @param {boolean} isNewWorker
   * @returns {SeamRequest}
   */
  #request(question, isNewWorker) {
    const store = this.#store;
    const news = store.takeNews();
    const goesBack = isNewWorker || this.#mustResume;
    const earlier = goesBack || !this.#hasSentEarlier ? store.earlier : undefined;
    this.#mustResume = false;
    this.#hasSentEarlier ||= Boolean(earlier);
    return {
      ...question,
      facts: this.#facts(),
      news: isNewWorker ? store.everything() : news,
      resume: goesBack ? this.state : undefined,
      earlier,
    };
  }
}

/**
 * Put back the save that Python has sent only once.
 * @param {Checkpoint} checkpoint
 */
function wholeState({ state, writes }) {
  const game = state.table?.game;
  if (game) game.save ||= writes.games[game.id]?.save ?? "";
  return state;
}
