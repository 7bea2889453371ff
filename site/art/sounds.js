// Every sound, as a tune. `app/sound.js` plays them.

/**
 * A note's delay and length in seconds, its pitch in hertz, and the pitch that it slides to.
 * @typedef {[delay: number, seconds: number, pitch: number, lastPitch?: number]} Note
 */

const BAR = 0.8; // One step of the dance takes so many seconds, as it does in the style sheet.
// Each step is three pitches, in semitones above the C in the middle of the treble stave.
const STEPS = [
  [0, 0, 4],
  [4, 4, 7],
  [5, 5, 9],
  [9, 7, 4],
  [2, 5, 11],
  [7, 11, 12],
];
const BASS = [-12, -12, -7, -12, -5, -12];
// Each chicken's voice, in semitones. A chicken's rhythm goes by its body.
const VOICES = [0, -4, 7, 3, 5, -7, 9, -2, -9, 2, -5, 11, -11];
const RHYTHMS = [
  [0, 0.11, 0.24],
  [0, 0.26],
  [0, 0.08, 0.16, 0.27],
  [0, 0.2, 0.3],
  [0.02],
  [0, 0.14, 0.28, 0.42],
];

/** @param {number} semitones */
const pitch = (semitones) => 523.25 * 2 ** (semitones / 12);

/**
 * Make one "cha, cha, chaa".
 * @param {number[]} semitones
 * @param {number} [start]
 * @returns {Note[]}
 */
function step([first, second, third], start = 0) {
  return [
    [start, 0.14, pitch(first)],
    [start + BAR / 6, 0.14, pitch(second)],
    [start + BAR / 3, 0.36, pitch(third)],
  ];
}

/** @returns {Note[]} All the steps in a row, over a bass. */
function dance() {
  return STEPS.flatMap((semitones, bar) => [
    ...step(semitones, bar * BAR),
    [bar * BAR, 0.3, pitch(BASS[bar])],
    [(bar + 2 / 3) * BAR, 0.2, pitch(BASS[bar] + 7)],
  ]);
}

/**
 * Make some short falling notes, and a last one that rises.
 * @param {number} semitones
 * @param {number} index
 * @returns {Note[]}
 */
function cluck(semitones, index) {
  const delays = RHYTHMS[index % RHYTHMS.length];
  return delays.map((delay) =>
    delay === delays.at(-1)
      ? [delay, 0.2, pitch(semitones), pitch(semitones + 9)]
      : [delay, 0.07, pitch(semitones + 3), pitch(semitones - 5)],
  );
}

/**
 * @param {number} semitones
 * @returns {Note[]}
 */
function peep(semitones) {
  return [
    [0, 0.09, pitch(semitones), pitch(semitones + 5)],
    [0.13, 0.12, pitch(semitones + 2), pitch(semitones + 7)],
  ];
}

/**
 * Name some tunes `name-0`, `name-1` and so on.
 * @param {string} name
 * @param {Note[][]} tunes
 */
function numbered(name, tunes) {
  return Object.fromEntries(tunes.map((tune, index) => [`${name}-${index}`, tune]));
}

/** @type {Record<string, Note[]>} */
export const TUNES = {
  tap: [[0, 0.08, 420, 180]],
  hit: [
    [0, 0.12, 659],
    [0.1, 0.22, 880],
  ],
  miss: [[0, 0.2, 330, 262]],
  swoop: [[0, 0.22, 300, 700]],
  turn: [
    [0, 0.18, 784],
    [0.16, 0.34, 1047],
  ],
  win: [0, 4, 7, 4, 7, 12].map((semitones, index) => [index * 0.13, 0.26, pitch(semitones)]),
  dance: dance(),
  twinkle: [12, 16, 19, 24].map((semitones, index) => [index * 0.07, 0.2, pitch(semitones)]),
  patter: [14, 9, 16, 11, 13].map((semitones, index) => [index * 0.09, 0.05, pitch(semitones)]),
  squeak: [
    [0, 0.08, 1500, 2100],
    [0.14, 0.1, 1600, 2300],
  ],
  splash: [
    [0, 0.12, 250, 620],
    [0.16, 0.1, 380, 900],
  ],
  knock: [
    [0, 0.07, 260, 170],
    [0.16, 0.07, 260, 170],
  ],
  ...numbered(
    "step",
    STEPS.map((semitones) => step(semitones)),
  ),
  ...numbered("cluck", VOICES.map(cluck)),
  ...numbered("peep", [15, 17, 19, 21].map(peep)),
};
