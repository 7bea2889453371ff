// The browser's history. The menu is one entry, and a table is the one after it.
// A frame leaves its host's history alone.
import { rawAddress, seemsToHoldGame } from "./address.js";

export class Navigation {
  #isFramed = parent !== window;
  #menuAddress = new URL(location.href);
  #isGoingBack = false;
  #ownSteps = 0; // So many coming steps in the history are ours, and change no screen.
  #showMenu;
  #open;
  #holdsBack;

  /**
   * @param {Record<string, string>} kept the parameters that the menu's address keeps
   * @param {() => unknown} showMenu
   * @param {(command: Opening) => unknown} open
   * @param {() => boolean} holdsBack whether the table must stay in spite of Back
   */
  constructor(kept, showMenu, open, holdsBack) {
    Object.assign(this.#menuAddress, { hash: "", search: new URLSearchParams(kept) });
    this.#showMenu = showMenu;
    this.#open = open;
    this.#holdsBack = holdsBack;
  }

  /** Go where the address or a reload leads, and follow Back and Forward from now on. */
  begin() {
    if (!this.#isFramed) addEventListener("popstate", () => this.#onStep());
    return this.#route();
  }

  toMenu() {
    if (this.#isAtTable) {
      if (!this.#isGoingBack) history.back(); // Going back twice would leave the site.
      this.#isGoingBack = true;
      return;
    }
    if (!this.#isFramed) history.replaceState(null, "", this.#menuAddress);
    this.#showMenu();
  }

  /** Go back to the menu's entry, when the menu is on the screen already. */
  leaveTable() {
    if (!this.#isAtTable) return;
    this.#ownSteps++;
    history.back();
  }

  /**
   * Make the table's entry, or take the last table's over.
   * @param {Opening} command what a reload is to ask for
   */
  enterTable(command) {
    if (this.#isFramed) return;
    history[this.#isAtTable ? "replaceState" : "pushState"]({ command }, "", this.#menuAddress);
  }

  /**
   * Safari limits how often the history may change, so this writes only what differs.
   * @param {Bookmark} bookmark
   */
  bookmark({ command, is_past_link: isPastLink }) {
    const dropsLink = isPastLink && location.hash !== "";
    const isNew = JSON.stringify(command) !== JSON.stringify(history.state?.command);
    if (!this.#isAtTable || !(isNew || dropsLink)) return;
    history.replaceState({ command }, "", dropsLink ? this.#menuAddress : undefined);
  }

  get #isAtTable() {
    return !this.#isFramed && Boolean(history.state?.command);
  }

  #onStep() {
    if (this.#ownSteps) {
      this.#ownSteps--;
    } else if (this.#holdsBack() && !this.#isAtTable && !this.#isGoingBack) {
      // A new entry would not do: browsers let Back skip those that no tap has made.
      this.#ownSteps++;
      history.forward();
    } else {
      this.#route();
    }
  }

  #route() {
    this.#isGoingBack = false;
    if (this.#isAtTable) return this.#open(history.state.command);
    if (!seemsToHoldGame()) return this.#showMenu();
    /** @type {Opening} */
    const command = { op: "address", value: rawAddress() };
    if (!this.#isFramed) {
      // The menu goes behind the table, for Back.
      const here = location.href;
      history.replaceState(null, "", this.#menuAddress);
      history.pushState({ command }, "", here);
    }
    return this.#open(command);
  }
}
