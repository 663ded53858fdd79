// @ts-check
// Recording a voice line by line. Each take is stored as it is kept, so stopping loses none.

import { signal } from "../../../vendor/preact.js";
import { newTask, signals } from "../../signals.js";
import { askToKeepStorage } from "../../storage.js";
import { ask } from "../../transport/transport.js";
import { t } from "../../words.js";
import { chooseVoice } from "../chooser/choice.js";
import {
  hasMicrophone,
  hush,
  listenTo,
  listenToAll,
  record,
  release,
  releaseMicrophone,
  wake,
} from "./microphone.js";
import { decoded, LONGEST_SECONDS, pcmOf } from "./samples.js";

const MOST_FILE_BYTES = 30e6;

/** The takes that are not kept yet, by voice and line. They outlast a session, and a save that fails. */
const unkept = signal(/** @type {Record<string, string | undefined>} */ ({}));

/** One sitting at the prompter: which line is next, the microphone, and the take that is not kept yet. */
export class RecordingSession {
  /**
   * @param {string} voice
   * @param {VoiceLine[]} lines
   * @param {Choice} choice The table that the lines are for.
   */
  constructor(voice, lines, choice) {
    this.voice = voice;
    this.choice = choice;
    /** @type {VoiceLine["part"][]} The parts that the user has set out to record. */
    this.parts = [];
    this.isOpen = true;
    /** How loud the microphone is, from 0 to 1. */
    this.level = signal(0);
    this.task = newTask();
    this.state = signals({
      lines,
      /** The index of the line in hand. It names none before the first is chosen, or once the last is done. */
      at: -1,
      /** The words that are being heard, while the night is played back. */
      hearing: /** @type {string | null} */ (null),
      /** Ends the recording, while one is being made. */
      stop: /** @type {(() => unknown) | null} */ (null),
      microphoneWasRefused: false,
    });
  }

  get line() {
    return this.state.lines[this.state.at];
  }

  get canRecord() {
    return hasMicrophone() && !this.state.microphoneWasRefused;
  }

  get takeKey() {
    return JSON.stringify([this.voice, this.line.line]);
  }

  /** The sound that was taken for the line in hand, and is not kept yet. */
  get take() {
    return unkept.value[this.takeKey];
  }

  set take(sound) {
    unkept.value = { ...unkept.value, [this.takeKey]: sound };
  }

  /**
   * @template {string} Route
   * @param {Route} route
   */
  askAboutLine(route, sound = "") {
    return ask(route, { voice: this.voice, line: this.line.line, sound });
  }

  /**
   * Makes the sound the line's take, with its silence cut off, and plays it back. Returns what went wrong.
   * @param {Blob} blob
   */
  async trim(blob) {
    const tooLong = t("A take can last {seconds} seconds at most. Give a file with only this line in it.", {
      seconds: LONGEST_SECONDS,
    });
    if (blob.size > MOST_FILE_BYTES) return tooLong;
    const buffer = await decoded(blob).catch(() => null);
    if (!buffer) return t("This browser finds no sound in that. M4A, MP3 and WAV work in most.");
    if (buffer.duration > LONGEST_SECONDS) return tooLong;
    const { sound, fault } = await this.askAboutLine("take-trim", await pcmOf(buffer));
    if (fault) return fault;
    this.take = sound;
    if (this.isOpen) listenTo(sound);
  }

  /** @param {File} file */
  takeFile(file) {
    return this.task.run(() => this.trim(file));
  }

  record() {
    const onLevel = (/** @type {number} */ level) => {
      this.level.value = level;
    };
    return this.task.run(async () => {
      this.state.microphoneWasRefused = false;
      const recording = await record(this.line.seconds, onLevel).catch(() => null);
      this.state.microphoneWasRefused = !recording;
      if (!recording) return;
      this.state.stop = recording.stop;
      // The browser's question about the microphone may have outlasted the session.
      if (!this.isOpen) this.close();
      const sound = await recording.sound;
      this.state.stop = null;
      this.level.value = 0;
      return this.isOpen ? this.trim(sound) : undefined;
    });
  }

  /**
   * Goes to the first line of these parts that has no take.
   * @param {VoiceLine["part"][]} parts
   */
  begin(parts) {
    this.parts = parts;
    this.goTo(this.nextToRecord(-1));
  }

  /**
   * The index of the next line with no take, in the parts that are being recorded, or -1.
   * @param {number} after
   */
  nextToRecord(after) {
    const { lines } = this.state;
    const parts = [...this.parts, lines[after]?.part];
    return lines.findIndex(({ recorded, part }, index) => index > after && !recorded && parts.includes(part));
  }

  /** The index of the line after the one in hand, or -1 at the end of the parts that are being recorded. */
  get following() {
    const { lines, at } = this.state;
    return [...this.parts, this.line.part].includes(lines[at + 1]?.part) ? at + 1 : -1;
  }

  /** Stores the take, and goes on to record the next line that has none. */
  async keep() {
    hush();
    const { state, line } = this;
    const wasKept = await this.task.run(async () => {
      const { fault } = await this.askAboutLine("take-keep", this.take);
      if (fault) return fault;
      this.take = undefined;
      chooseVoice(this.voice);
      askToKeepStorage();
      const kept = { ...line, recorded: true, playable: true, was: null };
      state.lines = state.lines.map((each) => (each === line ? kept : each));
      state.at = this.nextToRecord(state.at);
    });
    // A new part is a good place to stop, so it waits for a tap.
    if (wasKept && this.isOpen && this.canRecord && this.line?.part === line.part && !this.take)
      this.record();
  }

  /** Plays the line's new take, or else the one that is stored. */
  listen() {
    wake();
    return this.task.run(async () => {
      const { sound, fault } = this.take ? { sound: this.take } : await this.askAboutLine("take-hear");
      if (!fault) listenTo(sound);
      return fault;
    });
  }

  /** Plays the night's takes in order, on this device. */
  hearNight() {
    releaseMicrophone();
    wake();
    return this.task.run(async () => {
      const { takes, sounds, fault } = await ask("voice-night", { voice: this.voice, choice: this.choice });
      if (fault || !this.isOpen) return fault;
      this.state.hearing = takes[0].text;
      listenToAll(takes, sounds, (/** @type {number} */ ended) => {
        this.state.hearing = takes[ended + 1]?.text ?? null;
      });
    });
  }

  /** @param {number} at The index of a line, or -1 for none. */
  goTo(at) {
    hush();
    Object.assign(this.state, { at, hearing: null });
    this.task.fault = undefined;
  }

  close() {
    this.isOpen = false;
    this.state.stop?.();
    release();
  }
}
