"""A stand-in for a phone's speechSynthesis, whose utterances end or fail when the test says so."""

import json

MEIJIA = {"name": "Meijia", "lang": "zh-TW"}
SAMANTHA = {"name": "Samantha", "lang": "en-US"}

_SYNTHESIS = """
if (location.host) sessionStorage["narrator-own-voice-heard"] = "yes";
Object.defineProperty(navigator, "vendor", { value: "VENDOR" });
window.SpeechSynthesisUtterance = class {
  constructor(text) { this.text = text; }
};
const synthesis = {
  voices: VOICES, said: [], current: null, pending: false, isMute: true, reportsStart: true,
  get speaking() { return !!this.current; },
  getVoices() { return this.voices; },
  speak(utterance) {
    // An iPhone ignores speech until some is asked for in a tap. An empty line mutes Chromium on Linux.
    if (!navigator.vendor.startsWith("Apple")) this.isMute = this.wasEmpty ||= !utterance.text;
    else if (["pointerup", "touchend", "click"].includes(window.event?.type)) this.isMute = false;
    if (this.isMute || !utterance.text) return;
    this.current = utterance;
    this.said.push([utterance.text, utterance.voice.name]);
    if (this.reportsStart) utterance.onstart();
  },
  cancel() { this.report("error", { error: "canceled" }); },
  report(kind, event) {
    const utterance = this.current;
    this.current = null;
    utterance?.[`on${kind}`]?.(event);
  },
};
Object.defineProperty(window, "speechSynthesis", { value: synthesis });
"""


def as_listed(voices):
    return [{"voiceURI": voice["name"], "localService": True, **voice} for voice in voices]


def with_voices(voices=(MEIJIA, SAMANTHA), vendor="Apple Computer, Inc."):
    """For a phone's `before`."""
    script = _SYNTHESIS.replace("VOICES", json.dumps(as_listed(voices))).replace("VENDOR", vendor)
    return lambda page: page.add_init_script(f"{{{script}}}")


says_names = with_voices(vendor="Google Inc.")
"""For a phone's `before`: on a site, the table's names are then said, as on a laptop, and with no tap."""
