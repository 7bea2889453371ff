// The drawings in ../art/later. They are no part of the page, so a poster never pays for them.
import { byId } from "../dom.js";

/**
 * Whatever already names one of these drawings shows it as soon as it has come.
 * @param {import("../runtime/download.js").Downloads} downloads
 * @returns {() => Promise<void>} fetches them once. After a failure, the next call tries again
 */
export function makeLateArt(downloads) {
  /** @type {Promise<void> | undefined} */
  let added;

  /** @param {Response} file */
  async function add(file) {
    const drawings = new DOMParser().parseFromString(await file.text(), "image/svg+xml");
    byId("art").children[0].append(...drawings.documentElement.children);
  }

  return () =>
    (added ??= downloads.fetch("art", add).catch((error) => {
      added = undefined;
      throw error;
    }));
}
