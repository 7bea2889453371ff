// The failure screen: what went wrong, the ways out of it, and a report for the developers.
import { Failure, withoutMessages } from "../runtime/failure.js";

/**
 * @typedef {object} WaysOut
 * @property {() => unknown} [retry] what Try again does
 * @property {string} [save] the game that can still be exported
 * @property {string} [bot] the name of the bot that was thinking
 */

export class FailureScreen {
  /** @type {WaysOut} */
  waysOut = {};
  #screens;
  #build;

  /**
   * @param {import("./screens.js").Screens} screens
   * @param {Build} build
   */
  constructor(screens, build) {
    this.#screens = screens;
    this.#build = build;
  }

  /**
   * @param {unknown} error anything that was thrown
   * @param {WaysOut} waysOut
   */
  showError(error, waysOut) {
    const { message = this.#screens.say("unknown") } = Object(error);
    if (error instanceof Failure) {
      const text = this.#screens.say(error.sentence, message);
      this.show(text, waysOut, withoutMessages(error.traceback));
    } else {
      console.error(error);
      this.show(message, waysOut);
    }
  }

  /**
   * @param {string} text
   * @param {WaysOut} waysOut
   * @param {string} [frames] of a traceback, for a bug report
   */
  show(text, waysOut, frames = "") {
    const { wheel_name: wheel, id } = this.#build;
    this.waysOut = waysOut;
    this.#screens.show("failure", "error", {
      failure: text,
      can_retry: Boolean(waysOut.retry),
      has_game: waysOut.save !== undefined,
      has_bot: Boolean(waysOut.bot),
      bot: waysOut.bot ?? "",
      has_report: Boolean(frames),
      report: [`${wheel} ${id}`, navigator.userAgent, frames].join("\n"),
    });
  }
}
