// What a table needs from the page around it: sound, a voice, the tempo and a screen that stays on.
import { Announcer } from "./announcer.js";
import { makeSound } from "./sound.js";
import { makeVoice } from "./voice.js";
import { makeWakeLock } from "./wake_lock.js";

/**
 * @param {import("./app.js").App} app
 * @returns {import("./table.js").TableServices}
 */
export function makeTableServices(app) {
  const { preferences, screens, dialogs, facts, slipGuard } = app;
  const tempo = () => preferences.tempo;
  return {
    ask: (command, position) => app.send(command, { position }),
    screens,
    announcer: new Announcer(),
    tempo,
    isCovered: () => Boolean(dialogs.current),
    markDeafControls: () => slipGuard.mark(),
    sound: makeSound(() => !preferences.get("muted")),
    voice: makeVoice(() => tempo() > 0 && !preferences.get("voiceless")),
    keepAwake: makeWakeLock(),
    isEmbedded: facts.fixed.is_embed,
  };
}
