// Small sounds, made on the spot.

/** @import { Sound } from "../seam.js" */
/** @typedef {[start: number, seconds: number, fromHertz: number, toHertz?: number]} Note */

/** @type {Record<Sound, Note[]>} */
const TUNES = {
  tap: [[0, 0.08, 420, 180]],
  hit: [
    [0, 0.12, 659],
    [0.1, 0.22, 880],
  ],
  miss: [[0, 0.2, 330, 262]],
  swoop: [[0, 0.22, 300, 700]],
  win: [523, 659, 784, 659, 784, 1047].map((hertz, beat) => [beat * 0.13, 0.26, hertz]),
};

/** @type {OscillatorOptions} */
const VOICE = { type: "triangle" };

/**
 * @param {import("../storage/settings.js").Settings} settings
 * @returns {(name?: Sound) => void}
 */
export function makeSound(settings) {
  /** @type {AudioContext | undefined} */
  let audio;
  // Browsers allow sound only once the player has touched the page.
  addEventListener("click", () => {
    if (settings.values.muted || !window.AudioContext) return;
    // Opening the sound device is slow, so the tap gets its frame first.
    setTimeout(() => (audio ??= openAudio()).resume().catch(() => {}), 100);
  });
  return (name) => {
    if (name && audio?.state === "running" && !settings.values.muted) play(audio, TUNES[name]);
  };
}

function openAudio() {
  const context = new AudioContext();
  new OscillatorNode(context, VOICE); // the first is slow to make, and would hold up a move
  return context;
}

/** @type {(audio: AudioContext, tune: Note[]) => void} */
const play = (audio, tune) => {
  for (const [delay, seconds, from, to = from] of tune) {
    const start = audio.currentTime + delay;
    const voice = new OscillatorNode(audio, VOICE);
    const volume = new GainNode(audio, { gain: 0 });
    voice.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(0.18, start + 0.01)
      .exponentialRampToValueAtTime(0.001, start + seconds);
    voice.connect(volume).connect(audio.destination);
    voice.start(start);
    voice.stop(start + seconds);
  }
};
