"""The voice and the wake lock, against stand-ins that refuse as WebKit on iOS does."""

import json
from contextlib import ExitStack

import pytest

from chickenyard_dev.browser.hosts import hosting

from .modules import site_with

# Playwright's own calls count as gestures in Chromium, so the stand-ins look at the event in hand.
GESTURE = """
  window.isInGesture = () =>
    Boolean(window.event?.isTrusted) && ["touchend", "click", "keydown"].includes(event.type);
"""
SPEECH = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  let isAllowed = false;
  function speak(utterance) {
    isAllowed ||= isInGesture();
    if (!isAllowed) return;
    spoken.push([utterance.text, utterance.voice?.name]);
    utterance.onend?.();
  }
  const value = { getVoices: () => voices, speak, cancel() {} };
  Object.defineProperty(window, "speechSynthesis", { value });
"""
WAKE_LOCK = """
  window.locks = [];
  navigator.wakeLock.request = async () => {
    if (!isInGesture()) throw new DOMException("No gesture", "NotAllowedError");
    const lock = { released: false, release: async () => (lock.released = true) };
    locks.push(lock);
    return lock;
  };
"""
HELD = "locks.map((lock) => !lock.released)"


def voice(name, language, family="voice.compact"):
    uri = f"com.apple.{family}.{name}"
    return {"name": name, "lang": language, "voiceURI": uri, "localService": True, "default": True}


NOVELTIES = [
    voice("Albert", "en-US", "speech.synthesis.voice"),
    voice("BadNews", "en-US", "speech.synthesis.voice"),
    voice("Eddy", "en-GB", "eloquence.en-GB"),
    voice("Grandma", "de-DE", "eloquence.de-DE"),
]
VOICES = [
    *NOVELTIES,
    voice("Karen", "en-AU"),
    voice("Daniel", "en_GB"),
    voice("Samantha", "en-US"),
    voice("Anna", "de-DE"),
]


@pytest.fixture
def open_module(new_page):
    with ExitStack() as hosts:

        def go(entry, stand_in, language="en", locale="en-US"):
            site = site_with(entry, "<button>Tap</button>", language)
            page = new_page("phone", has_touch=True, locale=locale)
            page.add_init_script(GESTURE + stand_in)
            page.goto(hosts.enter_context(hosting(site)).url)
            return page

        yield go


@pytest.fixture
def open_voice(open_module):
    def go(voices=VOICES, **options):
        page = open_module(
            "app/voice.js", f"const voices = {json.dumps(voices)};{SPEECH}", **options
        )
        page.evaluate(
            "() => { window.isOn = true; window.say = module.makeVoice(() => isOn).say; }"
        )
        return page

    return go


def test_one_tap_unlocks_the_voice_for_what_is_said_later(open_voice):
    page = open_voice()
    page.evaluate("say('Too soon')")
    page.tap("button")
    page.tap("button")
    page.evaluate("say('Your turn')")
    assert page.evaluate("spoken") == [["", "Samantha"], ["Your turn", "Samantha"]]


def test_a_voice_that_is_off_makes_no_utterance(open_voice):
    page = open_voice()
    page.evaluate("isOn = false")
    page.tap("button")
    page.evaluate("say('Your turn')")
    assert page.evaluate("spoken") == []


@pytest.mark.parametrize(
    ("language", "locale", "name"),
    [
        ("en", "en-GB", "Daniel"),
        ("en", "en-AU", "Karen"),
        ("en", "fr-FR", "Samantha"),
        ("de", "de-AT", "Anna"),
    ],
)
def test_the_voice_is_a_plain_one_from_the_browsers_region(open_voice, language, locale, name):
    page = open_voice(language=language, locale=locale)
    page.tap("button")
    page.evaluate("say('Mia')")
    assert page.evaluate("spoken.at(-1)") == ["Mia", name]


def test_silence_is_better_than_a_novelty_voice(open_voice):
    page = open_voice(NOVELTIES)
    page.tap("button")
    page.evaluate("say('Mia')")
    assert [text for text, _ in page.evaluate("spoken")] == [""]


def test_a_refused_or_lost_wake_lock_is_asked_for_at_the_next_tap(open_module):
    page = open_module("app/wake_lock.js", WAKE_LOCK)
    page.evaluate("() => { window.keepAwake = module.makeWakeLock(); keepAwake(true); }")
    assert page.evaluate(HELD) == []
    page.tap("button")
    page.tap("button")
    assert page.evaluate(HELD) == [True]

    page.evaluate("locks[0].release()")  # The system may take a lock away at any time.
    page.tap("button")
    assert page.evaluate(HELD) == [False, True]

    page.evaluate("keepAwake(false)")
    page.tap("button")
    assert page.evaluate(HELD) == [False, False]
