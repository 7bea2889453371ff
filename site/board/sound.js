// Small sounds, made on the spot.
import TUNES from "../art/sounds.json";

/** @param {Settings} settings */
export function makeSound(settings) {
  /** @type {AudioContext | undefined} */
  let audio;
  // Browsers allow sound only once the player has touched the page, or pressed a key.
  const wake = () => {
    if (settings.values.muted || !window.AudioContext) return;
    // Opening the sound device is slow, so the tap gets its frame first.
    setTimeout(() => (audio ??= openAudio()).resume().catch(() => {}), 100);
  };
  for (const type of ["click", "keydown"]) addEventListener(type, wake);
  return (/** @type {Sound | undefined} */ name) => {
    if (name && audio?.state === "running" && !settings.values.muted) play(audio, TUNES[name]);
  };
}

function openAudio() {
  const context = new AudioContext();
  new OscillatorNode(context, { type: "triangle" }); // the first is slow to make, and would hold up a move
  return context;
}

/** @type {(audio: AudioContext, tune: number[][]) => void} */
const play = (audio, tune) => {
  for (const [delay, seconds, fromHertz, toHertz = fromHertz] of tune) {
    const start = audio.currentTime + delay;
    const voice = new OscillatorNode(audio, { type: "triangle" });
    const volume = new GainNode(audio, { gain: 0 });
    voice.frequency.setValueAtTime(fromHertz, start);
    voice.frequency.exponentialRampToValueAtTime(toHertz, start + seconds);
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(0.18, start + 0.01)
      .exponentialRampToValueAtTime(0.001, start + seconds);
    voice.connect(volume).connect(audio.destination);
    voice.start(start);
    voice.stop(start + seconds);
  }
};
