// What can go wrong when Python cannot say it. The build has put the sentences into the page.

export class Failure extends Error {
  /**
   * @param {keyof Sentences} sentence
   * @param {string} [detail] fills the sentence's slot
   * @param {string} [traceback] Python's, if it raised
   */
  constructor(sentence, detail = "", traceback = "") {
    super(detail);
    this.sentence = sentence;
    this.traceback = traceback;
  }
}

/**
 * Keep a traceback's frames and the types of its errors.
 * An error's own message may quote a name or a save, so it is left to the console.
 * @param {string} traceback
 */
export function withoutMessages(traceback) {
  const isFrame = (line = "") => /^ {2}File \S+, line \d+/.test(line);
  const kept = [];
  let isInFrames = false;
  for (const line of traceback.split("\n")) {
    if (isFrame(line)) {
      isInFrames = true;
      kept.push(line);
    } else if (isInFrames && /^\S/.test(line)) {
      isInFrames = false;
      kept.push(line.split(":")[0]);
    }
  }
  return kept.join("\n");
}
