// Calls a live match as it happens: a few words for eyes and screen readers, and a sound.

import { t } from "../../lang/text.js";
import { createFightCalls } from "../../race/fight/calls.js";
import { LAST_SECONDS } from "../../race/view.js";
import { nameOf, verdict } from "../../race/wording.js";
import { isFight, leader, opponent } from "../../session/room.js";
import { el, fill } from "../../ui/dom.js";
import { localName } from "../../ui/player/names.js";
import { playSound } from "../../ui/sound.js";
import { hasFinished } from "./stakes.js";

export function createCommentary() {
	const element = el("div", { className: "callout", ariaLive: "polite" });
	const fight = createFightCalls();
	/** @type {number | null} */
	let ahead = null;
	let second = NaN;
	/** The room and its absences, as they were at the last message. @type {Room | undefined} */
	let before;
	let awayBefore = [false, false];

	/** @param {string} words @param {SoundName} [sound] */
	function say(words, sound) {
		fill(element, el("p", {}, words));
		if (sound) playSound(sound);
	}

	/** The lead in a fight changes with most moves, so danger is called in its place.
	 * @param {Room} room @param {Moved} moved */
	function callFight(room, moved) {
		const warning = fight.warning(room);
		if (warning) return say(warning.words, warning.own ? "danger" : undefined);
		const report = fight.report(room, moved);
		if (!report) return;
		element.querySelector(".unseen")?.remove();
		element.append(el("span", "unseen", report));
	}

	return {
		element,

		/** @type {RoomPart["update"]} */
		update(room, message, { away }) {
			const paired = before?.warm_up && opponent(room)?.bot === false;
			const joined = paired || (before?.players.includes(null) && room.players.every(Boolean));
			const offered = message.type === "rematch" && message.seat !== room.seat;
			const gone = room.players.find((_, seat) => away[seat] && !awayBefore[seat]);
			[before, awayBefore] = [room, away];
			if (joined || offered) playSound("joined");
			if (gone && room.phase === "playing") say(t("call.away", { name: nameOf(gone) }));
			const seat = leader(room);
			if (message.type === "room") {
				ahead = seat;
				fight.reset(room);
			} else if (message.type === "moved" && isFight(room.settings)) callFight(room, message);
			else if (message.type === "ended" && message.reason === "knockout") {
				// The fight sounds it, when the last blow is seen to fall.
				say(`${t("fight.knockout")} ${verdict(room, message)}`);
			} else if (message.type === "ended") {
				const lost = room.seat !== null && message.winner !== room.seat;
				say(verdict(room, message), lost ? "lose" : "win");
			} else if (message.type === "moved" && seat !== null && seat !== ahead) {
				const name = nameOf(room.players[seat]);
				if (ahead !== null)
					say(t(seat === room.seat ? "call.ahead" : "call.lead", { name }), "lead");
				ahead = seat;
			}
			const mover = message.type === "moved" && room.players[message.seat];
			if (mover && hasFinished(mover)) {
				say(t("ghost.done", { name: localName(mover.name), score: mover.score }));
			}
		},

		/** @param {Room} room @param {number} now */
		tick({ phase, settings, solo }, now) {
			const previous = second;
			second = Math.floor(now / 1000);
			if (phase !== "playing" || second === previous) return;
			const left = settings.seconds - second;
			if (second < 0) playSound("count");
			else if (second === 0 && !solo)
				say(t(isFight(settings) ? "fight.start" : "call.start"), "go");
			else if (left === LAST_SECONDS) say(t("call.hurry"), "tick");
			else if (left > 0 && left < LAST_SECONDS) playSound("tick");
		},
	};
}
