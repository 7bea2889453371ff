// Installs the games into a Pyodide. The build runs this too, to learn which modules it needs.

const INSTALL = `
import micropip
import sitecustomize

async def install(wheel):
    await micropip.install("emfs:" + wheel, deps=False)
    sitecustomize.finish()
    from chickenyard.session.seam import Session

    return Session().handle

install
`;

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {string} wheelName
 * @param {Uint8Array} wheel
 * @returns {Promise<(request: string) => string>} the seam; only text crosses it
 */
export async function install(pyodide, wheelName, wheel) {
  const path = `/tmp/${wheelName}`;
  pyodide.FS.writeFile(path, wheel);
  const installer = pyodide.runPython(INSTALL);
  try {
    return await installer(path);
  } finally {
    installer.destroy();
    pyodide.FS.unlink(path);
  }
}
