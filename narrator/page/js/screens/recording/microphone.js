// This device's microphone, and its speaker for listening back.

import { bufferOf, LONGEST_SECONDS } from "./samples.js";

const LOOK_MS = 50;
const NOTHING_MS = 15000;
// Once most of the line can have been said, and before that.
const [ENDED_MS, GAVE_UP_MS] = [900, 2000];
// These are made for calls: they pump the level, and eat the start of a word.
const PLAIN = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
const LEAD_SECONDS = 0.2;

let context, stream, sessionType;
let playing = [];

/** A browser has a microphone only on HTTPS or localhost. */
export function hasMicrophone() {
  return Boolean(navigator.mediaDevices?.getUserMedia && window.MediaRecorder);
}

/** Starts the audio context. Call it within a tap: a phone lets sound begin only then. */
export function wake() {
  (context ??= new AudioContext()).resume();
}

export function hush() {
  for (const source of playing) {
    source.onended = null;
    source.stop();
  }
  playing = [];
}

function play(buffer, when) {
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(when);
  playing.push(source);
  return source;
}

export function listenTo(take) {
  hush();
  wake();
  play(bufferOf(take), 0);
}

/** Plays each of `takes` at its `start`, from `sounds` by its `key`. `onEnded` is given the index of each that ends. */
export function listenToAll(takes, sounds, onEnded) {
  hush();
  wake();
  const buffers = new Map(Object.entries(sounds).map(([key, sound]) => [key, bufferOf(sound)]));
  const began = context.currentTime + LEAD_SECONDS;
  takes.forEach(({ key, start }, index) => {
    play(buffers.get(key), began + start).onended = () => onEnded(index);
  });
}

/** Switches the microphone off. While it is on, a phone may play quietly, as for a call. */
export function releaseMicrophone() {
  for (const track of stream?.getTracks() ?? []) track.stop();
  stream = null;
  if (sessionType) navigator.audioSession.type = sessionType;
  sessionType = null;
}

export function release() {
  hush();
  releaseMicrophone();
  context?.close();
  context = null;
}

/**
 * Records a line of about `seconds`, until the speaker falls silent or `stop` is called. `heard` is told the level,
 * from 0 to 1. Throws if the microphone is refused.
 */
export async function record(seconds, heard) {
  hush();
  wake();
  // The page sets its audio session to play only, and Safari then refuses the microphone.
  sessionType ??= navigator.audioSession?.type;
  if (sessionType) navigator.audioSession.type = "auto";
  if (!stream?.active) stream = await navigator.mediaDevices.getUserMedia({ audio: PLAIN });
  wake();
  const [recorder, pieces] = [new MediaRecorder(stream, { audioBitsPerSecond: 128000 }), []];
  const [source, analyser] = [context.createMediaStreamSource(stream), new AnalyserNode(context)];
  const samples = new Float32Array(analyser.fftSize);
  const stop = () => recorder.state === "recording" && recorder.stop();
  const hasEnded = ending(seconds * 1000);
  source.connect(analyser);
  const looking = setInterval(() => {
    analyser.getFloatTimeDomainData(samples);
    const level = Math.hypot(...samples) / Math.sqrt(samples.length);
    heard(Math.max(0, 1 + Math.log10(level) / 3));
    if (hasEnded(level)) stop();
  }, LOOK_MS);
  recorder.ondataavailable = ({ data }) => pieces.push(data);
  const sound = new Promise((resolve) => (recorder.onstop = resolve)).then(() => {
    clearInterval(looking);
    source.disconnect();
    return new Blob(pieces);
  });
  recorder.start();
  return { stop, sound };
}

/** Given each level in turn, says when a take is over. It only saves a tap: Python finds the true edges. */
function ending(expected) {
  const began = performance.now();
  let [room, most, run, first, last] = [1, 0, 0, null, null];
  return (level) => {
    const now = performance.now() - began;
    if (level > 1e-5) room = Math.min(room, level);
    const isLoud = level > Math.max(0.003, room * 3, most / 20);
    // The tap on Record is heard too, but not for long.
    run = isLoud ? run + 1 : 0;
    if (run >= 3) [first, most] = [first ?? now - 3 * LOOK_MS, Math.max(most, level)];
    if (isLoud) last = now;
    if (now > (LONGEST_SECONDS - 1) * 1000) return true;
    if (first === null) return now > NOTHING_MS + expected;
    return now - last > (last - first > 0.7 * expected || expected < 1000 ? ENDED_MS : GAVE_UP_MS);
  };
}
