// The phone's speaker: it plays what the host lays out, and reports how far that has got or that it was lost.

import { allLoaded, load, progress } from "./clips.js";
import { EDITION } from "./edition.js";
import { outlet } from "./mix.js";
import { Playback, soonest } from "./playback.js";
import { needsTap, unlockSpeech } from "./speech.js";
import { lookForVoices, ownVoice, voicedLanguages } from "./voices.js";

const RATE = EDITION.rate;
const STALL = 0.75;
// A Bluetooth link can take this long to start.
const FIRST_SOUND = 4;

let context, output;
let volume = 1;
let playing = null; // {asked, playback, lostAt}: it has no `playback` until it has begun
let clock = { audio: 0, wall: 0, ran: 0 }; // when it last moved, and how long it has kept time
let interrupted = () => {};

const wall = () => Date.now() / 1000;

function open() {
  if (context) context.onstatechange = null;
  context?.close();
  context = new AudioContext({ sampleRate: RATE });
  context.onstatechange = notice;
  output = outlet(context);
  output.setVolume(volume);
  clock = { audio: context.currentTime, wall: wall(), ran: 0 };
}

function isOn() {
  return context?.state === "running" && !document.hidden;
}

function position() {
  return playing?.lostAt ?? playing?.playback?.position() ?? 0;
}

function end(one, when) {
  if (one?.lostAt === undefined) one?.playback?.end(when);
}

function lose() {
  if (!playing || playing.lostAt !== undefined) return;
  // A context that comes back would go on from the middle of a sentence.
  end(playing, context.currentTime);
  playing.lostAt = position();
}

/** Looks for lost sound. A context can say that it runs while its clock stands still, as after a call. */
function watch() {
  const [audio, now] = [context?.currentTime ?? 0, wall()];
  const behind = now - clock.wall - (audio - clock.audio);
  const patience = context?.currentTime ? STALL : FIRST_SOUND;
  if (audio > clock.audio)
    clock = { audio, wall: now, ran: behind > patience ? 0 : clock.ran + audio - clock.audio };
  else if (behind > STALL) clock.ran = 0;
  if (playing?.playback && (!isOn() || behind > patience)) lose();
}

function notice() {
  if (!isOn()) clock.ran = 0;
  watch();
  interrupted();
}

/** Starts the sound, or brings it back. A browser allows that only in a tap or a key press. */
function wake() {
  const stuck =
    playing?.lostAt !== undefined && context?.state !== "suspended" && wall() - clock.wall > STALL;
  if (!context || context.state === "closed" || stuck) open();
  context.resume().catch(() => {});
  lookForVoices();
  unlockSpeech();
}

export function listenForSound(onChange) {
  interrupted = onChange;
  lookForVoices();
  if (window.speechSynthesis) speechSynthesis.onvoiceschanged = lookForVoices;
  // Speech is the browser's, and would outlast the page.
  addEventListener("pagehide", lose);
  for (const kind of ["pointerup", "touchend", "click", "keydown"])
    addEventListener(kind, wake, { capture: true });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) context?.resume().catch(() => {});
    notice();
  });
}

export function setVolume(level) {
  volume = level;
  output?.setVolume(level);
}

/** Silences the voice until `decided` settles. By then the host has replaced the timeline, or it goes on. */
export function hushUntil(decided) {
  const playback = playing?.playback;
  playback?.hush(true);
  decided.then(() => playback?.hush(false));
}

export function stop() {
  end(playing, context?.currentTime);
  playing = null;
}

/** Plays a timeline, once all that was asked for is decoded. Meanwhile it stands at its start. */
export async function play(timeline) {
  load([...timeline.clips.map(([file]) => file), ...(timeline.background?.slice(0, 1) ?? [])]);
  if (!context) open();
  const [before, now] = [playing, { asked: wall() }];
  const waits = progress().loading > 0 || context.state !== "running";
  if (waits) stop();
  playing = now;
  if (waits) await Promise.all([allLoaded(), context.resume().catch(() => {})]);
  if (playing !== now || now.lostAt !== undefined) return;
  if (!isOn()) {
    if (!waits) end(before, context.currentTime);
    return lose();
  }
  const at = soonest(context);
  if (!waits) end(before, at);
  clock = { ...clock, audio: context.currentTime, wall: wall() };
  now.playback = new Playback({ context, input: output.input, volume: () => volume }, timeline, at, lose);
}

export function soundReport() {
  watch();
  if (playing?.lostAt === undefined) playing?.playback?.check();
  if (ownVoice.listed.length === 0) lookForVoices();
  const clips = progress();
  if (playing && !playing.playback) {
    const untouched = navigator.userActivation?.hasBeenActive === false;
    const refused = context.state !== "running" && (untouched || wall() - playing.asked > FIRST_SOUND);
    if (refused || clips.unreachable) lose();
  }
  return {
    position: position(),
    lost: playing?.lostAt !== undefined,
    ready: isOn() && clock.ran > 0.2 && !needsTap(),
    voices: voicedLanguages(),
    ...clips,
  };
}
