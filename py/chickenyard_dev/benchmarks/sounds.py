"""Every sound, rendered by the page's own code, with its level and its length."""

import base64
import wave
from array import array
from math import log10
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page, Playwright

from chickenyard_site import runtime
from chickenyard_site.page import bundle

from ..browser.driving import chromium_options

RATE = 22_050
FULL_SCALE = 2**15
AUDIBLE = FULL_SCALE // 300  # Anything below this is about 50 dB down.

RENDER = """async ([name, rate]) => {
  const audio = new OfflineAudioContext(1, 7 * rate, rate);
  sound.play(audio, name);
  const samples = (await audio.startRendering()).getChannelData(0);
  const clipped = (sample) => Math.max(-1, Math.min(sample, 1));
  const whole = Int16Array.from(samples, (sample) => clipped(sample) * 32767);
  return new Uint8Array(whole.buffer, 0, 2 * whole.findLastIndex(Boolean) + 2).toBase64();
}"""


class Rendered(NamedTuple):
    data: bytes  # These are 16-bit samples.

    @property
    def peak(self) -> float:
        """Give the loudest sample, in decibels below full scale."""
        return 20 * log10(max(map(abs, array("h", self.data))) / FULL_SCALE)

    @property
    def seconds(self) -> float:
        samples = array("h", self.data)
        return max(at for at, sample in enumerate(samples) if abs(sample) > AUDIBLE) / RATE


def render(page: Page) -> dict[str, Rendered]:
    modules = runtime.node_modules()
    page.add_script_tag(content=bundle(modules, "app/sound.js", "--global-name=sound"))
    page.add_script_tag(content=bundle(modules, "art/sounds.js", "--global-name=art"))
    return {
        name: Rendered(base64.b64decode(page.evaluate(RENDER, [name, RATE])))
        for name in page.evaluate("Object.keys(art.TUNES)")
    }


def report(playwright: Playwright, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with playwright.chromium.launch(**chromium_options()) as browser:
        for name, sound in render(browser.new_page()).items():
            with wave.open(str(folder / f"{name}.wav"), "wb") as file:
                file.setparams((1, 2, RATE, 0, "NONE", ""))
                file.writeframes(sound.data)
            print(f"{name}: {sound.seconds:.2f} s, with a peak of {sound.peak:.0f} dB")
    print(f"The files are in {folder}")
