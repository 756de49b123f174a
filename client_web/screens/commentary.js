// Calls a live match as it happens: a few words for eyes and screen readers, and a sound.

import { el, fill } from "../dom.js";
import { playSound } from "../sound.js";
import { leader } from "../state.js";
import { t } from "../text.js";
import { LAST_SECONDS, nameOf } from "./race.js";
import { verdict } from "./result.js";

export function createCommentary() {
	const element = el("div", { className: "callout", ariaLive: "polite" });
	/** @type {number | null} */
	let ahead = null;
	let second = NaN;

	/** @param {string} words @param {SoundName} [sound] */
	function say(words, sound) {
		fill(element, el("p", {}, words));
		if (sound) playSound(sound);
	}

	return {
		element,
		say,

		/** @param {Room} room the room after `message` @param {ServerMessage} message */
		update(room, message) {
			const seat = leader(room);
			if (message.type === "room") ahead = seat;
			else if (message.type === "ended") {
				const lost = room.seat !== null && message.winner !== room.seat;
				say(verdict(room, message), lost ? "lose" : "win");
			} else if (message.type === "moved" && seat !== null && seat !== ahead) {
				const name = nameOf(room.players[seat]);
				if (ahead !== null)
					say(t(seat === room.seat ? "call.ahead" : "call.lead", { name }), "lead");
				ahead = seat;
			}
		},

		/** @param {Room} room @param {number} now */
		tick({ phase, settings }, now) {
			const before = second;
			second = Math.floor(now / 1000);
			if (phase !== "playing" || second === before) return;
			const left = settings.seconds - second;
			if (second < 0) playSound("count");
			else if (second === 0) say(t("call.start"), "go");
			else if (left === LAST_SECONDS) say(t("call.hurry"), "tick");
			else if (left > 0 && left < LAST_SECONDS) playSound("tick");
		},
	};
}
