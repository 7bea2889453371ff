// Getting ready to play with no network.

/** @param {App} app the result is whether a whole build is stored */
export async function prepareOffline({ facts, downloads }) {
  if (facts.is_framed || facts.is_single_file) return !facts.is_framed;
  try {
    await downloads.store();
    // Not `serviceWorker.ready`: on a shared origin, that may be a neighbour's.
    const { active, installing, waiting } = await navigator.serviceWorker.register("sw.js");
    const worker = active ?? installing ?? waiting;
    while (worker?.state !== "activated") {
      if (!worker || worker.state === "redundant") return false;
      await new Promise((resolve) => (worker.onstatechange = resolve));
    }
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(null, [port2]);
    return await new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data === true)));
  } catch {
    return false;
  }
}
