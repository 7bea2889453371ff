// Saying things aloud, for players who cannot read.

/** @param {Settings} settings */
export function makeVoice(settings) {
  const speech = window.speechSynthesis;
  speech?.getVoices(); // they are listed only some time after the first call
  return (words = "") => {
    if (!words || !settings.tempo || settings.values.muted || settings.values.voiceless) return;
    // Any other voice would send players' names to a server.
    const local = (speech?.getVoices() ?? []).filter((each) => each.localService);
    const voices = local.filter(({ lang }) => lang.startsWith(document.documentElement.lang));
    const voice = voices.find((each) => each.default) ?? voices[0];
    if (!voice) return;
    speech.cancel();
    speech.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang }));
  };
}
