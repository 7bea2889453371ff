// Where this page finds itself.

/** @typedef {ReturnType<typeof readContext>} Context */

/** @param {import("../seam.js").Build} build */
export function readContext(build) {
  const parameters = new URLSearchParams(location.search);
  const isFramed = window.parent !== window;
  return {
    build,
    parameters,
    isFramed,
    isEmbed: parameters.get("embed") === "1",
    isSandboxed: isFramed && self.origin === "null",
    isSingleFile: Boolean(document.getElementById(build.downloads.wasm.path)),
    // Other sites may share the origin, so all that we store is named after our folder.
    storageName: `chicken-yard:${location.pathname.replace(/[^/]*$/, "")}`,
  };
}
