// Installs the games into a Pyodide. The build runs this too, to learn which modules it needs.

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {string} wheelName
 * @param {Uint8Array} wheel
 * @returns {Promise<(request: string) => string>} the seam; only text crosses it
 */
export async function install(pyodide, wheelName, wheel) {
  const path = `/tmp/${wheelName}`;
  pyodide.FS.writeFile(path, wheel);
  const installer = pyodide.pyimport("sitecustomize.install");
  try {
    return await installer(path);
  } finally {
    installer.destroy();
    pyodide.FS.unlink(path);
  }
}
