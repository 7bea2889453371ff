// What can go wrong. The words for it are Python's.

/** Python said no, for a reason that a player can read. The table in hand is unchanged. */
export class Refusal extends Error {}

export class Failure extends Error {
  /** @param {keyof Sentences} sentence */
  constructor(sentence, detail = "") {
    super(detail);
    this.sentence = sentence;
  }
}
