// What a table needs from the page around it: sound, a voice, the tempo and a screen that stays on.
import { Announcer } from "./announcer.js";
import { guardRepeats } from "./repeats.js";
import { makeSound } from "./sound.js";
import { makeVoice } from "./voice.js";
import { makeWakeLock } from "./wake_lock.js";

/**
 * @param {import("./app.js").App} app
 * @returns {import("./table.js").TableServices}
 */
export function makeTableServices(app) {
  const { preferences, screens, dialogs, facts } = app;
  const tempo = () => preferences.tempo;
  const isAudible = () => !preferences.get("muted");
  return {
    ask: (command, position) => app.send(command, { position }),
    screens,
    announcer: new Announcer(),
    tempo,
    isCovered: () => Boolean(dialogs.current),
    pauseInTaps: guardRepeats(tempo),
    sound: makeSound(isAudible),
    voice: makeVoice(() => tempo() > 0 && isAudible() && !preferences.get("voiceless")),
    keepAwake: makeWakeLock(),
    isEmbedded: facts.fixed.is_embed,
  };
}
