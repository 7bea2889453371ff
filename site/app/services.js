// What a table needs from the page around it: sound, a voice, the tempo and a screen that stays on.
import { Announcer } from "./announcer.js";
import { makeLateArt } from "./late_art.js";
import { makeSound } from "./sound.js";
import { makeVoice } from "./voice.js";
import { makeWakeLock } from "./wake_lock.js";

/**
 * @param {import("./app.js").App} app
 * @param {(error: unknown) => void} onFailure
 * @returns {import("./table.js").TableServices}
 */
export function makeTableServices(app, onFailure) {
  const { preferences, screens, dialogs, facts, slipGuard } = app;
  const tempo = () => preferences.tempo;
  return {
    ask: (command, position) => app.send(command, { position }),
    onFailure,
    screens,
    announcer: new Announcer(),
    tempo,
    isCovered: () => Boolean(dialogs.current),
    markDeafControls: () => slipGuard.mark(),
    sound: makeSound(() => !preferences.get("muted")),
    voice: makeVoice(() => tempo() > 0 && !preferences.get("voiceless")),
    lateArt: makeLateArt(app.downloads),
    keepAwake: makeWakeLock(),
    isEmbedded: facts.fixed.is_embed,
  };
}
