// Decoded sound. It belongs to no audio context, so it outlasts one that has to be replaced.

import { signal } from "../../../vendor/preact.js";
import { bufferOf } from "../../screens/recording/samples.js";
import { EDITION } from "./edition.js";
import { store } from "./store.js";

const TRIES = 3;
const RETRY_MS = 1000;
const decoder = new OfflineAudioContext(1, 1, EDITION.rate);

let clips = new Map(); // by address: {buffer, start, failures, done, finish}
let ahead = new Map(); // by address: {buffer, start}, for a table that is still being chosen
let undecodable = (_error) => {};
let lead = null;

/** Whether a clip that is needed has failed to arrive several times. */
export const isUnreachable = signal(false);

export function onUndecodable(listener) {
  undecodable = listener;
}

/** Decoders keep more or less of an MP3's padding. A file that begins with a click shows how much. */
async function measureLead() {
  const data = await store.read(FileStore.fileOf(EDITION.click));
  const decoding = decoder.decodeAudioData(FileStore.bytesAt(EDITION.click, data));
  decoding.catch(undecodable);
  const samples = (await decoding).getChannelData(0);
  return samples.indexOf(samples.reduce((most, sample) => Math.max(most, sample))) / EDITION.rate;
}

/** The addresses in each file. */
function byFile(addresses) {
  const files = new Set(addresses.map(FileStore.fileOf));
  return [...files].map((file) => addresses.filter((address) => FileStore.fileOf(address) === file));
}

/** Decodes clips of one file, and gives each to `take`. Throws if any cannot be had. */
async function decode(addresses, take) {
  try {
    lead ??= measureLead();
    const [start, data] = await Promise.all([lead, store.read(FileStore.fileOf(addresses[0]))]);
    const decodeOne = async (address) =>
      take(address, { start, buffer: await decoder.decodeAudioData(FileStore.bytesAt(address, data)) });
    await Promise.all(addresses.map(decodeOne));
  } catch (error) {
    lead = null;
    throw error;
  }
}

/** Decodes clips of one file for the table, and tries again for as long as they are wanted. */
async function keepTrying(addresses) {
  const table = clips;
  const take = (address, decoded) => Object.assign(table.get(address), decoded).finish();
  const left = () => addresses.filter((address) => !table.get(address).buffer);
  for (let tries = 1; table === clips && left().length > 0; tries += 1) {
    await decode(left(), take).catch(() => {});
    for (const address of left()) table.get(address).failures = tries;
    isUnreachable.value = progress().unreachable;
    if (tries >= TRIES) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** Fetches and decodes clips for the table. One that cannot be had is tried again until `forget`. */
export function load(addresses) {
  const undecoded = [];
  for (const address of addresses) {
    if (clips.has(address)) continue;
    const clip = { failures: 0, ...ahead.get(address) };
    clips.set(address, clip);
    if (clip.buffer) continue;
    clip.done = new Promise((resolve) => (clip.finish = resolve));
    undecoded.push(address);
  }
  byFile(undecoded).forEach(keepTrying);
}

/** Decodes what may be loaded soon, in place of what was before. Nobody is waiting, so a failure is not shown. */
export function decodeAhead(addresses) {
  const wanted = new Map([...ahead].filter(([address]) => addresses.includes(address)));
  ahead = wanted;
  for (const group of byFile(addresses.filter((address) => !wanted.has(address))))
    decode(group, (address, decoded) => wanted.set(address, decoded)).catch(() => {});
}

/** Adds a take that was recorded on this device. It comes from Python, and has no padding. */
export function hold(file, sound) {
  clips.set(file, { buffer: bufferOf(sound), start: 0, failures: 0 });
}

export function progress() {
  const left = [...clips.values()].filter(({ buffer }) => !buffer);
  return { loading: left.length, unreachable: left.some(({ failures }) => failures >= TRIES) };
}

export function allLoaded() {
  return Promise.all([...clips.values()].map(({ done }) => done));
}

/** A loaded clip: its `buffer`, and the second in that at which the clip starts. */
export function clip(address) {
  return clips.get(address);
}

export function forget() {
  clips = new Map();
  isUnreachable.value = false;
}
