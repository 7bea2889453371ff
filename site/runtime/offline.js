// Getting ready to play with no network.

/**
 * Store a whole build on the device.
 * @param {Pick<Facts, "is_framed" | "is_single_file">} facts
 * @param {import("./download.js").Downloads} downloads
 * @returns {Promise<boolean>} This says whether the page will now open with no network.
 */
export async function prepareOffline(facts, downloads) {
  if (facts.is_framed) return false;
  if (facts.is_single_file) return true;
  try {
    await downloads.store();
    const worker = await activeWorker();
    return worker ? await hasEveryFile(worker) : false;
  } catch {
    // Storage and service workers can both be denied, and play goes on without them.
    return false;
  }
}

/**
 * Register our service worker, and give it once it is active, or nothing if it fails to install.
 * `serviceWorker.ready` will not do, because on a shared origin that may be a neighbour's worker.
 */
async function activeWorker() {
  const { active, installing, waiting } = await navigator.serviceWorker.register("sw.js");
  const worker = active ?? installing ?? waiting;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") return undefined;
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
  return worker;
}

/**
 * Ask the service worker to fetch whatever it lacks, and to say whether it then has everything.
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>}
 */
function hasEveryFile(worker) {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data === true);
    worker.postMessage(null, [port2]);
  });
}
