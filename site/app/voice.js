// Says things aloud, for players who cannot read.
import { sleep } from "../dom.js";

// Apple's joke and robot voices. Safari lists them first, and calls every voice the default.
// A voice's name may be translated, so these are looked for in its URI.
const NOVELTIES = [
  /\b(albert|bad ?news|bahh|bells|boing|bubbles|cellos|deranged|good ?news|hysterical)\b/i,
  /\b(jester|organ|princess|superstar|trinoids|whisper|wobble|zarvox)\b/i,
  /\b(fred|junior|kathy|ralph|eddy|flo|grandma|grandpa|reed|rocko|sandy|shelley)\b/i,
];

const LONGEST = 4000; // A voice that goes on for so many milliseconds is no longer waited for.
const LISTEN_AGAIN = 30; // So many milliseconds pass between checks on whether it has finished.

/**
 * Each function does nothing where the device has no voice for the page's language.
 * @typedef {object} Voice
 * @property {(text?: string) => void} say speaks for the game, after what that is saying already
 * @property {(text: string) => void} aside answers a touch, and always gives way to the game
 * @property {() => Promise<void>} finished waits until the game's words have been said
 */

/**
 * @param {() => boolean} isOn
 * @returns {Voice}
 */
export function makeVoice(isOn) {
  const speech = window.speechSynthesis;
  if (!speech) return { say() {}, aside() {}, async finished() {} };
  speech.getVoices(); // The voices are listed only some time after the first call.
  let isUnlocked = false;
  let hasGamesWords = false; // Whether what is being said, or was said last, is the game's.

  /**
   * @param {string} text
   * @param {SpeechSynthesisVoice} [voice]
   */
  function speak(text, voice) {
    const utterance = new SpeechSynthesisUtterance(text);
    if (voice) Object.assign(utterance, { voice, lang: voice.lang });
    utterance.onend = () => (isUnlocked = true);
    speech.speak(utterance);
  }

  /**
   * iOS drops every utterance until one has been made during a gesture.
   * Not every touch counts as a gesture, so this goes on until an utterance has ended.
   * @param {Event} event
   */
  function unlock({ isTrusted }) {
    if (isTrusted && !isUnlocked && isOn() && !speech.speaking) speak("", chooseVoice(speech));
  }

  const isGameSpeaking = () => hasGamesWords && (speech.speaking || speech.pending);

  /**
   * @param {string | undefined} text
   * @param {boolean} isTheGames
   */
  function begin(text, isTheGames) {
    const voice = text && isOn() ? chooseVoice(speech) : undefined;
    if (!text || !voice || (isGameSpeaking() && !isTheGames)) return;
    if (!isGameSpeaking()) speech.cancel();
    hasGamesWords = isTheGames;
    speak(text, voice);
  }

  /** Some voices never report their end, so this asks the browser, and gives up in time. */
  async function finished() {
    const start = performance.now();
    while (isGameSpeaking() && performance.now() - start < LONGEST) await sleep(LISTEN_AGAIN);
    if (isGameSpeaking()) speech.cancel();
  }

  for (const type of ["touchend", "click", "keydown"]) addEventListener(type, unlock);
  return { say: (text) => begin(text, true), aside: (text) => begin(text, false), finished };
}

/**
 * Choose a plain voice of the page's language, from the browser's region if there is one.
 * @param {SpeechSynthesis} speech
 * @returns {SpeechSynthesisVoice | undefined}
 */
function chooseVoice(speech) {
  const page = new Intl.Locale(document.documentElement.lang).maximize();
  const voices = speech
    .getVoices()
    .filter((voice) => voice.localService) // Any other would send players' names to a server.
    .filter((voice) => tagOf(voice).split("-")[0] === page.language)
    .filter((voice) => !NOVELTIES.some((names) => names.test(voice.voiceURI)))
    .sort((one, other) => Number(other.default) - Number(one.default));
  const tags = [...navigator.languages, `${page.language}-${page.region}`];
  const regional = tags.flatMap((tag) =>
    voices.filter((each) => tagOf(each) === tag.toLowerCase()),
  );
  return regional[0] ?? voices[0];
}

/**
 * Give a voice's language tag in lower case. Android writes `en_GB` for `en-GB`.
 * @param {SpeechSynthesisVoice} voice
 */
function tagOf(voice) {
  return voice.lang.replaceAll("_", "-").toLowerCase();
}
