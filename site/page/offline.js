// Getting ready to play with no network, and saying so.
import { isFramed, isSingleFile } from "../context.js";
import { byId } from "../dom.js";
import { storeDownloads } from "../python/download.js";

export async function prepareOffline() {
  if (isFramed) return;
  const isReady = isSingleFile || (await install().catch(() => false));
  byId("offline").textContent = isReady ? "Ready to play offline." : "";
}

/** @returns {Promise<boolean>} whether a whole build is stored */
async function install() {
  await storeDownloads();
  // Not `serviceWorker.ready`: on a shared origin, that may be a neighbour's.
  const registration = await navigator.serviceWorker.register("sw.js");
  const worker = registration.active ?? registration.installing ?? registration.waiting;
  if (!worker) return false;
  while (worker.state !== "activated") {
    if (worker.state === "redundant") return false;
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  navigator.storage?.persist?.().catch(() => {});
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("Is everything stored?", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data === true)));
}
