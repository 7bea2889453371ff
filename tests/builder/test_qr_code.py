"""The longest link that is given a QR code is the longest that the library can draw."""

import json

from chickenyard.screens.sharing.links import QR_CODE_BYTES
from chickenyard_site import runtime
from chickenyard_site.tools import run

FITS = """
  const { generate } = await import("lean-qr/nano");
  function fits(length) {
    try {
      return generate("a".repeat(length)).size > 0;
    } catch {
      return false;
    }
  }
  console.log(JSON.stringify(process.argv.slice(1).map(Number).map(fits)));
"""


def test_the_limit_is_the_librarys():
    command = ("node", "--input-type=module", "--eval", FITS)
    lengths = (str(QR_CODE_BYTES), str(QR_CODE_BYTES + 1))
    printed = run("make QR codes", *command, *lengths, cwd=runtime.node_modules().parent)
    assert json.loads(printed) == [True, False]
