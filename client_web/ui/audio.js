// Starts the browser's audio at the first gesture, which may come before any sound is loaded.

import { preferences } from "./preferences.js";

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

/** Where a sound is to go, or null if it would not be heard. */
export const speaker = () => (preferences.sound && audio?.state === "running" ? output : null);
