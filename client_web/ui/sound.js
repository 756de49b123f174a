// Sounds, made of oscillators.

import { preferences } from "./preferences.js";

/** @type {Record<SoundName | BoardSound, Tune>} */
const TUNES = {
	count: ["triangle", [3], 0, 0.18],
	go: ["triangle", [10, 15], 0, 0.5],
	tick: ["sawtooth", [15], 0, 0.05],
	lead: ["triangle", [7, 10, 15], 0.06, 0.2],
	joined: ["sine", [3, 10], 0.11, 0.35],
	win: ["triangle", [3, 7, 10, 15, 10, 15, 19], 0.11, 0.6],
	lose: ["triangle", [3, -2, -6, -9], 0.19, 0.55],
	pick: ["sine", [10], 0, 0.06],
	swap: ["sine", [-5], 0, 0.11, 9],
	lock: ["triangle", [-17], 0, 0.12, -7],
	refuse: ["triangle", [-14, -17], 0.09, 0.12],
	burst: ["sine", [3, 10, 15], 0.025, 0.28],
	made: ["triangle", [15, 19, 22], 0.05, 0.25],
	beam: ["sawtooth", [19, 12], 0.02, 0.3, -30],
	blast: ["triangle", [-17, -22, -27], 0.015, 0.45, -20],
	rays: ["sine", [3, 7, 10, 15, 19, 22, 27], 0.04, 0.3],
	shuffle: ["triangle", [-2, 5, 0, 7, 3, 10], 0.07, 0.1, 3],
};

/** @type {AudioContext | undefined} */
let audio;
/** Prevents clipping. @type {AudioNode} */
let output;

/** Browsers let audio start only in a gesture, and warn of any other attempt. */
function wake() {
	if (!preferences.sound || navigator.userActivation?.isActive === false) return;
	if (!audio) {
		audio = new AudioContext();
		output = audio.createDynamicsCompressor();
		output.connect(audio.destination);
	}
	if (audio.state !== "running") audio.resume();
}

for (const gesture of ["pointerup", "click", "keydown"]) addEventListener(gesture, wake);

/** @param {SoundName | BoardSound} name @param {number} [pitch] in semitones */
export function playSound(name, pitch = 0) {
	if (!preferences.sound || audio?.state !== "running") return;
	const [type, notes, gap, length, glide = 0] = TUNES[name];
	for (const [i, note] of notes.entries()) {
		const start = audio.currentTime + i * gap;
		const tone = new OscillatorNode(audio, { type, frequency: 440 * 2 ** ((note + pitch) / 12) });
		const envelope = new GainNode(audio, { gain: 0 });
		tone.detune.setValueAtTime(0, start);
		tone.detune.linearRampToValueAtTime(100 * glide, start + length);
		envelope.gain.setValueAtTime(0, start);
		envelope.gain.linearRampToValueAtTime(type === "sawtooth" ? 0.05 : 0.16, start + 0.005);
		envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
		tone.connect(envelope).connect(output);
		tone.start(start);
		tone.stop(start + length);
	}
}
