// Runs a Python script's `main(folder)` in Pyodide under Node, with a real folder mounted.
import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

const [indexURL, stdLibURL, script, folder, wheel] = process.argv.slice(2);
/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL(path.join(indexURL, "pyodide.mjs")).href);

try {
  // The bytecode is the same on every build, and knows its lines but not its columns.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ indexURL, stdLibURL, env });
  if (wheel) {
    const copy = `/tmp/${path.basename(wheel)}`;
    pyodide.FS.writeFile(copy, readFileSync(wheel));
    await pyodide.pyimport("sitecustomize.install")(copy);
  }
  pyodide.mountNodeFS("/folder", folder);
  pyodide.runPython(readFileSync(script, "utf8"));
  pyodide.runPython("main('/folder')");
} catch (error) {
  console.error(String(error));
  process.exit(1);
}
