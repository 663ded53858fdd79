// Sound as Python takes and gives it: 16-bit mono at the narrator's rate, in base 64.

const RATE = 24000;
const HEADER_BYTES = 44;
export const LONGEST_SECONDS = 60;

export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at += 1) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(";base64,").at(-1).replace(/^data:.*/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** Decodes a sound file, at the narrator's rate. Throws if this browser cannot play it. */
export async function decoded(blob) {
  return new OfflineAudioContext(1, 1, RATE).decodeAudioData(await blob.arrayBuffer());
}

/** A sound's loudest channel, for Python. A phone may leave one empty, and mixing would hide that another is clipped. */
export function pcmOf(buffer) {
  const power = (channel) => channel.reduce((sum, sample) => sum + sample * sample, 0);
  const channels = Array.from({ length: buffer.numberOfChannels }, (_, at) => buffer.getChannelData(at));
  const loudest = channels.reduce((best, channel) => (power(channel) > power(best) ? channel : best));
  const pcm = Int16Array.from(loudest, (sample) => Math.round(Math.max(-1, Math.min(1, sample)) * 32767));
  return base64Of(new Blob([pcm]));
}

/** An AudioBuffer of a take's WAV file, which Python has sent in base 64. */
export function bufferOf(base64) {
  const pcm = new Int16Array(bytesOf(base64).buffer, HEADER_BYTES);
  const buffer = new AudioBuffer({ length: pcm.length, sampleRate: RATE });
  buffer.copyToChannel(
    Float32Array.from(pcm, (sample) => sample / 32768),
    0,
  );
  return buffer;
}
