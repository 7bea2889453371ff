// Where this page finds itself.
import { byId } from "./dom.js";

/** @type {import("./types.js").Build} */
export const build = JSON.parse(byId("build").textContent ?? "");

export const parameters = new URLSearchParams(location.search);
export const isEmbed = parameters.get("embed") === "1";
export const isSingleFile = Boolean(document.getElementById(build.downloads.wasm.path));
export const isFramed = window.parent !== window;
export const isSandboxed = isFramed && self.origin === "null";

/** Other sites may share the origin, so all that we store is named after our folder. */
export const storageName = `chicken-yard:${location.pathname.replace(/[^/]*$/, "")}`;
