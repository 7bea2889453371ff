// Small sounds, synthesised from the tunes in ../art/sounds.js.
import { TUNES } from "../art/sounds.js";

const AFTER_THE_FRAME = 100; // In so many milliseconds, a tap has had its frame.

/**
 * @param {() => boolean} isOn
 * @returns {(name?: Sound) => void} plays a tune
 */
export function makeSound(isOn) {
  /** @type {AudioContext | undefined} */
  let audio;

  function resume() {
    audio ??= openAudio();
    audio.resume().catch(() => {}); // If this is refused, the next tap tries again.
  }

  function wake() {
    // Opening the sound device is slow, so the tap gets its frame first.
    if (isOn() && window.AudioContext) setTimeout(resume, AFTER_THE_FRAME);
  }

  // Browsers allow sound only once the player has touched the page, or pressed a key.
  addEventListener("click", wake);
  addEventListener("keydown", wake);
  return (name) => {
    if (name && audio?.state === "running" && isOn()) play(audio, name);
  };
}

function openAudio() {
  const context = new AudioContext();
  // The first oscillator is slow to make, and would otherwise hold up a move.
  new OscillatorNode(context, { type: "triangle" });
  return context;
}

/**
 * @param {BaseAudioContext} audio
 * @param {Sound} name
 */
export function play(audio, name) {
  for (const [delay, seconds, fromHertz, toHertz = fromHertz] of TUNES[name]) {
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
}
