/** Sounds are synthesised, so there is nothing to download. */

import { setting } from "../settings/settings.js";

/** @typedef {{at?: number, for: number, hz: number, to?: number, wave?: OscillatorType | "noise", gain: number}} Note */

/**
 * @param {number[]} pitches
 * @param {number} gap
 * @returns {Note[]}
 */
const tune = (pitches, gap) =>
  pitches.map((hz, index) => ({ at: index * gap, for: 0.4, hz, wave: "triangle", gain: 0.12 }));

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  card: [{ for: 0.07, hz: 2600, wave: "noise", gain: 0.3 }],
  deal: [0, 0.07, 0.14, 0.21].map((at) => ({ at, for: 0.06, hz: 2600, wave: "noise", gain: 0.25 })),
  sweep: [{ for: 0.22, hz: 1800, to: 600, wave: "noise", gain: 0.25 }],
  chips: [0, 0.05, 0.09].map((at) => ({ at, for: 0.04, hz: 3100 + at * 6000, gain: 0.07 })),
  tap: [0, 0.11].map((at) => ({ at, for: 0.06, hz: 210, to: 120, gain: 0.3 })),
  tick: [{ for: 0.04, hz: 1000, gain: 0.08 }],
  turn: tune([660, 880], 0.09),
  win: tune([523, 659, 784], 0.09),
  fanfare: tune([523, 659, 784, 1047, 784, 1047], 0.12),
  lose: tune([392, 330, 262], 0.16),
};

/** @type {AudioContext | undefined} */
let context;

// Browsers keep audio shut until the player has touched the page.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    context ??= new AudioContext();
    if (context.state !== "running") context.resume();
  });
}

/**
 * @param {keyof typeof SOUNDS | Note[]} sound A shared sound by name, or a game's own.
 * @param {number} [delay] In milliseconds.
 */
export function playSound(sound, delay = 0) {
  if (context?.state !== "running" || !setting("sound")) return;
  // Squared, as the ear hears it.
  const speaker = new GainNode(context, { gain: (setting("volume") / 100) ** 2 });
  speaker.connect(context.destination);
  for (const note of typeof sound === "string" ? SOUNDS[sound] : sound) {
    playNote(speaker, note, context.currentTime + delay / 1000);
  }
}

/**
 * @param {AudioNode} speaker
 * @param {Note} note
 * @param {number} from
 */
function playNote(speaker, note, from) {
  const audio = speaker.context;
  const start = from + (note.at ?? 0);
  const end = start + note.for;
  const { source, output } =
    note.wave === "noise" ? noise(audio, note.for) : tone(audio, note.wave);
  output.frequency.setValueAtTime(note.hz, start);
  output.frequency.exponentialRampToValueAtTime(note.to ?? note.hz, end);
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(note.gain, start + 0.005);
  volume.gain.exponentialRampToValueAtTime(0.001, end);
  output.connect(volume).connect(speaker);
  source.start(start);
  source.stop(end);
}

/**
 * @param {BaseAudioContext} audio
 * @param {OscillatorType} [type]
 */
function tone(audio, type = "sine") {
  const source = new OscillatorNode(audio, { type });
  return { source, output: source };
}

/**
 * @param {BaseAudioContext} audio
 * @param {number} seconds
 */
function noise(audio, seconds) {
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  const source = new AudioBufferSourceNode(audio, { buffer });
  const output = new BiquadFilterNode(audio, { type: "bandpass" });
  source.connect(output);
  return { source, output };
}
