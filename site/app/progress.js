// How far the download has come, on the loading screen and in the dialog that waits for Python.

/** @param {number} bytes */
export const megabytes = (bytes) => Math.round(bytes / 1e5) / 10;

/**
 * @param {import("./app.js").App} app
 * @param {number} received bytes
 */
export function showProgress({ downloads, screens, dialogs }, received) {
  const isDone = megabytes(received) >= megabytes(downloads.size);
  Object.assign(screens.scope.values, {
    received_mb: megabytes(received),
    percent: Math.round((100 * received) / downloads.size),
    download: isDone ? "done" : "running",
  });
  if (screens.current === "loading") screens.fill({});
  const { loading_dialog: waiting } = screens.page;
  if (dialogs.current === waiting) dialogs.show(waiting);
}
