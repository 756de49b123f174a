// Teaches a first fight in a few lines. Each is shown when it first matters, and then never again.

import { landed, me } from "../../session/room.js";
import { load, save } from "../../session/storage.js";
import { unitOf } from "./danger.js";

const KEY = "gemrace.lessons";
/** A lesson stays for this many of the player's moves. */
const MOVES = 3;

/** The most pressing first. @param {Room} room @param {number} seat @returns {TextKey[]} */
function lessonsFor(room, seat) {
	const unit = unitOf(room.settings);
	/** @type {TextKey[]} */
	const lessons = [];
	if (room.incoming?.[seat]) lessons.push(`parry.${unit}`);
	if (landed(room, seat)) lessons.push(`break.${unit}`);
	return [...lessons, unit === "rows" ? "throw.rows" : "advice.duel"];
}

/** Gives the lesson to show in a fight that the viewer plays, if any is left. */
export function createLessons() {
	let learnt = load(KEY);
	/** @type {{key: TextKey, room: string, until: number} | null} */
	let lesson = null;

	return (/** @type {Room} */ room) => {
		const moves = me(room)?.moves ?? 0;
		if (lesson && moves >= lesson.until) {
			learnt = { ...learnt, [lesson.key]: true };
			save(KEY, learnt);
			lesson = null;
		}
		if (lesson?.room !== room.room) {
			const key = lessonsFor(room, room.seat ?? 0).find((each) => !(each in learnt));
			lesson = key ? { key, room: room.room, until: moves + MOVES } : null;
		}
		return lesson?.key;
	};
}
