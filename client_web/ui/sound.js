// Sounds, made of oscillators.

import { speaker } from "./audio.js";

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
	crack: ["sawtooth", [-2, -13, 4, -20], 0.018, 0.07, -14],
	thaw: ["sine", [34, 27, 39, 31], 0.022, 0.16, -2],
	knock: ["triangle", [-10, -15], 0.045, 0.08, -9],
	unlock: ["triangle", [10, 15, 19, 22, 27], 0.055, 0.4],
	done: ["sine", [15, 22, 27], 0.08, 0.45],
	scarce: ["triangle", [-21, -21], 0.16, 0.14, -3],
	hurl: ["sawtooth", [-14, -9, -2], 0.05, 0.3, 19],
	incoming: ["sawtooth", [-8, -2, -8, -2], 0.07, 0.13],
	parry: ["triangle", [22, 27, 34], 0.012, 0.4],
	thud: ["triangle", [-12, -19, -15, -24], 0.03, 0.3, -16],
	danger: ["sawtooth", [6, 0, 6, 0], 0.16, 0.24, -1],
	knockout: ["triangle", [-5, -12, -17, -24, -29], 0.035, 1.2, -14],
};

/** @param {SoundName | BoardSound} name @param {number} [pitch] in semitones */
export function playSound(name, pitch = 0) {
	const output = speaker();
	if (!output) return;
	const audio = output.context;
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
