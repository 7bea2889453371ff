// Keeps the screen on while a game is being played.

/** @returns {(isWanted: boolean) => void} says whether the screen should stay on from now */
export function makeWakeLock() {
  // Asking in a frame that may not have a lock would log an error.
  const isForbidden =
    Reflect.get(document, "featurePolicy")?.allowsFeature("screen-wake-lock") === false;
  if (isForbidden || !navigator.wakeLock) return () => {};

  let isWanted = false;
  let isAsking = false;
  /** @type {WakeLockSentinel | undefined} */
  let lock;

  async function acquire() {
    const isHeld = lock && !lock.released;
    if (!isWanted || isHeld || isAsking || document.hidden) return;
    isAsking = true;
    lock = await navigator.wakeLock.request("screen").catch(() => undefined);
    isAsking = false;
    if (!isWanted) release();
  }

  function release() {
    lock?.release();
    lock = undefined;
  }

  // Safari refuses a lock unless there has just been a tap, so each tap is another chance.
  for (const type of ["touchend", "click", "keydown"]) addEventListener(type, acquire, true);
  // A lock does not outlast the page being hidden, so a new one is needed afterwards.
  document.addEventListener("visibilitychange", () => (document.hidden ? release() : acquire()));

  return (wanted) => {
    if (wanted === isWanted) return;
    isWanted = wanted;
    if (wanted) acquire();
    else release();
  };
}
